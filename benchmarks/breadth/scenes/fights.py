"""Fights, the panel, questions, treatments and a GM's hand in them."""

from benchmarks.breadth.scenes.common import (
    ARENA,
    DUEL,
    EXPLORER,
    FANTASY,
    FIGHTER,
    HERESY,
    SONNE,
    YARD,
    only,
    prepare,
    undo,
)
from benchmarks.breadth.stage import Stage
from benchmarks.breadth.steps import Choose, Command, OnPanel, Press, Suggest, TurnPage
from bot.services.panel.state import Control

_UNDO = undo(**ARENA)
_PANEL = prepare("turn", **FIGHTER)
_BLOW = prepare("attack", {"as": "Рейдер-1", "target": "Гвоздь", "faces": "hit=20"}, **ARENA)
_HURT = prepare("gm damage", {"target": "Спутник-1", "amount": 9})


def _number(stage: Stage) -> int:
    return stage.words["number"]


SCENES = {
    "attack": [
        Command("attack", {"target": "Рейдер-1"}, **FIGHTER),
        Press("details", note="of an attack", **FIGHTER),
        Command("gm amend", {"modifier": _number}, **ARENA),
        Command("gm undo", **ARENA),
        _UNDO,
        Command("attack", {"target": "Рейдер-1", "weapon": "{blade}"}, note="in melee", **FIGHTER),
        _UNDO,
        Command("act", {"action": "{act}", "target": "Рейдер-1"}, only=SONNE, **FIGHTER),
        Command("act", {"action": "{act}"}, only=DUEL + HERESY + FANTASY, **FIGHTER),
        _UNDO,
        Command("act", {"action": "move", "to": "{step}"}, note="a move in a fight", **FIGHTER),
        _UNDO,
        Command("odds", {"target": "Рейдер-3", "modifier": _number}, note="an attack", **FIGHTER),
    ],
    "turns": [
        Command("fight show", **FIGHTER),
        TurnPage("tracker", "{campaign}:{arena}:1", **FIGHTER),
        Command("fight done", **FIGHTER),
        _UNDO,
        Command("fight next", **ARENA),
        Command("fight auto", **ARENA),
        _UNDO,
        _UNDO,
        Command("fight round", **ARENA),
        _UNDO,
        Command("fight defend", {"defence": "{defence}"}, only=DUEL + HERESY + FANTASY, **FIGHTER),
        undo(only=DUEL + HERESY + FANTASY, **ARENA),
    ],
    "panel": [
        Command("turn", **FIGHTER),
        Press("turn", **FIGHTER),
        OnPanel(Control.TARGET, "Рейдер", **FIGHTER),
        OnPanel(Control.VARIANT, **FIGHTER),
        OnPanel(Control.MENU, **FIGHTER),
        OnPanel(Control.TARGET, "Рейдер-1", timed=False, **FIGHTER),
        OnPanel(Control.WEAPON, "{blade}", **FIGHTER),
        OnPanel(Control.ATTACK, **FIGHTER),
        _UNDO,
        _PANEL,
        OnPanel(Control.TARGET, "Рейдер-3", timed=False, **FIGHTER),
        OnPanel(Control.STEP, **FIGHTER),
        _UNDO,
        _PANEL,
        OnPanel(Control.OTHER, "Передать", note="opens a menu", **FIGHTER),
        _PANEL,
        OnPanel(Control.END_TURN, **FIGHTER),
        _UNDO,
    ],
    "GM's panel": [
        prepare("fight next", **ARENA),
        Command("turn", note="a GM's", **ARENA),
        OnPanel(Control.ACTOR, "Рейдер", only=SONNE + HERESY + FANTASY, **ARENA),
        OnPanel(Control.PLAY_SIDE, **ARENA),
        _UNDO,
        _UNDO,
    ],
    "what was missed": [
        _PANEL,
        *[prepare("roll", {"dice": "{number}d6"}, **ARENA)] * 7,
        Command("turn", note="after seven entries", **FIGHTER),
        OnPanel(Control.LOG, **FIGHTER),
    ],
    "a short fight": [
        Command("gm npc", {"name": "{new}", "hp": 9, "attack": 5, "damage": "4"}, **YARD),
        Command("gm spawn", {"template": "{creature}", "count": 3}, **YARD),
        undo(**YARD),
        Command("fight start", **YARD),
        Command("fight add", {"who": "Спутник-4"}, **YARD),
        prepare("fight add", {"who": "{new}"}, **YARD),
        Command("fight simulate", {"runs": 20}, note="20 runs", **YARD),
        Command("fight remove", {"who": "{new}"}, **YARD),
        undo(**YARD),
        Command("fight end", **YARD),
        undo(**YARD),
        prepare("gm condition", {"target": "{new}", "name": "dead"}, **YARD),
        prepare("turn", {"as": "Спутник-4"}, **YARD),
        OnPanel(Control.END_FIGHT, **YARD),
    ],
    "a GM's hand": [
        Command("gm damage", {"target": "Рейдер-2", "dice": "{number}d4"}, **ARENA),
        _UNDO,
        Command("gm radiation", {"target": "Гвоздь", "amount": _number}, only=SONNE, **ARENA),
        undo(only=SONNE, **ARENA),
        Command("gm poison", {"target": "Гвоздь"}, only=SONNE, **ARENA),
        undo(only=SONNE, **ARENA),
        Command(
            "gm condition", {"target": "Рейдер-2", "name": "{new}", "effect": "tests -{number}"}, **ARENA
        ),
        _UNDO,
        Command("gm set", {"target": "Рейдер-2", "field": "money", "value": "{number}"}, **ARENA),
        _UNDO,
        Command("gm hide", {"who": "Рейдер-6"}, **ARENA),
        Command("gm reveal", {"who": "Рейдер-6"}, **ARENA),
    ],
    "a chain of undos": [
        prepare("gm damage", {"target": "Спутник-2", "amount": 2}),
        prepare("gm damage", {"target": "Спутник-2", "amount": 3}),
        Command(
            "gm undo", {"entry": lambda stage: stage.last.messages[0].entry - 1}, warns=True, note="asks"
        ),
        Press("undo"),
    ],
    "treatments": [
        _HURT,
        Command("heal", {"target": "Спутник-1"}, note="offers", **EXPLORER),
        Press("treat", **EXPLORER),
        undo(),
        Command("heal", {"target": "Спутник-1", "treatment": "{treatment}"}, **EXPLORER),
        undo(),
        Command("odds", {"target": "Спутник-1", "treatment": "{treatment}"}, note="a treatment", **EXPLORER),
        TurnPage("treatments", "{campaign}:{explorer}:{companion}", **EXPLORER),
        undo(),
    ],
    "a defence": only(
        HERESY,
        prepare("fight defend", {"defence": "ask"}, **FIGHTER),
        _BLOW,
        Press("answer", **FIGHTER),
        *[_UNDO] * 2,
        _BLOW,
        _PANEL,
        OnPanel(Control.ANSWER, **FIGHTER),
        *[_UNDO] * 2,
        _BLOW,
        prepare("fight show", **ARENA),
        TurnPage("questions", "{campaign}:0", **ARENA),
        Suggest("gm resolve", "question", **ARENA),
        Suggest("gm resolve", "choice", **ARENA),
        Command("gm resolve", **ARENA),
        *[_UNDO] * 3,
    ),
    "bystanders": only(
        HERESY,
        prepare("crit", {"type": "impact", "location": "head", "value": "9", "target": "Обозник"}, **YARD),
        Press("pick", **YARD),
        Choose("picked", **YARD),
        *[undo(**YARD)] * 2,
    ),
    "the panel's form": only(
        DUEL,
        _PANEL,
        OnPanel(Control.OTHER, "Своё действие…", timed=False, **FIGHTER),
        OnPanel(Control.OTHER, "Вписать", note="opens a form", **FIGHTER),
        OnPanel(Control.TYPED, "Прыгаю на {new}", **FIGHTER),
        _UNDO,
    ),
}
