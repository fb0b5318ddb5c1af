"""The base model of a game's data files, which are validated as they load."""

from typing import Annotated, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict

from rules.dice.formula import formula


class GameData(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", validate_by_name=True, coerce_numbers_to_str=True, defer_build=True
    )


def _rollable(text: str) -> str:
    formula(text)
    return text


# A number or plain dice, such as `1d10+5`.
Rollable: TypeAlias = Annotated[str, AfterValidator(_rollable)]
