"""What the data files have in common."""

from pathlib import Path
from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

DATA = Path(__file__).with_name("data")

Characteristic: TypeAlias = Literal["ws", "bs", "s", "t", "ag", "int", "per", "wp", "fel"]


class Content(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", validate_by_name=True, coerce_numbers_to_str=True, defer_build=True
    )
