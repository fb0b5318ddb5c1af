"""Discord's Markdown as HTML. Whatever is not Markdown stays text, including tags."""

import re
from collections.abc import Mapping

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from bot.text.inline_markdown import INLINE, MentionNamer

_BULLET = r"(?:[-*]|[0-9]{1,9}\.) +"
# A long row of dashes is a divider, and the parser would drop what is nested so deep.
_ITEM = rf" *(?!(?:{_BULLET}){{10}}){_BULLET}\S.*\n?"
# Discord's blocks are not CommonMark's: a quote or a list ends with its line, and every line break counts.
_UNQUOTED_BLOCK = re.compile(
    r"```(?:[\w+#.-]+\n|\n)?(?P<code>(?s:.+?))\n?```\n?"
    r"|^(?P<heading>#{1,3} .+)\n?"
    r"|^-# (?P<small>.+)\n?"
    rf"|^(?P<list>{_ITEM}(?:{_ITEM}| +\S.*\n?)*)",
    re.MULTILINE,
)
_BLOCK = re.compile(
    rf"^>>> (?P<rest>(?s:.+))|^(?P<quote>> .*\n?(?:>(?: .*)?$\n?)*)|{_UNQUOTED_BLOCK.pattern}", re.MULTILINE
)
_SPOILER = re.compile(r"(?P<code>```.+?```|`[^`]+`)|(?<!\\)\|\|(?P<hidden>.+?)\|\|", re.DOTALL)
# A spoiler may span blocks, so these stand for its ends until the rest is HTML.
_OPENING, _CLOSING = "\x02", "\x03"
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_LISTS = MarkdownIt("zero", {"maxNesting": 100}).enable("list")


def to_html(
    markdown: str, mention: MentionNamer | None = None, anchors: Mapping[str, str] | None = None
) -> Markup:
    """Convert a post. `anchors` is by entry number, such as `#12`, and makes those numbers links."""
    text = _SPOILER.sub(
        lambda found: found["code"] or f"{_OPENING}{found['hidden']}{_CLOSING}", _CONTROLS.sub("", markdown)
    )
    html = _Converter({"mention": mention, "anchors": anchors}).blocks(text, _BLOCK)
    return Markup(html.replace(_OPENING, '<span class="spoiler" tabindex="0">').replace(_CLOSING, "</span>"))


class _Converter:
    def __init__(self, env: dict[str, object]) -> None:
        self._env = env
        self._in_spoiler = False

    def blocks(self, text: str, pattern: re.Pattern[str]) -> str:
        html, end = "", 0
        for block in pattern.finditer(text):
            html += self._paragraph(text[end : block.start()])
            html += self._block(block.lastgroup, block[block.lastgroup or 0])
            end = block.end()
        return html + self._paragraph(text[end:])

    def _block(self, kind: str | None, source: str) -> str:
        match kind:
            case "quote" | "rest":
                quoted = re.sub(r"(?m)^> ?", "", source) if kind == "quote" else source
                return f"<blockquote>{self.blocks(quoted, _UNQUOTED_BLOCK)}</blockquote>"
            case "code":
                return f'<p class="code">{escape(self._close_spoiler(source))}</p>'
            case "heading":
                marks, _, title = source.partition(" ")
                return f'<p class="heading level-{len(marks)}">{self._inline(title)}</p>'
            case "list":
                return self._list(source)
        return f'<p class="small">{self._inline(source)}</p>'

    def _paragraph(self, source: str) -> str:
        return f"<p>{self._inline(source)}</p>" if source.strip() else ""

    def _list(self, source: str) -> str:
        return "".join(
            self._inline(token.content)
            if token.type == "inline"
            else _LISTS.renderer.render([token], _LISTS.options, {}).strip()
            for token in _LISTS.parse(source)
        )

    def _inline(self, source: str) -> str:
        return str(INLINE.renderInline(self._close_spoiler(source), self._env))

    def _close_spoiler(self, source: str) -> str:
        """Reopen a spoiler that began in an earlier block, and close one that goes on to the next."""
        body = _OPENING * self._in_spoiler + source.strip("\n")
        self._in_spoiler = body.count(_OPENING) > body.count(_CLOSING)
        return body + _CLOSING * self._in_spoiler
