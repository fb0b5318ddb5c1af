"""Dice notation: `roll("4d6kh3+2").total`. Only the names in `__all__` are public."""

from rules.dice.api import Roll, roll
from rules.dice.errors import DiceError

__all__ = ["DiceError", "Roll", "roll"]
