"""What may come next in a command line, from the registered commands and the bot's own autocomplete."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType as Kind

from bot.play import commands, controls, values, words
from bot.play.commands import Node, ParsedCommand
from bot.play.table import LocalTable
from bot.play.words import Keyword
from rules.registry import NAMED_GAMES
from rules.text.glossary import LANGUAGES
from rules.text.names import fold
from rules.text.phrases import Refusal


@dataclass(frozen=True)
class Suggestion:
    text: str
    replaces: str  # the end of the line
    label: str
    about: str = ""
    is_value: bool = False


async def suggest(table: LocalTable, line: str) -> list[Suggestion]:
    """Suggest how the current seat may continue a line that begins with a slash."""
    last = line[1:].rpartition(" ")[2]
    path, rest = commands.match_command_path(table.commands, line.removesuffix(last))
    if not path or path[-1].is_group:
        return [] if rest else _names(table, path[-1].children if path else table.commands, last, " ")
    try:
        typed = commands.parse(table.commands, line)
    except Refusal:
        return []
    unused = [option for option in typed.command.children if option.id not in typed.texts]
    return _names(table, unused, last, ":") + await _values(table, typed, line)


def suggest_words(table: LocalTable, line: str, keywords: Iterable[Keyword] = Keyword) -> list[Suggestion]:
    """Suggest how to continue a line of the local table's own."""
    language = table.language
    if " " in line:
        word, text = words.split(line)
        if word is Keyword.PRIVATE:
            kinds = (Keyword.CHANNEL, Keyword.THREAD)
            names = [kind.text(language) for kind in kinds if name_starts_with(kind.text(language), text)]
            return (
                [] if text and line.endswith(" ") else [Suggestion(f"{name} ", text, name) for name in names]
            )
        return matching_values(_word_arguments(table, word), text) if line.endswith(text) else []
    return [
        Suggestion(f"{name} ", line, word.usage(language), word.text(language, "help"))
        for word in keywords
        for name in [name for name in word.names(language) if name_starts_with(name, line)][:1]
    ]


def _word_arguments(table: LocalTable, word: Keyword | None) -> Iterable[str]:
    match word:
        case Keyword.SEAT | Keyword.INVITE | Keyword.DISMISS:
            return [seat.name for seat in table.seats]
        case Keyword.PRESS:
            return controls.button_labels(table)
        case Keyword.PICK:
            return controls.item_labels(table)
    fixed: dict[Keyword | None, Iterable[str]] = {
        Keyword.CHANNEL: table.channels.seen_by(table.seat),
        Keyword.GAME: NAMED_GAMES,
        Keyword.LANGUAGE: LANGUAGES,
    }
    return fixed.get(word, ())


def file_being_named(table: LocalTable, line: str) -> str | None:
    """Return the path typed so far, if the line ends in an option that takes a file."""
    with suppress(Refusal):
        found = _open_option(commands.parse(table.commands, line), line)
        return found[1] if found and found[0].kind is Kind.attachment else None
    return None


def matching_values(names: Iterable[str], typed: str) -> list[Suggestion]:
    return [Suggestion(name, typed, name, is_value=True) for name in names if fold(typed) in fold(name)]


def name_starts_with(name: str, typed: str) -> bool:
    return fold(name).startswith(fold(typed))


def _names(table: LocalTable, nodes: Sequence[Node], typed: str, suffix: str) -> list[Suggestion]:
    """Suggest names in the local table's language, unless the other one is being typed."""
    found = []
    for node in nodes:
        names = [
            name for name in (node.text("name", table.language), *node.names) if name_starts_with(name, typed)
        ]
        about = node.text("description", table.language)
        found += [Suggestion(name + suffix, typed, name, about) for name in names[:1]]
    return found


def _open_option(typed: ParsedCommand, line: str) -> tuple[Node, str] | None:
    name, text = next(reversed(typed.texts.items()), ("", ""))
    return (typed.options[name], text) if name and line.endswith(text) else None


async def _values(table: LocalTable, typed: ParsedCommand, line: str) -> list[Suggestion]:
    if not (found := _open_option(typed, line)):
        return []
    option, text = found
    if not option.spec.get("autocomplete"):
        return matching_values(_choices(table, option), text)
    filled = _filled(table, typed)
    offered = await table.seat.autocomplete(table.channel, typed.path, option.id, text, **filled)
    return [Suggestion(str(choice["value"]), text, choice["name"], is_value=True) for choice in offered]


def _filled(table: LocalTable, typed: ParsedCommand) -> dict[str, Any]:
    """Return the valid options before the one that is being typed."""
    filled = {}
    for name, text in list(typed.texts.items())[:-1]:
        with suppress(Refusal):
            if text and typed.options[name].kind is not Kind.attachment:
                filled[name] = values.value_of(table, typed.options[name], text)
    return filled


def _choices(table: LocalTable, option: Node) -> list[str]:
    match option.kind:
        case Kind.user:
            return [seat.name for seat in table.seats]
        case Kind.channel:
            return list(table.channels.seen_by(table.seat))
        case Kind.boolean:
            return [table.renderer("switch-on"), table.renderer("switch-off")]
    return [Node(choice).text("name", table.language) for choice in option.spec.get("choices", ())]
