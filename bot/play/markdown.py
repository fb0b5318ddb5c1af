"""Discord's Markdown as styled text for a terminal."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime

from markdown_it import MarkdownIt

from rules.core.markdown import escape

# Pieces of one line, each with its prompt_toolkit style.
Styled = list[tuple[str, str]]

BOLD, FAINT, CODE = "bold", "ansibrightblack", "ansicyan"
_TYPED = "class:typed"

_INLINE = MarkdownIt("zero").enable(["escape", "backticks", "emphasis", "strikethrough", "link"])
_STYLES = {"strong": BOLD, "em": "italic", "s": "strike", "a": ""}
_HEADING = re.compile(r"(#{1,3}|-#) ")
_MENTION = re.compile(r"(?<!\\)<(?:[@#]&?[0-9]+|t:(?P<time>[0-9]{1,10})(?::\w)?)>")
# A story post is anyone's text, and must not drive the terminal.
_UNPRINTED = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b]")


def render(markdown: str, mentions: Mapping[str, str], style: str = "") -> list[Styled]:
    lines, fenced = [], False
    for line in printable(markdown).split("\n"):
        if line.startswith("```") and line.count("```") == 1:
            fenced = not fenced
        elif fenced:
            fenced = not line.endswith("```")
            lines.append([(CODE, line.removesuffix("```"))])
        else:
            lines.append(_line(_MENTION.sub(lambda found: _mention(found, mentions), line), style))
    return lines


def printable(text: str) -> str:
    return _UNPRINTED.sub("", text)


def plain(line: Styled) -> str:
    return "".join(text for _, text in line)


def unstyled(line: Styled) -> str:
    """With no colour to set it off, what may be typed goes between backticks."""
    return "".join(f"`{text}`" if _TYPED in style else text for style, text in line)


def _mention(found: re.Match[str], mentions: Mapping[str, str]) -> str:
    if found["time"]:
        return f"{datetime.fromtimestamp(int(found['time']), UTC).astimezone():%Y-%m-%d %H:%M}"
    return printable(escape(mentions.get(found[0], found[0])))


def _line(line: str, style: str) -> Styled:
    styles, pieces = [style], []
    if heading := _HEADING.match(line):
        styles.append(FAINT if heading[1] == "-#" else BOLD)
        line = line[heading.end() :]
    for token in (child for block in _INLINE.parseInline(line) for child in block.children or ()):
        if token.nesting > 0:
            styles.append(_STYLES[token.tag])
        # A dropped die is struck out, which must show without styles too.
        text = "~" if token.tag == "s" else token.content
        pieces.append((" ".join([*styles, _TYPED, CODE] if token.type == "code_inline" else styles), text))
        if token.nesting < 0:
            styles.pop()
    return pieces
