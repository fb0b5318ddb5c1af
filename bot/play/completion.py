"""Completes a line at the keyboard."""

import asyncio
from collections.abc import AsyncGenerator, Iterable

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from bot.play import suggestions
from bot.play.session import COMMAND, Session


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
        table = self._session.table
        if not line.startswith(COMMAND):
            return _completions(suggestions.suggest_words(table, line))
        if (path := suggestions.file_being_named(table, line)) is not None:
            return list(PathCompleter(expanduser=True).get_completions(Document(path), CompleteEvent()))
        async with self.asking:
            return _completions(await suggestions.suggest(table, line))


def _completions(found: Iterable[suggestions.Suggestion]) -> list[Completion]:
    return [Completion(item.text, -len(item.replaces), item.label, item.about) for item in found]
