"""Understand a table's headings: the dice in them, and the usual names of columns."""

import re
from typing import NamedTuple

from rules.dice.bounds import bounds
from rules.dice.errors import DiceError
from rules.dice.format import format_request as spelling
from rules.dice.program import compile_single
from rules.dice.tree import Computed, Throw
from rules.random_tables.lines import Line
from rules.random_tables.model import MAX_DICE_LENGTH
from rules.text.names import fold

_DICE_LABEL = re.compile(r"^(?:dice|die|roll|бросок|кубики?)\s*:?\s*", re.IGNORECASE)
_ROLL = re.compile(r"roll|die|dice|range|no\.?|number|#|бросок|кубики?|диапазон|номер")
_PHYSICAL_WEIGHT = re.compile(r"weights?|вес")
_CHANCE = re.compile(r"(?:chance|odds|probability|frequency|шанс|вероятность|частота)(?:,? \(?%\)?)?|%")
_VALUE = re.compile(r"(?:cost|price|value|gp|qty|quantity|цена|стоимость|количество|кол-во)\b.*")
_TEXT = re.compile(
    r"name|item|result|text|description|encounter|event|effect|notes?"
    r"|имя|название|предмет|результат|текст|описание|встреча|событие|эффект"
)


class Dice(NamedTuple):
    text: str
    totals: range


def dice_in_heading(heading: Line) -> Dice | None:
    """Find the dice in a heading such as `2d6`, `dice: 2d4 + 1`, `d20 Encounter` or «Встречи (к20)»."""
    words = [word.strip("():,.") for word in re.sub(r" ?\+ ?", "+", heading.whole).split()]
    return next(filter(None, map(parse_dice, (heading.whole, *heading.cells, *words))), None)


def parse_dice(text: str) -> Dice | None:
    if "[" in text or len(text) > MAX_DICE_LENGTH:
        return None
    try:
        request = compile_single(_DICE_LABEL.sub("", text).removesuffix(":")).request
        lowest, highest = bounds(request.expression)
    except DiceError:
        return None
    rolled = any(isinstance(node, Throw | Computed) for node in request.nodes())
    if not rolled or request.goal or request.comment:
        return None
    return Dice(spelling(request, str), range(int(lowest), int(highest) + 1))


def is_roll_name(name: str) -> bool:
    words = fold(name).replace("(", "").replace(")", "")
    return bool(_ROLL.fullmatch(words) or parse_dice(words.removesuffix(" roll")))


def is_weight_name(name: str, *, physical: bool = False) -> bool:
    """Tell whether a column may hold how likely its row is. With `physical`, also how heavy it is."""
    return bool(_PHYSICAL_WEIGHT.fullmatch(fold(name)) or (not physical and _CHANCE.fullmatch(fold(name))))


def is_value_name(name: str) -> bool:
    return _VALUE.fullmatch(fold(name)) is not None


def is_column_name(name: str) -> bool:
    return (
        bool(_TEXT.fullmatch(fold(name))) or is_roll_name(name) or is_weight_name(name) or is_value_name(name)
    )
