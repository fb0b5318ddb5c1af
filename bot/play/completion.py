"""Completes a line at the keyboard."""

import asyncio
from collections.abc import AsyncGenerator, Iterable

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from bot.play import controls, suggestions, words
from bot.play.session import COMMAND, Session
from bot.play.words import Keyword
from rules.registry import SYSTEMS
from rules.text.glossary import LANGUAGES


class TableCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session
        # The simulated Discord takes one interaction at a time.
        self.asking = asyncio.Lock()

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        """Return nothing: the bot can only be asked asynchronously."""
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
        table = self._session.table
        if (path := suggestions.file_being_named(table, line)) is not None:
            return list(PathCompleter(expanduser=True).get_completions(Document(path), CompleteEvent()))
        async with self.asking:
            return _completions(await suggestions.suggest(table, line))

    def _words(self, line: str) -> list[Completion]:
        table = self._session.table
        if " " in line:
            word, text = words.split(line)
            return _completions(suggestions.matching_values(self._arguments(word), text))
        return [
            Completion(f"{name} ", -len(line), word.usage(table.language), word.text(table.language, "help"))
            for word in Keyword
            for name in [
                name for name in word.names(table.language) if suggestions.name_starts_with(name, line)
            ][:1]
        ]

    def _arguments(self, word: Keyword | None) -> Iterable[str]:
        table = self._session.table
        match word:
            case Keyword.SEAT:
                return [seat.name for seat in table.seats]
            case Keyword.PRESS:
                return controls.button_labels(table)
            case Keyword.PICK:
                return controls.item_labels(table)
        fixed: dict[Keyword | None, Iterable[str]] = {
            Keyword.CHANNEL: table.guild.channels,
            Keyword.GAME: SYSTEMS,
            Keyword.LANGUAGE: LANGUAGES,
        }
        return fixed.get(word, ())


def _completions(found: Iterable[suggestions.Suggestion]) -> list[Completion]:
    return [Completion(item.text, -len(item.replaces), item.label, item.about) for item in found]
