"""Where the table's text goes: styled on a terminal, plain anywhere else."""

import os
from collections.abc import Iterable
from typing import TextIO

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText

from bot.play.markdown import Styled, plain, render


class Screen:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._styled = stream.isatty() and not os.environ.get("NO_COLOR")

    def show(self, lines: Iterable[Styled]) -> None:
        for line in lines:
            if self._styled:
                print_formatted_text(FormattedText(line), file=self._stream)
            else:
                print(plain(line).rstrip(), file=self._stream, flush=True)

    def say(self, markdown: str, style: str = "") -> None:
        self.show(render(markdown, {}, style))
