"""Lines that are not typed live: a script file, or piped input."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from bot.play import words
from bot.play.files import read_file
from bot.play.games import game_named, language_named
from bot.play.markdown import BOLD, FAINT, printable
from bot.play.session import COMMENT, Session, UnmetExpectation
from bot.play.words import Keyword
from rules.core.system import System
from rules.text.encoding import decode_text
from rules.text.phrases import Refusal

_UNSHOWN = (Keyword.EXPECT, Keyword.ABSENT)


class ScriptStopped(Refusal):
    """A script has a line that cannot be run."""


@dataclass(frozen=True)
class Script:
    path: Path
    lines: list[str]

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(path, decode_text(read_file(path)).split("\n"))

    def opening(self, game: System[Any], language: str) -> tuple[System[Any], str]:
        """Return the game and the language, as changed by the script's first lines."""
        # A name that is wrong is reported with its line when that line is played.
        with suppress(Refusal):
            for line in map(str.strip, self.lines):
                word, text = words.split(line)
                if word is Keyword.GAME:
                    game = game_named(text, self.path.parent)
                elif word is Keyword.LANGUAGE:
                    language = language_named(text)
                elif line and not line.startswith(COMMENT):
                    break
        return game, language

    async def play(self, session: Session) -> None:
        session.folder = self.path.parent
        for number, line in enumerate(self.lines, 1):
            try:
                await _echo_and_run(session, line)
            except Refusal as mistake:
                raise _stopped(str(self.path), number, line, mistake) from mistake
            if session.over:
                break


async def play_piped(session: Session, lines: Iterable[bytes]) -> None:
    """Run lines as if typed: a mistake gets a hint, and only an unmet expectation stops play."""
    for number, data in enumerate(lines, 1):
        line = ""
        try:
            await _echo_and_run(session, line := decode_text(data, session.table.language))
        except UnmetExpectation as mistake:
            raise _stopped("stdin", number, line, mistake) from mistake
        except Refusal as mistake:
            session.hint(mistake)
        if session.over:
            break


async def _echo_and_run(session: Session, line: str) -> None:
    text = printable(line).strip()
    if text.startswith(COMMENT):
        session.screen.show([[(FAINT, text)]])
    elif text and words.split(text)[0] not in _UNSHOWN:
        session.screen.show([[(FAINT, session.prompt), (BOLD, text)]])
    await session.run(line)


def _stopped(source: str, number: int, line: str, mistake: Refusal) -> ScriptStopped:
    return ScriptStopped("play-stopped", source=source, number=number, line=line, reason=mistake.phrase)
