"""How long a condition lasts: a number of rounds, or a length of game time."""

import re
from typing import Annotated, Any, TypeAlias

from rules.core.time_spans import parse_duration
from rules.games.own.file.formulas import Formula, constant, parse
from rules.games.own.file.templates import Template, parse_template
from rules.games.own.file.values import build_validator, read_word
from rules.text.names import shorten_input
from rules.text.phrases import Refusal

_LENGTH_OF_TIME = re.compile(r"(?i)(?:[0-9]+|\{.*\}) ?(?:[mhdwмчдн]|min|hours?|days?|мин|час\w*)")
_DICE_FOR_TIME = re.compile(r"(?i)[dкд][0-9]")


def _rounds(raw: Any) -> Formula:
    if _LENGTH_OF_TIME.fullmatch(read_word(raw).strip()):
        raise Refusal("own-time-in-rounds", text=shorten_input(raw))
    return parse(raw, raw.line)


def _length(raw: Any) -> Template:
    length = parse_template(read_word(raw).strip(), raw.line)
    # `1d6h` would be read as a day and six hours.
    if any(map(_DICE_FOR_TIME.search, length.literals)):
        raise Refusal("own-dice-in-length", text=shorten_input(raw))
    parse_duration("1".join(length.literals))
    return length


Length: TypeAlias = Annotated[Template, build_validator(_length, Template("1", 0, ("1",)), str | int)]
Rounds: TypeAlias = Annotated[Formula, build_validator(_rounds, constant(1), str | int)]
