"""What the data files have in common."""

from pathlib import Path
from typing import Literal, TypeAlias

DATA = Path(__file__).with_name("data")

Characteristic: TypeAlias = Literal["ws", "bs", "s", "t", "ag", "int", "per", "wp", "fel"]
