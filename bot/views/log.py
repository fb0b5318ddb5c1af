"""A page of the journal."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.secrecy.viewer import Viewer
from bot.storage.model.records import Campaign, Entry, Kind, Secrecy
from bot.text.cards import Button, Card, discord_length, paginate, route
from bot.text.renderer import Renderer
from bot.views.entries import footer, headline, secret_roll_line
from rules.text.phrases import Term

PAGE_ENTRIES = 8

_ROLL_LENGTH, _TOTALS_LENGTH = 200, 1200
# Users' text has its stars escaped, so only a real total looks like this.
_TOTAL = re.compile(r"= \*\*[^*]+\*\*.*$")


@dataclass(frozen=True)
class Search:
    character: int | None = None
    kind: Kind | None = None
    before: int | None = None  # an entry's number

    @classmethod
    def from_route(cls, character: str, kind: str, before: str) -> "Search":
        return cls(int(character) or None, Kind(kind) if kind else None, int(before) or None)

    def route(self, campaign: Campaign) -> str:
        return route("log", campaign.id, self.character or 0, self.kind or "", self.before or 0)


def log_card(viewer: Viewer, search: Search, entries: Sequence[Entry]) -> Card:
    """Show as many of `entries` as fit, with a button if any are left."""
    campaign, renderer = viewer.seen, viewer.renderer(viewer.campaign.game)
    lines = paginate(_line(entry, viewer) for entry in entries[:PAGE_ENTRIES])[0]
    buttons = []
    if search.before:
        buttons.append(Button(renderer("button-log-newest"), replace(search, before=None).route(campaign)))
    if len(entries) > len(lines):
        older = replace(search, before=entries[len(lines) - 1].number)
        buttons.append(Button(renderer("button-log-older"), older.route(campaign), prominent=True))
    member, plain = campaign.members.get(search.character or 0), replace(renderer, plain=True)
    title = [
        renderer("log-title"),
        plain.say(member.character.who) if member else "",
        plain.say(Term("entry", search.kind.value)) if search.kind else "",
    ]
    return Card(
        "\n".join(lines) or renderer("log-empty"),
        title=" · ".join(filter(None, title)),
        rows=[buttons] if buttons else [],
    )


def _line(entry: Entry, viewer: Viewer) -> str:
    campaign, renderer = viewer.campaign, viewer.renderer(entry.game)
    number, *remarks = footer(entry, campaign, renderer).split(" · ")
    if entry.message_id:
        link = f"https://discord.com/channels/{campaign.guild_id}/{entry.channel_id}/{entry.message_id}"
        number = f"[{number}]({link})"
    if not viewer.may_read(entry):
        text = secret_roll_line(entry, campaign, renderer)
    else:
        text = _roll_summary(entry, renderer) if entry.kind is Kind.ROLL else headline(entry, renderer)
    lock = "" if entry.secrecy is Secrecy.OPEN else "🔒 "
    return " · ".join([f"**{number}** {lock}{text}", *(f"*{remark}*" for remark in remarks)])


def _roll_summary(entry: Entry, renderer: Renderer) -> str:
    """Summarise a roll. If it is too long, drop its breakdowns and comments but keep its totals."""
    lines = [part for line in renderer.post_lines(entry.lines) for part in line.splitlines()]
    if discord_length(" · ".join(lines)) > _ROLL_LENGTH:
        lines = [
            f"… {total[0]}" if (total := _TOTAL.search(line)) else line
            for line in lines
            if _TOTAL.search(line) or discord_length(line) <= _ROLL_LENGTH
        ]
    shown, *rest = paginate(lines, _TOTALS_LENGTH)
    return " · ".join([*shown, "…"] if rest else shown) or headline(entry, renderer)
