"""Reads one number, switch or text, or refuses it."""

import re
import unicodedata
from typing import Any

from rules.core.glossary import id_of
from rules.core.markdown import one_line
from rules.core.names import echo, fold, unknown
from rules.core.phrases import Refusal
from rules.dice.formula import formula
from rules.sheets.shapes import Number, Switch, Text

_SIGNS = str.maketrans("−–‑", "---")
# Spreadsheets write 7 as 7.0, 7,00 or '7. Three zeros could be thousands, so they are refused.
_NUMBER = re.compile(r"'?([-+]?) ?([0-9]{1,3}(?: [0-9]{3}){1,5}|[0-9]{1,18})(?:[.,]00?)? ?%?\.?")
_QUOTES = "\"'«»“”„‘’"
INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff\x80-\x9f\ud800-\udfff]")


def read_scalar(shape: Number | Switch | Text, raw: Any) -> int | bool | str:
    text = str(raw)
    if isinstance(shape, Number):
        return _number(shape, text)
    if isinstance(shape, Switch):
        return _switch(shape, text)
    if term := shape.terms.get(fold(text)):
        return id_of(term)
    return _own_words(shape, text) if shape.open else _term(shape, text)


def _number(shape: Number, text: str) -> int:
    low, high = shape.within.low, shape.within.high
    if text.isascii() and text.isdigit() and len(text) < 19:
        number: int | None = int(text)
    else:
        found = _NUMBER.fullmatch(fold(text.translate(_SIGNS)).strip(_QUOTES)) if "—" not in text else None
        number = int(found[1] + found[2].replace(" ", "")) if found else None
    if number is None or not low <= number <= high:
        raise Refusal("number-expected", text=echo(text), low=low, high=high)
    return number


def _switch(shape: Switch, text: str) -> bool:
    if term := shape.terms.get(fold(text)):
        return id_of(term) == "on"
    raise Refusal("sheet-switch-expected", text=echo(text))


def _term(shape: Text, text: str) -> str:
    if term := shape.terms.get(fold(text).rstrip(".").strip(_QUOTES)):
        return id_of(term)
    raise unknown(shape.kind, echo(text), shape.terms)


def _own_words(shape: Text, text: str) -> str:
    if "\n" in text.strip():
        raise Refusal("sheet-one-line")
    words = one_line(unicodedata.normalize("NFC", INVISIBLE.sub("", one_line(text))))
    if len(words) > shape.within.high:
        raise Refusal("text-too-long", limit=shape.within.high)
    if len(words) < shape.within.low:
        raise Refusal("sheet-no-value")
    if shape.dice:
        formula(words)
    return words
