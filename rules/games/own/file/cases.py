"""The keys of a `match` step's cases: numbers, ranges, words and `else`."""

import re
from typing import Annotated, Any, NamedTuple, TypeAlias

from rules.core.ranges import Range
from rules.games.own.file.formulas import BOOLEANS, Scalar
from rules.games.own.file.keys import ENGLISH
from rules.games.own.file.values import ID, build_validator, read_word
from rules.games.own.limits import MAX_VALUE
from rules.text.names import shorten_input
from rules.text.phrases import Refusal

_OR_LESS = re.compile(r"^([0-9]+)[-−–]$")
_BOUND = re.compile(r"(?P<sign>[<>])(?P<equal>=?) *(?P<number>-?[0-9]{1,9})")


class Case(NamedTuple):
    """The key of a case. `else` has no options."""

    options: tuple[Range | str, ...]
    line: int

    def fits(self, value: Scalar) -> bool:
        return any(
            option == value if isinstance(option, str) else isinstance(value, int) and _covers(option, value)
            for option in self.options
        )


def _covers(numbers: Range, number: int) -> bool:
    return numbers.low <= number and (numbers.open_above or number <= numbers.high)


def _case(raw: Any) -> Case:
    if ENGLISH.get(text := read_word(raw).strip(), text) == "else":
        return Case((), raw.line)
    return Case(tuple(_case_option(part.strip()) for part in text.split(",")), raw.line)


def _case_option(text: str) -> Range | str:
    if bound := _BOUND.fullmatch(_OR_LESS.sub(r"<=\1", text)):
        number, step = int(bound["number"]), not bound["equal"]
        return Range(-MAX_VALUE, number - step) if bound["sign"] == "<" else Range(number + step, MAX_VALUE)
    try:
        return Range.parse(BOOLEANS.get(text, text))
    except ValueError:
        if re.fullmatch(ID, text):
            return text
        raise Refusal("own-case-malformed", text=shorten_input(text)) from None


CaseKey: TypeAlias = Annotated[Case, build_validator(_case, Case((), 0), str)]
