"""Sheets, their forms and files, the builder and advancing."""

from benchmarks.breadth.contents import yaml_file
from benchmarks.breadth.scenes.common import EXPLORER, GUEST, HERESY, SONNE, YARD, only, prepare, undo
from benchmarks.breadth.stage import Stage
from benchmarks.breadth.steps import Choose, Command, Press, Submit, Suggest, TurnPage


def _sheet_file(stage: Stage) -> tuple[str, bytes]:
    return yaml_file(stage.game.hero | {"name": stage.words["other"], "items": stage.words["carried"][:10]})


def _draft(stage: Stage) -> str:
    return stage.control("guest", "hall", "build-done:")[1].partition(":")[2]


SCENES = {
    "a sheet": [
        Command("sheet show", **EXPLORER),
        Press("sheet-tab", ".*:bag:", **EXPLORER),
        Press("sheet-form", ".*:notes", **EXPLORER),
        Submit("sheet", {1: "Родом из {new}"}, note="notes", **EXPLORER),
        undo(),
        Command("sheet edit", note="opens a form", **EXPLORER),
        Submit("sheet", {0: "Гвоздь"}, warns=True, note="refused", **EXPLORER),
        Press("sheet-again", **EXPLORER),
        Submit("sheet", {0: "{new}ич"}, **EXPLORER),
        undo(),
        Command("sheet edit", {"field": "money", "value": "{number}"}, **EXPLORER),
        undo(),
        Command("sheet rename", {"name": "{new}ич"}, **EXPLORER),
        undo(),
        Command("sheet export", {"character": "Ворон"}, **EXPLORER),
        Command("sheet new", **EXPLORER),
    ],
    "the list of sheets": [
        Command("sheet list", **EXPLORER),
        TurnPage("sheets", "{campaign}:0", **EXPLORER),
        Command("sheet list", note="a GM's"),
    ],
    "a brought sheet": [
        Command("sheet import", {"file": _sheet_file}, **EXPLORER),
        Command("sheet use", {"character": "{other}"}, **EXPLORER),
        prepare("sheet use", {"character": "Ворон"}, **EXPLORER),
        Command("sheet owner", {"character": "{other}", "owner": lambda stage: stage.people["others"]}),
        Command("sheet archive", {"character": "{other}"}),
    ],
    "the builder": [
        Command("sheet build", {"name": "{other}а"}, **GUEST),
        Command("sheet build", note="opens a form", **GUEST),
        Press("build", **GUEST),
        Submit("build-named", {0: "Гвоздь"}, warns=True, note="refused", **GUEST),
        Press("build-name-again", **GUEST),
        Submit("build-named", {0: "{new}а"}, **GUEST),
        Choose("build-kit", **GUEST),
        Press("build-page", **GUEST),
        Choose("build-stat", only=("sonne", "duel", "fantasy"), **GUEST),
        Choose("build-choose", only=("sonne", "duel", "fantasy"), **GUEST),
        Press("build-roll", only=HERESY, **GUEST),
        Press("build-random", **GUEST),
        TurnPage("build-pages", _draft, **GUEST),
        Press("build-rename", **GUEST),
        Submit("build-named", {0: "{new}о"}, note="renames", **GUEST),
        Press("build-done", **GUEST),
        undo(),
    ],
    "a level": [
        Command("gm level", {"target": "Ворон", "count": 2}, only=SONNE),
        Suggest("sheet level", "skill", "{check}", only=SONNE, **EXPLORER),
        Suggest("sheet level", "perk", only=SONNE, **EXPLORER),
        Command("sheet level", note="opens pages", only=SONNE + HERESY, **EXPLORER),
        Command("sheet level", {"skill": "{check}", "points": 2}, only=SONNE, **EXPLORER),
        undo(only=SONNE),
        undo(only=SONNE),
        Choose("advance", only=HERESY, **EXPLORER),
        Submit("advance-cost", {0: "99999"}, warns=True, note="refused", only=HERESY, **EXPLORER),
        Press("advance-again", only=HERESY, **EXPLORER),
        Submit("advance-cost", {0: "{number}0"}, only=HERESY, **EXPLORER),
        undo(only=HERESY),
    ],
    "a creature with blanks": only(
        SONNE,
        Command("gm spawn", {"template": "шар"}, note="opens a form", **YARD),
        Submit("spawn", {0: "много"}, warns=True, note="refused", **YARD),
        Press("spawn-again", **YARD),
        Submit("spawn", {0: "{number}"}, **YARD),
        undo(**YARD),
    ),
}
