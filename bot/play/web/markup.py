"""Discord's Markdown as HTML."""

import re
from collections.abc import Mapping
from html import escape

from bot.play.markdown import FENCED, INLINE, MENTION, blocks, mention_text

_CLASSES = {"": "line", "-#": "small", ">": "quote", "-": "item", "*": "item"}
_SPOILER = re.compile(r"(?<!\\)\|\|(.+?)(?<!\\)\|\|")
# CommonMark has neither mentions nor spoilers. They pass through it between signs that no text may hold.
_SPANS = str.maketrans({"\1": '<span class="mention">', "\2": '<span class="spoiler">', "\3": "</span>"})


def to_html(markdown: str, mentions: Mapping[str, str]) -> str:
    return "".join(_block(mark, text, mentions) for mark, text in blocks(markdown))


def _block(mark: str, text: str, mentions: Mapping[str, str]) -> str:
    if mark == FENCED:
        return f"<pre>{escape(text)}</pre>"
    text = MENTION.sub(lambda found: f"\1{mention_text(found, mentions)}\3", text)
    html = INLINE.renderInline(_SPOILER.sub("\2\\1\3", text)).translate(_SPANS)
    return f'<div class="{_CLASSES.get(mark, "heading")}">{html}</div>'
