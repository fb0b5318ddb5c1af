"""The YAML loader. It keeps line numbers and guesses no types: `no` and `1:30` are text, `010` is ten."""

import re
from collections.abc import Callable
from copy import copy
from pathlib import Path
from typing import Any, Self

import yaml

from rules.text.names import shorten_input
from rules.text.phrases import Refusal

MAX_DEPTH = 32
# Counted with aliases expanded, so a small file cannot unfold into a huge one.
MAX_VALUES = 800_000
_VALUE_LENGTH = 16  # a long text counts as one more value for each of these

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
# No program wraps a value this short, so a second line is a mistake that YAML would join to it.
_NEVER_WRAPPED = 60


class Block(dict[Any, Any]):
    """A mapping that knows its own line and the line of each key, for messages."""

    def __init__(self, line: int = 0) -> None:
        self.line = line
        self.lines: dict[Any, int] = {}


class Items(list[Any]):
    """A list that knows its own line and the line of each item."""

    def __init__(self, line: int = 0) -> None:
        self.line = line
        self.lines: list[int] = []


class Word(str):
    """A scalar as it was written, with its line. A missing value is the empty string."""

    line: int

    def __new__(cls, text: str = "", line: int = 0) -> Self:
        word = super().__new__(cls, text)
        word.line = line
        return word


def scalar(text: str) -> Any:
    """Convert an unquoted scalar to an integer, a boolean or None, if it spells one."""
    return int(text) if _INTEGER.fullmatch(text) else _WORDS.get(text.lower(), text)


def verbatim(text: str) -> str | None:
    """Keep an unquoted scalar as text, for a caller that knows its type: `007` may be a name."""
    return None if text in _NULLS else text


class _Reader:
    """Builds the tree from the parser's events. The line of a mapping's value is that of its key."""

    def __init__(self, text: str, unquoted: Callable[[str], Any], max_size: int) -> None:
        self._text, self._unquoted, self._max_size = text, unquoted, max_size
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = 0

    def documents(self) -> list[Any]:
        try:
            self._next = _Parser(self._text).get_event
            events = iter(self._next, None)
            return [self._value(event, 0, 1) for event in events if isinstance(event, yaml.NodeEvent)]
        except yaml.YAMLError as error:
            line = _faulty_line(self._text, error)
            # The parser looks ahead, so it may meet its own limit before we meet ours.
            if "nesting" in str(getattr(error, "problem", "")):
                raise Refusal("yaml-too-deep", line=line, limit=MAX_DEPTH) from error
            raise Refusal("yaml-malformed", line=line) from error

    def _scalar(self, value: Any, length: int, line: int) -> Any:
        self._size += length // _VALUE_LENGTH
        return value

    def _value(self, event: Any, depth: int, line: int) -> Any:
        before, kind = self._size, type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, line)
        self._size += 1
        if kind is yaml.ScalarEvent:
            value = event.value if event.style else self._unquoted(event.value)
            value = self._scalar(value, len(event.value), line)
        elif depth >= MAX_DEPTH:
            raise Refusal("yaml-too-deep", line=_line(event), limit=MAX_DEPTH)
        elif kind is yaml.SequenceStartEvent:
            value = self._sequence(Items(line), depth + 1)
        else:
            value = self._mapping(Block(line), depth + 1, inline=event.flow_style)
        self._check_size(event)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._size - before)
        return value

    def _check_size(self, event: Any) -> None:
        if self._size > self._max_size:
            raise Refusal("yaml-too-large", line=_line(event))

    def _alias(self, event: Any, line: int) -> Any:
        if event.anchor not in self._anchors:
            raise Refusal("yaml-malformed", line=_line(event))
        value, size = self._anchors[event.anchor]
        self._size += size
        self._check_size(event)
        if isinstance(value, Block | Items | Word):
            value = copy(value)
            value.line = line
        return value

    def _sequence(self, items: Items, depth: int) -> Items:
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.lines.append(_line(event))
            items.append(self._value(event, depth, _line(event)))
        return items

    def _mapping(self, block: Block, depth: int, *, inline: bool) -> Block:
        merged: list[Any] = []
        while type(event := self._next()) is not yaml.MappingEndEvent:
            line = _line(event)
            key = self._value(event, depth, line)
            if isinstance(key, (list, dict)):
                raise Refusal("yaml-malformed", line=line)
            if key in block:
                raise Refusal("yaml-repeated-key", line=line, key=shorten_input(str(key)))
            following = self._next()
            if not inline and _has_stray_line(following):
                raise Refusal("yaml-malformed", line=following.end_mark.line + 1)
            value = self._value(following, depth, line)
            if key == "<<" and not getattr(event, "style", None):
                merged += _mappings(value, line)
            else:
                block[key], block.lines[key] = value, line
        for other in merged:
            for key in other:
                block.setdefault(key, other[key])
                block.lines.setdefault(key, other.lines[key])
        return block


class _WordReader(_Reader):
    def _scalar(self, value: Any, length: int, line: int) -> Word:
        self._size += length
        return Word(value or "", line)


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
    """Return every document of `text`, or raise a refusal that names the line."""
    return _Reader(text, unquoted, MAX_VALUES).documents()


def load_words(text: str, max_characters: int) -> list[Any]:
    """Load like `load_all`, with every scalar as a `Word`. An alias counts as the whole text it repeats."""
    return _WordReader(text, verbatim, max_characters).documents()


def _faulty_line(text: str, error: yaml.YAMLError) -> int:
    if not isinstance(error, yaml.MarkedYAMLError):
        forbidden = yaml.reader.Reader.NON_PRINTABLE.search(text)
        return text.count("\n", 0, forbidden.start() if forbidden else 0) + 1
    # An unclosed bracket or quote, or a key with no colon, is noticed only further down.
    began_earlier = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if began_earlier else error.problem_mark
    return mark.line + 1 if mark else 1


def load_data(path: Path) -> Any:
    """Load one of the project's own data files."""
    try:
        [document] = load_all(path.read_text(encoding="utf-8"))
    except Refusal as refusal:
        raise ValueError(f"{path}: {refusal.phrase}") from refusal
    return document
