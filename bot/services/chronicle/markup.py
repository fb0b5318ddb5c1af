"""Discord's Markdown as HTML. Whatever is not Markdown stays text, tags and links included."""

import re

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

_INLINE = MarkdownIt("zero").enable(["escape", "backticks", "emphasis", "strikethrough"])
_BLOCK = re.compile(
    r"```(?:\w+\n|\n)?(?P<code>(?s:.+?))\n?```\n?"
    r"|^>>> (?P<rest>(?s:.+))"
    r"|^(?P<quote>(?:> .*\n?)+)"
    r"|^#{1,3} (?P<heading>.+)\n?"
    r"|^-# (?P<small>.+)\n?",
    re.MULTILINE,
)
_SPOILER = re.compile(r"(?P<code>```.+?```|`[^`]+`)|(?<!\\)\|\|(?P<hidden>.+?)\|\|", re.DOTALL)
# A spoiler may span blocks, so these stand for its ends until the rest is HTML.
_OPENING, _CLOSING = "\x02", "\x03"
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def html_of(markdown: str) -> Markup:
    text = _SPOILER.sub(
        lambda found: found["code"] or f"{_OPENING}{found['hidden']}{_CLOSING}", _CONTROLS.sub("", markdown)
    )
    parts, done, in_spoiler = [], 0, False
    runs: list[tuple[str | None, str]] = []
    for block in _BLOCK.finditer(text):
        runs += [(None, text[done : block.start()]), (block.lastgroup, block[block.lastgroup or 0])]
        done = block.end()
    for kind, run in [*runs, (None, text[done:])]:
        whole = _OPENING * in_spoiler + (re.sub(r"(?m)^> ", "", run) if kind == "quote" else run)
        in_spoiler = whole.count(_OPENING) > whole.count(_CLOSING)
        if run.strip():
            parts.append(_block(kind, whole.strip("\n") + _CLOSING * in_spoiler))
    return Markup("").join(parts)


def _block(kind: str | None, text: str) -> Markup:
    inside = escape(text) if kind == "code" else Markup(_INLINE.renderInline(text))
    inside = inside.replace(_OPENING, Markup('<span class="spoiler" tabindex="0">')).replace(
        _CLOSING, Markup("</span>")
    )
    return Markup('<p class="{}">{}</p>').format(kind, inside) if kind else Markup("<p>{}</p>").format(inside)
