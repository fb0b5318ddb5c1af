"""Autocompletes that need nothing prepared. Each option has the value that its user is after."""

from typing import Any

from benchmarks.breadth.scenes.common import ARENA, EXPLORER, FIGHTER, HERESY, SONNE, prepare, undo
from benchmarks.breadth.steps import Suggest

_NOT_FANTASY = ("sonne", "duel", "heresy")


def _of(
    path: str, wanted: dict[str, str], given: dict[str, str] | None = None, **details: Any
) -> list[Suggest]:
    return [Suggest(path, option, text, given or {}, **details) for option, text in wanted.items()]


_TARGET, _FOE = {"target": "Рейдер-1"}, {"who": "Рейдер-1"}
_AS_FIGHTER, _AS_EXPLORER, _OWN_SHEET = {"as": "Гвоздь"}, {"as": "Ворон"}, {"character": "Ворон"}
_PATIENT = {"target": "Спутник-1"}

SCENES = {
    "suggestions in a fight": [
        *_of("attack", _TARGET | _AS_FIGHTER | {"weapon": "{blade}", "move": "", "options": ""}, **FIGHTER),
        *_of("attack", {"aim": "{location}"}, only=SONNE + HERESY, **FIGHTER),
        *_of("attack", {"to": ""}, _TARGET | {"move": "charge"}, only=SONNE + HERESY, **FIGHTER),
        *_of("act", _TARGET | _AS_FIGHTER | {"action": "", "weapon": "{blade}"}, **FIGHTER),
        *_of("act", {"to": ""}, {"action": "move"}, **FIGHTER),
        *_of("act", {"options": ""}, {"action": "{act}"}, only=_NOT_FANTASY, **FIGHTER),
        *_of("odds", _TARGET | _AS_FIGHTER | {"dice": "{check}", "weapon": "{blade}"}, **FIGHTER),
        *_of("odds", {"move": "", "treatment": "", "options": ""}, **FIGHTER),
        *_of("odds", {"aim": "{location}"}, only=SONNE + HERESY, **FIGHTER),
        *_of("turn", _AS_FIGHTER, **FIGHTER),
        *_of("fight done", _AS_FIGHTER, **FIGHTER),
        *_of("fight defend", _AS_FIGHTER | {"defence": ""}, only=("duel", "heresy", "fantasy"), **FIGHTER),
        *_of("crit", _TARGET | {"location": "голова", "type": ""}, **ARENA),
    ],
    "a GM's suggestions": [
        *(step for verb in ("auto", "add", "remove") for step in _of(f"fight {verb}", _FOE, **ARENA)),
        *(step for verb in ("award", "hide", "ask") for step in _of(f"gm {verb}", _FOE, **ARENA)),
        *(
            step
            for verb in ("loot", "damage", "radiation", "poison", "level", "condition", "set", "amend")
            for step in _of(f"gm {verb}", _TARGET, **ARENA)
        ),
        *_of("gm award", {"item": "{ware}"}),
        *_of("gm damage", {"type": ""}, only=("duel", "heresy", "fantasy")),
        *_of("gm damage", {"location": "{location}"}, only=SONNE + HERESY),
        *_of("gm poison", {"options": ""}, only=SONNE),
        *_of("gm condition", {"name": ""}),
        *_of("gm set", {"field": "Заметки"}, _TARGET),
        *_of("gm spawn", {"template": "{creature}"}),
        *_of("gm ask", {"check": "{check}"}),
        *_of("time advance", {"who": "Спутник-1"}),
        *_of("shop open", {"who": "Лавочник"}),
        *_of("campaign set", {"option": "", "value": ""}, {"option": "reminder_hours"}),
        *_of("catalogue delete", {"name": "{ware}"}),
        *_of("map new", {"size": ""}),
        *_of("map place", {"who": "Спутник-1", "at": ""}),
        *_of("map load", {"name": "Подземелье"}),
        *_of("map delete", {"name": "Подземелье"}),
        *(step for verb in ("roll", "show", "delete") for step in _of(f"table {verb}", {"name": "Встречи"})),
        prepare("gm hide", {"who": "Обозник"}),
        *_of("gm reveal", {"who": "Обозник"}),
        undo(),
        prepare("attack", _TARGET, **FIGHTER),
        *_of("gm undo", {"entry": ""}, **ARENA),
        *_of("gm amend", {"entry": ""}, **ARENA),
        *_of("gm amend", {"options": ""}, only=SONNE + HERESY, **ARENA),
        *_of("gm amend", {"aim": "{location}"}, only=SONNE + HERESY, **ARENA),
        undo(**ARENA),
    ],
    "a player's suggestions": [
        *_of("roll", _AS_EXPLORER | {"dice": "{check}", "against": "Спутник-1"}, **EXPLORER),
        *_of("heal", _PATIENT | _AS_EXPLORER | {"treatment": ""}, **EXPLORER),
        *_of("heal", {"part": "{location}", "options": ""}, {"treatment": "dress"}, only=SONNE, **EXPLORER),
        *_of("act", {"to": ""}, {"action": "move"}, note="under fog", **EXPLORER),
        *(
            step
            for verb in ("show", "edit", "use", "level", "rename", "owner", "archive", "export")
            for step in _of(f"sheet {verb}", _OWN_SHEET, **EXPLORER)
        ),
        *_of("sheet edit", {"field": "Заметки"}, **EXPLORER),
        *_of("bag show", _OWN_SHEET, **EXPLORER),
        *(
            step
            for verb in ("add", "give", "drop", "use")
            for step in _of(f"bag {verb}", _AS_EXPLORER | {"item": "{thing}"}, **EXPLORER)
        ),
        *_of("bag give", _PATIENT, **EXPLORER),
        *_of("bag take", _AS_EXPLORER | {"item": "{ware}"}, **EXPLORER),
        *_of("bag wear", _AS_EXPLORER | {"item": "Амулет"}, **EXPLORER),
        *(step for path in ("shop buy", "shop sell", "say") for step in _of(path, _AS_EXPLORER, **EXPLORER)),
        *_of("catalogue list", {"kind": ""}, **EXPLORER),
        *_of("catalogue show", {"name": "{ware}"}, **EXPLORER),
        *_of("macro delete", {"name": "залп"}, **EXPLORER),
        *_of("log", _OWN_SHEET, **EXPLORER),
        *_of("rule", {"topic": "{check}"}, **EXPLORER),
    ],
}
