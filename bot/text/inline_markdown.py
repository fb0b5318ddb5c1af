"""The marks within a line of Discord's Markdown, as rules for markdown-it.

A parse's `env` may hold a `MentionNamer` as "mention", and anchors by entry number as "anchors".
"""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

MentionNamer = Callable[[re.Match[str]], str]

MENTION = re.compile(
    r"<(?:(?P<kind>@&|@|#)!?(?P<id>[0-9]{1,20})|t:(?P<time>-?[0-9]{1,13})(?::(?P<style>[tTdDfFsSR]))?)>"
)
ENTRY_NUMBER = re.compile(r"(?<!\w)#s?[0-9]{1,10}\b")

_EMOJI_OR_COMMAND = re.compile(r"<(?:a?(?P<emoji>:\w{1,32}:)|(?P<command>/[^:<>]{1,100}):)[0-9]{1,20}>")
_PAIR = re.compile(
    r"(?P<mark>(?P<sign>[*_~])(?P=sign))(?P<inner>(?:\\.|`[^`]*`|[^\\`])+?)(?P=mark)(?!(?P=sign))", re.DOTALL
)
_PAIR_TAGS = {"**": "strong", "__": "u", "~~": "s"}
_SCHEME = re.compile(r"https?\Z")
_AFTER_SCHEME = re.compile(r"://[^\s<\x00-\x1f]*[^\s<\x00-\x1f.,:;!?\"'»)\]*]")


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802 - the library's name
        return url.lower().startswith(("http://", "https://"))


def _push(state: StateInline, tag: str, attributes: dict[str, str], text: str) -> None:
    state.push(f"{tag}_open", tag, 1).attrs.update(attributes)
    state.push("text", "", 0).content = text
    state.push(f"{tag}_close", tag, -1)


def _mention(state: StateInline, silent: bool) -> bool:
    namer = state.env.get("mention")
    if not namer or not (found := MENTION.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        _push(state, "span", {"class": "mention"}, namer(found))
    state.pos = found.end()
    return True


def _emoji_or_command(state: StateInline, silent: bool) -> bool:
    if not (found := _EMOJI_OR_COMMAND.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += found["emoji"] or found["command"]
    state.pos = found.end()
    return True


def _entry_number(state: StateInline, silent: bool) -> bool:
    found = ENTRY_NUMBER.match(state.src, state.pos, state.posMax)
    if silent or state.linkLevel or not found or found[0] not in (state.env.get("anchors") or ()):
        return False
    _push(state, "a", {"href": f"#{state.env['anchors'][found[0]]}"}, found[0])
    state.pos = found.end()
    return True


def _bare_address(state: StateInline, silent: bool) -> bool:
    """Link an address. Its scheme has been read as text by the time that the colon is reached."""
    rest = _AFTER_SCHEME.match(state.src, state.pos, state.posMax)
    if silent or state.linkLevel or not rest or not (scheme := _SCHEME.search(state.pending)):
        return False
    state.pending, address = state.pending[: scheme.start()], scheme[0] + rest[0]
    _push(state, "a", {"href": state.md.normalizeLink(address)}, address)
    state.pos = rest.end()
    return True


def _pair(state: StateInline, silent: bool) -> bool:
    """Read doubled marks, which Discord pairs whatever stands beside them, as in `**Name:**text`."""
    found = _PAIR.match(state.src, state.pos, state.posMax)
    # A single mark inside belongs to italics that overlap these, which the rule of emphasis sorts out.
    if silent or not found or (found["sign"] == "*" and found["inner"].replace("\\*", "").count("*") % 2):
        return False
    tag, end = _PAIR_TAGS[found["mark"]], state.posMax
    state.pos, state.posMax = found.span("inner")
    state.push(f"{tag}_open", tag, 1)
    state.md.inline.tokenize(state)
    state.push(f"{tag}_close", tag, -1)
    state.pos, state.posMax = found.end(), end
    return True


def _drop_link_titles(state: StateCore) -> None:
    """Drop links' titles, in which a spoiler's ends would become tags inside an attribute."""
    for line in state.tokens:
        for token in line.children or ():
            token.attrs.pop("title", None)


INLINE = _Parser("zero").enable(["escape", "backticks", "emphasis", "link", "autolink"])
for _rule in (_mention, _emoji_or_command, _entry_number, _bare_address, _pair):
    INLINE.inline.ruler.before("emphasis", _rule.__name__, _rule)
INLINE.core.ruler.push("link_titles", _drop_link_titles)
