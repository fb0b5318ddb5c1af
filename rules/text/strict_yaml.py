"""The one YAML loader. It reads what was written: `no` is a word, `010` is ten and `1:30` is text."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from rules.text.names import echo
from rules.text.phrases import Refusal

MAX_DEPTH = 32
# Counted with aliases expanded, so a small file cannot unfold into a huge one.
MAX_VALUES = 800_000
_VALUE_LENGTH = 16  # a long text counts as one more value for each of these

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
# No program wraps a value this short: its second line is a stray one, which YAML would glue on.
_NEVER_WRAPPED = 60


class Block(dict[Any, Any]):
    """A mapping that knows the line of each key, for messages."""

    def __init__(self) -> None:
        self.lines: dict[Any, int] = {}


class Items(list[Any]):
    """A list that knows the line of each item."""

    def __init__(self) -> None:
        self.lines: list[int] = []


def scalar(text: str) -> Any:
    """The value of an unquoted word."""
    return int(text) if _INTEGER.fullmatch(text) else _WORDS.get(text.lower(), text)


def verbatim(text: str) -> str | None:
    """An unquoted word as it stands, for a caller that knows which type it wants: `007` may be a name."""
    return None if text in _NULLS else text


class _Reader:
    def __init__(self, text: str, unquoted: Callable[[str], Any]) -> None:
        self._next = _Parser(text).get_event
        self._unquoted = unquoted
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0

    def documents(self) -> list[Any]:
        events = iter(self._next, None)
        return [self._value(event, 0) for event in events if isinstance(event, yaml.NodeEvent)]

    def _value(self, event: Any, depth: int) -> Any:
        before, kind = self._values, type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event)
        self._values += 1
        if kind is yaml.ScalarEvent:
            value = event.value if event.style else self._unquoted(event.value)
            self._values += len(event.value) // _VALUE_LENGTH
        elif depth >= MAX_DEPTH:
            raise Refusal("yaml-too-deep", line=_line(event), limit=MAX_DEPTH)
        elif kind is yaml.SequenceStartEvent:
            value = self._sequence(depth + 1)
        else:
            value = self._mapping(depth + 1, inline=event.flow_style)
        if self._values > MAX_VALUES:
            raise Refusal("yaml-too-large", line=_line(event))
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - before)
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise Refusal("yaml-malformed", line=_line(event))
        value, size = self._anchors[event.anchor]
        self._values += size
        if self._values > MAX_VALUES:
            raise Refusal("yaml-too-large", line=_line(event))
        return value

    def _sequence(self, depth: int) -> Items:
        items = Items()
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.lines.append(_line(event))
            items.append(self._value(event, depth))
        return items

    def _mapping(self, depth: int, *, inline: bool) -> Block:
        block = Block()
        merged: list[Any] = []
        while type(event := self._next()) is not yaml.MappingEndEvent:
            line, key = _line(event), self._value(event, depth)
            if isinstance(key, (list, dict)):
                raise Refusal("yaml-malformed", line=line)
            if key in block:
                raise Refusal("yaml-repeated-key", line=line, key=echo(str(key)))
            following = self._next()
            if not inline and _has_stray_line(following):
                raise Refusal("yaml-malformed", line=following.end_mark.line + 1)
            value = self._value(following, depth)
            if key == "<<" and not getattr(event, "style", None):
                merged += _mappings(value, line)
            else:
                block[key], block.lines[key] = value, line
        for other in merged:
            for key in other:
                block.setdefault(key, other[key])
                block.lines.setdefault(key, other.lines[key])
        return block


def _line(event: Any) -> int:
    line: int = event.start_mark.line + 1
    return line


def _has_stray_line(event: Any) -> bool:
    if type(event) is not yaml.ScalarEvent or event.style or not (event.start_mark and event.end_mark):
        return False
    return event.start_mark.line != event.end_mark.line and len(event.value) <= _NEVER_WRAPPED


def _mappings(merged: Any, line: int) -> list[Block]:
    blocks = merged if isinstance(merged, list) else [merged]
    if not all(isinstance(block, Block) for block in blocks):
        raise Refusal("yaml-malformed", line=line)
    return blocks


def load_all(text: str, unquoted: Callable[[str], Any] = scalar) -> list[Any]:
    """Every document of `text`, or a refusal that names the line."""
    try:
        return _Reader(text, unquoted).documents()
    except yaml.YAMLError as error:
        line = _faulty_line(text, error)
        # The parser looks ahead, so it may meet its own limit before we meet ours.
        if "nesting" in str(getattr(error, "problem", "")):
            raise Refusal("yaml-too-deep", line=line, limit=MAX_DEPTH) from error
        raise Refusal("yaml-malformed", line=line) from error


def _faulty_line(text: str, error: yaml.YAMLError) -> int:
    if not isinstance(error, yaml.MarkedYAMLError):
        forbidden = yaml.reader.Reader.NON_PRINTABLE.search(text)
        return text.count("\n", 0, forbidden.start() if forbidden else 0) + 1
    # An unclosed bracket or quote, or a key with no colon, is noticed only further down.
    began_earlier = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if began_earlier else error.problem_mark
    return mark.line + 1 if mark else 1


def load_data(path: Path) -> Any:
    """A data file of the project."""
    try:
        [document] = load_all(path.read_text(encoding="utf-8"))
    except Refusal as refusal:
        raise ValueError(f"{path}: {refusal.phrase}") from refusal
    return document
