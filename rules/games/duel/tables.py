"""The game's numbers, checked on load."""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator

from rules.engine.game_data import GameData, Rollable
from rules.games.duel.grades import Grade
from rules.text.strict_yaml import load_data

_DiceByGrade: TypeAlias = tuple[Rollable, Rollable, Rollable, Rollable]
_NamedGrade: TypeAlias = Annotated[Grade, BeforeValidator(lambda name: Grade[name.upper()])]


class Manoeuvre(GameData):
    needs: dict[str, _NamedGrade]
    resisted_by: Literal["strength", "build"] | None = None


class _Recovery(GameData):
    blunt: _DiceByGrade
    lethal: _DiceByGrade


class _Tables(GameData):
    fists: Rollable
    soak: tuple[int, int, int, int]
    flat_soak_divisor: int
    multiplied_damage: tuple[int, int, int, int]
    unconscious_hours: Rollable
    first_aid: _DiceByGrade
    recovery: dict[str, _Recovery]
    manoeuvres: dict[str, Manoeuvre]


TABLES = _Tables.model_validate(load_data(Path(__file__).with_name("data") / "tables.yaml"))
