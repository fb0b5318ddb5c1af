"""Exploring under fog, and a GM's work on maps."""

from benchmarks.breadth import contents
from benchmarks.breadth.scenes.common import ARENA, EXPLORER, FIGHTER, YARD, prepare, undo
from benchmarks.breadth.stage import Stage
from benchmarks.breadth.steps import Command, OnPanel, Press, Submit
from bot.services.panel.state import Control


def _plan_file(stage: Stage) -> tuple[str, bytes]:
    return "plan.txt", contents.dungeon(stage.random, stage.words["columns"], stage.words["rows"]).encode()


SCENES = {
    "exploring": [
        Command("act", {"action": "move", "to": "{near}"}, note="a move under fog", **EXPLORER),
        Command("map show", note="under fog", **EXPLORER),
        Command("map show", note="a GM's"),
        Command("act", {"action": "search"}, note="a search", **EXPLORER),
        undo(),
        Command("map conceal", {"area": "K8-R12"}),
        Command("act", {"action": "move", "to": "{doorway}"}, note="a move that sees more", **EXPLORER),
        Command("map reveal", {"area": "A1-S13"}),
        Command("map place", {"who": "Ворон", "at": "{far}"}),
        Command("turn", note="exploring", **EXPLORER),
        OnPanel(Control.OTHER, "Дверь", note="to a door", **EXPLORER),
        undo(),
        prepare("map place", {"who": "Ворон", "at": "@"}),
    ],
    "drawing": [
        Command("map draw", {"kind": "wall", "area": "{spot}"}, note="under fog"),
        Command("map draw", {"kind": "trap", "area": "{far}", "dice": "2d6", "text": "{new}"}, note="a trap"),
        undo(),
        undo(),
        Command("map draw", {"kind": "rough", "area": "M{number}-P9"}, note="in a fight", **ARENA),
        Command("map show", note="in a fight", **FIGHTER),
        undo(**ARENA),
    ],
    "new maps": [
        Command("map new", {"size": "{smaller}"}, note="blank", **YARD),
        Command("map new", {"file": _plan_file}, note="a file", **YARD),
        Command("map save", {"name": "{new}"}, **YARD),
        Command(
            "map new",
            {"size": "{size}", "picture": lambda stage: contents.picture_file(stage.random)},
            note="a picture",
            **YARD,
        ),
        Command("map new", note="opens a form", **YARD),
        Submit("map-plan", {0: "#?#"}, warns=True, note="refused", **YARD),
        Press("map-plan-again", **YARD),
        Submit("map-plan", {0: lambda stage: contents.dungeon(stage.random, 30, 20)}, **YARD),
        Command("map load", {"name": "{new}"}, **YARD),
        Command("map list", **YARD),
        Command("map delete", {"name": "{new}"}, **YARD),
        Command("map off", **YARD),
    ],
}
