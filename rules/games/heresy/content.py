"""The folder of the data files, and the types that they share."""

from pathlib import Path
from typing import Literal, TypeAlias

DATA = Path(__file__).with_name("data")

Characteristic: TypeAlias = Literal["ws", "bs", "s", "t", "ag", "int", "per", "wp", "fel"]
