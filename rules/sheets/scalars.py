"""Read one number, switch or text, or refuse it."""

import re
import unicodedata
from typing import Any

from rules.dice.formula import formula
from rules.sheets.schema import Number, Switch, Text
from rules.text.glossary import id_of
from rules.text.markdown import one_line
from rules.text.names import fold, shorten_input, unknown_name_refusal
from rules.text.phrases import Refusal

_SIGNS = str.maketrans("−–‑", "---")
# Spreadsheets write 7 as 7.0, 7,00 or '7. Three zeros could be thousands, so they are refused.
_NUMBER = re.compile(r"'?([-+]?) ?([0-9]{1,3}(?: [0-9]{3}){1,5}|[0-9]{1,18})(?:[.,]00?)? ?%?\.?")
_FRACTION = re.compile(r"([0-9]{0,9})[.,]([0-9]{1,17})|([0-9]{1,3})[/⁄]([1-9][0-9]{0,2})")
_NUMBER_AND_WORDS = re.compile(r"([-+]?[0-9][0-9 ]{0,24}?) ?([^\W\d]\D*)")
_FULL_VALUE = re.compile(r"([0-9]{1,9}) ?(?:/|из|of) ?\1")  # health, as in `12/12`
_QUOTES = "\"'«»“”„‘’"
INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff\x80-\x9f\ud800-\udfff]")


def read_scalar(shape: Number | Switch | Text, raw: Any) -> float | bool | str:
    text = str(raw)
    if isinstance(shape, Number):
        return _fraction(shape, text) if shape.fractional else _number(shape, text)
    if isinstance(shape, Switch):
        return _switch(shape, text)
    if shape.prose:
        return _prose(shape, text)
    if term := shape.terms.get(fold(text)):
        return id_of(term)
    return _free_text(shape, text) if shape.open else _term(shape, text)


def is_unit(shape: Number, words: str) -> bool:
    """Tell whether words name what a number counts, whatever their ending."""
    typed = fold(words).rstrip(".")
    return any(
        typed.startswith(unit[: max(3, len(unit) - 2)])
        and len(typed) <= len(unit) + 2
        and typed[-1].isalpha()
        for unit in shape.units
    )


def _number(shape: Number, text: str) -> int:
    low, high = shape.within.low, shape.within.high
    typed = fold(text.translate(_SIGNS)).strip(_QUOTES)
    if (more := _NUMBER_AND_WORDS.fullmatch(typed)) and is_unit(shape, more[2]):
        typed = more[1]
    elif full := _FULL_VALUE.fullmatch(typed):
        typed = full[1]
    found = _NUMBER.fullmatch(typed) if "—" not in text else None
    number = int(found[1] + found[2].replace(" ", "")) if found else None
    if number is None or not low <= number <= high:
        raise Refusal("number-expected", text=shorten_input(text), low=low, high=high)
    return number


def _fraction(shape: Number, text: str) -> float:
    """Read `0.5`, `0,5` or `1/2`, rounded to three decimals."""
    low, high = shape.within.low, shape.within.high
    found = _FRACTION.fullmatch(fold(text).strip(_QUOTES))
    if not found and _NUMBER.fullmatch(fold(text)):
        return _number(shape, text)
    if found:
        number = round(int(found[3]) / int(found[4]) if found[3] else float(f"{found[1]}.{found[2]}"), 3)
        if low <= number <= high:
            return int(number) if number.is_integer() else number
    raise Refusal("sheet-fraction-expected", text=shorten_input(text), low=low, high=high)


def _switch(shape: Switch, text: str) -> bool:
    if term := shape.terms.get(fold(text)):
        return id_of(term) == "on"
    raise Refusal("sheet-switch-expected", text=shorten_input(text))


def _term(shape: Text, text: str) -> str:
    if term := shape.terms.get(fold(text).rstrip(".").strip(_QUOTES)):
        return id_of(term)
    raise unknown_name_refusal(shape.kind, shorten_input(text), shape.terms)


def _free_text(shape: Text, text: str) -> str:
    if "\n" in text.strip():
        raise Refusal("sheet-one-line")
    words = _require_length(shape, _clean(text))
    if shape.dice:
        formula(words)
    return words


def _prose(shape: Text, text: str) -> str:
    return _require_length(shape, "\n".join(map(_clean, text.splitlines())).strip())


def _clean(line: str) -> str:
    return one_line(unicodedata.normalize("NFC", INVISIBLE.sub("", one_line(line))))


def _require_length(shape: Text, words: str) -> str:
    if len(words) > shape.within.high:
        raise Refusal("text-too-long", limit=shape.within.high)
    if len(words) < shape.within.low:
        raise Refusal("sheet-no-value")
    return words
