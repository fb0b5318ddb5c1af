"""Dice, requests, tables, macros, the log and help."""

from benchmarks.breadth.scenes.common import EXPLORER, HERESY, SONNE, prepare, undo
from benchmarks.breadth.steps import Command, OnPost, Press, Submit

_ROWS = "\n".join(f"{number}. {{new}} у {number}-го поворота" for number in range(1, 21))

SCENES = {
    "dice": [
        Command("roll", {"dice": "{number}d6kh2+3 {new}"}, **EXPLORER),
        Command("roll", {"dice": "{check}"}, note="a check", **EXPLORER),
        Press("details", **EXPLORER),
        OnPost("Roll this post", "Ворон крадётся: [[{number}d8+1]]", **EXPLORER),
        Command("say", {"text": "Кто здесь, {new}?"}, **EXPLORER),
        Command("odds", {"dice": "{number}d6+1d8>=20"}, note="dice", **EXPLORER),
        Command(
            "odds",
            {"dice": "{check}", "modifier": lambda stage: stage.words["number"]},
            note="a check",
            **EXPLORER,
        ),
        Command("crit", {"location": "{location}"}, only=SONNE, **EXPLORER),
        Command("crit", {"location": "arm", "type": "rending", "value": "{number}"}, only=HERESY, **EXPLORER),
    ],
    "requests": [
        Command("gm ask", {"check": "{check}", "who": "Ворон"}),
        Press("requested", **EXPLORER),
        Command("gm ask", {"check": "{check}", "who": "Боец-*"}, note="of three"),
        Press("request-over"),
    ],
    "tables": [
        Command("table add", {"name": "{new}"}, note="opens a form"),
        Submit("table", {0: "1-3 Волки\n2-6 Крысы"}, warns=True, note="refused"),
        Press("table-again"),
        Submit("table", {0: _ROWS}),
        Command(
            "table add", {"name": "{other}", "file": lambda stage: ("t.txt", stage.fill(_ROWS).encode())}
        ),
        Command("table roll", {"name": "{new}"}),
        Command("table list"),
        Command("table show", {"name": "{new}"}),
        Command("table delete", {"name": "{new}"}),
        prepare("table delete", {"name": "{other}"}),
    ],
    "macros": [
        Command("macro save", {"name": "{new}", "dice": "{number}d10+2"}, **EXPLORER),
        Command("roll", {"dice": "{new}"}, note="a macro", **EXPLORER),
        Command("macro list", **EXPLORER),
        Command("macro delete", {"name": "{new}"}, **EXPLORER),
    ],
    "log": [
        Command("log", **EXPLORER),
        Press("log", **EXPLORER),
        Command("log", {"character": "Гвоздь", "kind": "fight"}, note="a search", **EXPLORER),
    ],
    "help": [
        Command("help", **EXPLORER),
        Press("help", **EXPLORER),
        Command("rule", {"topic": "{topic}"}, **EXPLORER),
        prepare("rule", {"topic": "attack"}, at="elsewhere", **EXPLORER),
        Press("rule", at="elsewhere", **EXPLORER),
    ],
    "time": [
        Command("time advance", {"span": "{number}h", "mode": "rest", "who": "Ворон"}),
        undo(),
        Command("away", {"span": "{number}d"}, **EXPLORER),
        prepare("away", {"span": "0"}, **EXPLORER),
    ],
}
