"""Discord's Markdown as HTML. Whatever is not Markdown stays text, including tags."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup, escape

MentionNamer = Callable[[re.Match[str]], str]

_MENTION = re.compile(r"<(?:[@#]&?[0-9]+|t:(?P<time>[0-9]{1,10})(?::\w)?)>")
# Discord's blocks are not CommonMark's: a quote ends with its line, and every line break counts.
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


def _parse_mention(state: StateInline, silent: bool) -> bool:
    if not (namer := state.env.get("mention")) or not (found := _MENTION.match(state.src, state.pos)):
        return False
    if not silent:
        state.push("mention_open", "span", 1).attrSet("class", "mention")
        state.push("text", "", 0).content = namer(found)
        state.push("mention_close", "span", -1)
    state.pos = found.end()
    return True


def inline_parser(*extra_rules: str) -> MarkdownIt:
    """Build a parser of the marks within a line. `env["mention"]` may hold a `MentionNamer`."""
    parser = MarkdownIt("zero").enable(["escape", "backticks", "emphasis", "strikethrough", *extra_rules])
    parser.inline.ruler.push("mention", _parse_mention)
    return parser


_WITHOUT_LINKS = inline_parser()


def to_html(
    markdown: str, parser: MarkdownIt = _WITHOUT_LINKS, mention: MentionNamer | None = None
) -> Markup:
    text = _SPOILER.sub(
        lambda found: found["code"] or f"{_OPENING}{found['hidden']}{_CLOSING}", _CONTROLS.sub("", markdown)
    )
    blocks: list[tuple[str | None, str]] = []
    end = 0
    for block in _BLOCK.finditer(text):
        blocks += [(None, text[end : block.start()]), (block.lastgroup, block[block.lastgroup or 0])]
        end = block.end()
    html, in_spoiler = "", False
    for kind, source in [*blocks, (None, text[end:])]:
        body = _OPENING * in_spoiler + (re.sub(r"(?m)^> ", "", source) if kind == "quote" else source)
        in_spoiler = body.count(_OPENING) > body.count(_CLOSING)
        if source.strip():
            body = body.strip("\n") + _CLOSING * in_spoiler
            inner = escape(body) if kind == "code" else parser.renderInline(body, {"mention": mention})
            html += f'<p class="{kind}">{inner}</p>' if kind else f"<p>{inner}</p>"
    return Markup(html.replace(_OPENING, '<span class="spoiler" tabindex="0">').replace(_CLOSING, "</span>"))
