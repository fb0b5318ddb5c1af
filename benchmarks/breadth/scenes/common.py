"""Who sends a step and where, and the steps that only prepare or tidy up."""

from dataclasses import replace
from typing import Any

from benchmarks.breadth.steps import Command, Step

EXPLORER: dict[str, Any] = {"by": "explorer"}
GUEST: dict[str, Any] = {"by": "guest"}
FIGHTER: dict[str, Any] = {"by": "fighter", "at": "arena"}
ARENA: dict[str, Any] = {"at": "arena"}
YARD: dict[str, Any] = {"at": "yard"}
SONNE, DUEL, HERESY, FANTASY = ("sonne",), ("duel",), ("heresy",), ("fantasy",)


def prepare(path: str, options: dict[str, Any] | None = None, **details: Any) -> Command:
    return Command(path, options or {}, timed=False, **details)


def only(games: tuple[str, ...], *steps: Step) -> list[Step]:
    return [replace(step, only=games) for step in steps]


def undo(**details: Any) -> Command:
    return prepare("gm undo", **details)
