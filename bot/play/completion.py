"""Completes a line from the registered commands and the bot's own autocomplete."""

import asyncio
from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import suppress
from typing import Any

from discord import AppCommandOptionType as Kind
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from bot.play import commands, controls, values, words
from bot.play.commands import Node, Typed
from bot.play.session import COMMAND, Session
from bot.play.words import Word
from rules.core.glossary import LANGUAGES
from rules.core.names import fold
from rules.core.phrases import Refusal
from rules.registry import SYSTEMS


class TableCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session
        # The simulated Discord takes one interaction at a time.
        self.asking = asyncio.Lock()

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        """The bot can only be asked asynchronously."""
        return ()

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        # Enter cancels completion, which must not leave an interaction half made.
        for completion in await asyncio.shield(self.complete(document.text_before_cursor)):
            yield completion

    async def complete(self, line: str) -> list[Completion]:
        line = line.lstrip()
        if not line.startswith(COMMAND):
            return self._words(line)
        roots, last = self._session.table.commands, line.removeprefix(COMMAND).rpartition(" ")[2]
        path, rest = commands.descend(roots, line.removesuffix(last))
        if not path or path[-1].is_group:
            return [] if rest else self._names(path[-1].children if path else roots, last, " ")
        try:
            typed = commands.parse(roots, line)
        except Refusal:
            return []
        unused = [option for option in typed.command.children if option.id not in typed.texts]
        names = self._names(unused, last, ":")
        async with self.asking:
            return names + await self._values(typed, line)

    def _names(self, nodes: Sequence[Node], typed: str, suffix: str) -> list[Completion]:
        """In the table's language, unless the other is being typed."""
        language, found = self._session.table.language, []
        for node in nodes:
            names = [name for name in (node.text("name", language), *node.names) if _begins(name, typed)]
            about = node.text("description", language)
            found += [Completion(name + suffix, -len(typed), name, about) for name in names[:1]]
        return found

    async def _values(self, typed: Typed, line: str) -> list[Completion]:
        if not typed.texts:
            return []
        name, text = list(typed.texts.items())[-1]
        if text and not line.endswith(text):
            return []
        option, table = typed.options[name], self._session.table
        if option.spec.get("autocomplete"):
            offered = await table.seat.autocomplete(
                table.channel, typed.path, name, text, **self._filled(typed)
            )
            return [Completion(str(choice["value"]), -len(text), choice["name"]) for choice in offered]
        if option.spec["type"] == Kind.attachment.value:
            return list(PathCompleter(expanduser=True).get_completions(Document(text), CompleteEvent()))
        return _among(self._choices(option), text)

    def _filled(self, typed: Typed) -> dict[str, Any]:
        """The options before the one being typed, as far as they make sense."""
        session, filled = self._session, {}
        for name, text in list(typed.texts.items())[:-1]:
            with suppress(Refusal):
                filled[name] = values.value_of(session.table, typed.options[name], text, session.folder)
        return filled

    def _choices(self, option: Node) -> list[str]:
        table = self._session.table
        match Kind(option.spec["type"]):
            case Kind.user:
                return [seat.name for seat in table.seats]
            case Kind.channel:
                return list(table.guild.channels)
            case Kind.boolean:
                return [table.renderer("switch-on"), table.renderer("switch-off")]
        return [Node(choice).text("name", table.language) for choice in option.spec.get("choices", ())]

    def _words(self, line: str) -> list[Completion]:
        table = self._session.table
        if " " in line:
            word, text = words.split(line)
            return _among(self._arguments(word), text)
        return [
            Completion(f"{name} ", -len(line), word.usage(table.language), word.text(table.language, "help"))
            for word in Word
            for name in [name for name in word.names(table.language) if _begins(name, line)][:1]
        ]

    def _arguments(self, word: Word | None) -> Iterable[str]:
        table = self._session.table
        match word:
            case Word.SEAT:
                return [seat.name for seat in table.seats]
            case Word.PRESS:
                return controls.button_labels(table)
            case Word.PICK if newest := controls.newest_menu(table):
                return [option.label for option in newest[1].options]
        fixed: dict[Word | None, Iterable[str]] = {
            Word.CHANNEL: table.guild.channels,
            Word.GAME: SYSTEMS,
            Word.LANGUAGE: LANGUAGES,
        }
        return fixed.get(word, ())


def _among(names: Iterable[str], typed: str) -> list[Completion]:
    return [Completion(name, -len(typed)) for name in names if fold(typed) in fold(name)]


def _begins(name: str, typed: str) -> bool:
    return fold(name).startswith(fold(typed))
