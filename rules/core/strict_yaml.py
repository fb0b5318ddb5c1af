"""The one YAML loader. It reads what was written: `no` is a word, `010` is ten and `1:30` is text."""

import re
from pathlib import Path
from typing import Any

import yaml

from rules.core.names import echo
from rules.core.phrases import Refusal

MAX_DEPTH = 32
# Counted with aliases expanded, so a small file cannot unfold into a huge one.
MAX_VALUES = 400_000

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


class Block(dict[Any, Any]):
    """A mapping that knows the line of each key, for messages."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[Any, int] = {}


def scalar(text: str) -> Any:
    """The value of an unquoted word."""
    return int(text) if _INTEGER.fullmatch(text) else _WORDS.get(text.lower(), text)


class _Reader:
    def __init__(self, text: str) -> None:
        self._events = yaml.parse(text, _Parser)
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0

    def documents(self) -> list[Any]:
        return [self._value(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)]

    def _value(self, event: Any, depth: int) -> Any:
        line, before = event.start_mark.line + 1, self._values
        if depth > MAX_DEPTH:
            raise Refusal("yaml-too-deep", line=line, limit=MAX_DEPTH)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Refusal("yaml-malformed", line=line)
            value, size = self._anchors[event.anchor]
            self._count(size, line)
            return value
        self._count(1, line)
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else scalar(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in iter(self._next_item, None)]
        else:
            value = self._mapping(depth)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - before)
        return value

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise Refusal("yaml-too-large", line=line)

    def _next_item(self) -> Any:
        event = next(self._events)
        return None if isinstance(event, yaml.CollectionEndEvent) else event

    def _mapping(self, depth: int) -> Block:
        block = Block()
        for event in iter(self._next_item, None):
            line, key = event.start_mark.line + 1, self._value(event, depth + 1)
            if isinstance(key, list | dict):
                raise Refusal("yaml-malformed", line=line)
            if key in block:
                raise Refusal("yaml-repeated-key", line=line, key=echo(str(key)))
            block[key], block.lines[key] = self._value(next(self._events), depth + 1), line
        merged = block.pop("<<", None)
        if merged is not None and not isinstance(merged, dict):
            raise Refusal("yaml-malformed", line=block.lines["<<"])
        for key, value in (merged or {}).items():
            block.setdefault(key, value)
        return block


def load_all(text: str) -> list[Any]:
    """Every document of `text`, or a refusal that names the line."""
    try:
        return _Reader(text).documents()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise Refusal("yaml-malformed", line=mark.line + 1 if mark else 1) from error


def load_data(path: Path) -> Any:
    """A data file of the project."""
    try:
        [document] = load_all(path.read_text(encoding="utf-8"))
    except Refusal as refusal:
        raise ValueError(f"{path}: {refusal.phrase}") from refusal
    return document
