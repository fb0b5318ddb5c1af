"""Parses a typed line against the commands that the bot registers with Discord."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType as Kind
from discord import AppCommandType

from rules.text.names import fold, shorten_input, suggest_name
from rules.text.phrases import Refusal

Json = Mapping[str, Any]

_NESTED = (Kind.subcommand.value, Kind.subcommand_group.value)
# A value in quotes is skipped whole, so it may hold what looks like an option.
_LABEL = re.compile(r'(?:^|(?<=:))\s*"[^"]*"(?=\s|$)|(?<!\S)(?P<name>[^\W\d][\w-]*):')
_PROSE = "text"
_QUOTED = re.compile(r'"([^"]*)"')


@dataclass(frozen=True)
class Node:
    """A command, an option or a choice, in the form that is registered with Discord."""

    spec: Json

    def text(self, field: str, language: str) -> str:
        return str((self.spec.get(f"{field}_localizations") or {}).get(language) or self.spec.get(field, ""))

    @property
    def id(self) -> str:
        return str(self.spec["name"])

    @property
    def names(self) -> tuple[str, ...]:
        return self.id, *(self.spec.get("name_localizations") or {}).values()

    @property
    def children(self) -> list["Node"]:
        return [Node(child) for child in self.spec.get("options", ())]

    @property
    def is_group(self) -> bool:
        return any(child.spec["type"] in _NESTED for child in self.children)

    @property
    def kind(self) -> Kind:
        return Kind(self.spec["type"])

    @property
    def required(self) -> bool:
        return bool(self.spec.get("required"))


@dataclass(frozen=True)
class ParsedCommand:
    """A command line. `texts` is by option id, in the order of typing."""

    levels: Sequence[Node]
    texts: dict[str, str]

    @property
    def path(self) -> str:
        return " ".join(node.id for node in self.levels)

    @property
    def command(self) -> Node:
        return self.levels[-1]

    def usage(self, language: str) -> str:
        needed = [f"{option.text('name', language)}:…" for option in self.command.children if option.required]
        return "/" + " ".join([*(node.text("name", language) for node in self.levels), *needed])

    def line(self, language: str) -> str:
        given = [f"{self.options[name].text('name', language)}:{text}" for name, text in self.texts.items()]
        return "/" + " ".join([*(node.text("name", language) for node in self.levels), *given])

    @property
    def options(self) -> dict[str, Node]:
        return {option.id: option for option in self.command.children}


def slash_commands(payload: Iterable[Json]) -> list[Node]:
    return [Node(spec) for spec in payload if spec["type"] == AppCommandType.chat_input.value]


def by_name(nodes: Iterable[Node]) -> dict[str, Node]:
    return {fold(name): node for node in nodes for name in node.names}


def match_command_path(roots: Sequence[Node], line: str) -> tuple[list[Node], str]:
    """Match as many levels of a command as the line spells, and return them with the rest of the line."""
    path: list[Node] = []
    level, rest = roots, line.removeprefix("/").lstrip()
    while rest and (node := by_name(level).get(fold(word := rest.split()[0]))):
        path.append(node)
        level, rest = node.children if node.is_group else (), rest.removeprefix(word).lstrip()
    return path, rest


def parse(roots: Sequence[Node], line: str) -> ParsedCommand:
    """Parse a command line. Required options may be missing, as they are while it is being typed."""
    path, rest = match_command_path(roots, line)
    if not path or path[-1].is_group:
        raise _unknown_command(roots, path, rest, line)
    command, texts = path[-1], {}
    labels = list(_labels(command, rest))
    ends = [*(label.start() for _, label in labels), len(rest)]
    for (option, label), end in zip(labels, ends[1:], strict=True):
        if option.id in texts:
            raise Refusal("play-option-repeated", option=label["name"])
        texts[option.id] = _unquoted(rest[label.end() : end])
    if bare := rest[: ends[0]].strip():
        texts = {_bare_option(command, texts, bare).id: _unquoted(bare), **texts}
    return ParsedCommand(path, texts)


def _labels(command: Node, text: str) -> Iterator[tuple[Node, re.Match[str]]]:
    options = by_name(command.children)
    # In a line of prose, such as that of `/say`, a colon before a space is punctuation.
    in_prose = _PROSE in options and not _LABEL.match(text)
    for label in _LABEL.finditer(text):
        spaced = text[label.end() :][:1].isspace()
        if not (name := label["name"]) or (in_prose and spaced):
            continue
        if option := options.get(fold(name)):
            in_prose = option.id == _PROSE and not spaced
            yield option, label
        # A colon before a space is prose, and one before a slash is an address.
        elif text[label.end() :][:1] not in ("", " ", "/"):
            names = tuple(option.text("name", _guess_language(name)) for option in command.children)
            raise Refusal("play-option-unknown", option=shorten_input(name), names=names)


def _bare_option(command: Node, given: Mapping[str, str], text: str) -> Node:
    options = command.children
    free = [
        option for option in options if option.id not in given and (option.required or option == options[0])
    ]
    if not free:
        raise Refusal("play-text-stray", text=shorten_input(text))
    return free[0]


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text.strip())
    return quoted[1] if quoted else text.strip()


def _unknown_command(roots: Sequence[Node], path: Sequence[Node], rest: str, line: str) -> Refusal:
    if path:
        language = _guess_language(line.split()[0])
        names = tuple(child.text("name", language) for child in path[-1].children)
        return Refusal("play-subcommand-needed", command=path[-1].text("name", language), names=names)
    word = rest.split()[0] if rest else ""
    near = suggest_name(word, {name: name for name in by_name(roots)})
    return Refusal("play-command-unknown", command=shorten_input(word), suggestion=near)


def _guess_language(text: str) -> str:
    """Guess the language of typed text, so that a hint can use it."""
    return "en" if text.isascii() else "ru"
