"""The game's numbers, checked on load."""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from rules.core.formula import formula
from rules.core.strict_yaml import load_data
from rules.duel.grades import Grade


def _rollable(text: str) -> str:
    formula(text)
    return text


_Dice: TypeAlias = Annotated[str, AfterValidator(_rollable)]
_DiceByGrade: TypeAlias = tuple[_Dice, _Dice, _Dice, _Dice]
_NamedGrade: TypeAlias = Annotated[Grade, BeforeValidator(lambda name: Grade[name.upper()])]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Manoeuvre(_Table):
    needs: dict[str, _NamedGrade]
    resisted_by: Literal["strength", "build"] | None = None


class _Recovery(_Table):
    blunt: _DiceByGrade
    lethal: _DiceByGrade


class _Tables(_Table):
    fists: _Dice
    soak: tuple[int, int, int, int]
    flat_soak_divisor: int
    multiplied_damage: tuple[int, int, int, int]
    unconscious_hours: _Dice
    first_aid: _DiceByGrade
    recovery: dict[str, _Recovery]
    manoeuvres: dict[str, Manoeuvre]


TABLES = _Tables.model_validate(load_data(Path(__file__).with_name("data") / "tables.yaml"))
