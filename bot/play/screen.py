"""Where the table's text goes: styled on a terminal, plain anywhere else."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from typing import TextIO

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.utils import get_cwidth

from bot.play.markdown import Styled, plain, render, unstyled

PUBLIC_EDGE, PRIVATE_EDGE = "│ ", "┊ "

_WORD = re.compile(r"\s+|\S+")


class Screen:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._styled = stream.isatty() and not os.environ.get("NO_COLOR")

    def show(self, lines: Iterable[Styled]) -> None:
        for line in lines:
            if self._styled:
                for row in wrap_line(line, shutil.get_terminal_size().columns - 1):
                    print_formatted_text(FormattedText(row), file=self._stream)
            else:
                print(unstyled(line).rstrip(), file=self._stream, flush=True)

    def print_markdown(self, markdown: str, style: str = "") -> None:
        self.show(render(markdown, style=style))


def wrap_line(line: Styled, width: int) -> Iterator[Styled]:
    """Wrap a line between words, and repeat the message's border on each row."""
    edge = [piece for piece in line[:1] if piece[1] in (PUBLIC_EDGE, PRIVATE_EDGE)]
    row: Styled = []
    for style, text in line[len(edge) :]:
        for word in _WORD.findall(text):
            fits = get_cwidth(plain(edge + row) + word) <= width
            gaps = [index for index, (_, piece) in enumerate(row) if piece.isspace()]
            if gaps and not fits and not word.isspace():
                yield edge + row[: gaps[-1]]
                row = row[gaps[-1] + 1 :]
            row.append((style, word))
    yield edge + row
