"""Renders Discord's Markdown as styled text for a terminal."""

import re
from collections.abc import Iterator

from bot.text.inline_markdown import INLINE, MentionNamer

# Pieces of one line, each with its prompt_toolkit style.
Styled = list[tuple[str, str]]

BOLD, FAINT, CODE = "bold", "ansibrightblack", "ansicyan"
_TYPED = "class:typed"

_STYLES = {"strong": BOLD, "em": "italic", "u": "underline", "s": "strike", "a": "", "span": ""}
_FENCE = "```"
_MARK = re.compile(r"(#{1,3}|-#|[>*-]) ")
# A story post is anyone's text, and must not drive the terminal.
_UNPRINTED = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b]")


def _blocks(markdown: str) -> Iterator[tuple[str, str]]:
    """Yield each line with the mark that makes it a heading, a quote or code."""
    fenced = False
    for line in printable(markdown).split("\n"):
        if line.startswith(_FENCE) and line.count(_FENCE) == 1:
            fenced = not fenced
        elif fenced:
            fenced = not line.endswith(_FENCE)
            yield _FENCE, line.removesuffix(_FENCE)
        else:
            marked = _MARK.match(line)
            yield (marked[1], line[marked.end() :]) if marked else ("", line)


def render(markdown: str, mention: MentionNamer | None = None, style: str = "") -> list[Styled]:
    return [
        [(CODE, text)] if mark == _FENCE else _line(mark, text, style, mention)
        for mark, text in _blocks(markdown)
    ]


def printable(text: str) -> str:
    return _UNPRINTED.sub("", text)


def plain(line: Styled) -> str:
    return "".join(text for _, text in line)


def unstyled(line: Styled) -> str:
    """Drop a line's styles, and put what may be typed between backticks."""
    return "".join(f"`{text}`" if _TYPED in style else text for style, text in line)


def _line(mark: str, line: str, style: str, mention: MentionNamer | None) -> Styled:
    styles, pieces = [style], []
    if "#" in mark:
        styles.append(FAINT if mark == "-#" else BOLD)
    elif mark:
        pieces.append((style, f"{mark} "))
    [parsed] = INLINE.parseInline(line, {"mention": mention})
    for token in parsed.children or ():
        if token.nesting > 0:
            styles.append(_STYLES[token.tag])
        # A dropped die is struck out, which must show without styles too.
        text = "~" if token.tag == "s" else printable(token.content)
        pieces.append((" ".join([*styles, _TYPED, CODE] if token.type == "code_inline" else styles), text))
        if token.nesting < 0:
            styles.pop()
    return pieces
