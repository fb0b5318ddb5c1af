"""The games that the bot plays."""

from typing import Any

from rules.core.system import System
from rules.duel import Duel
from rules.heresy import Heresy
from rules.sonne import Sonne

SYSTEMS: dict[str, System[Any]] = {game.id: game for game in (Sonne(), Duel(), Heresy())}


def game_of(system: str, source: str = "") -> System[Any]:
    """The game with this id, made from this file if it was uploaded."""
    if source:
        raise KeyError(system)
    return SYSTEMS[system]
