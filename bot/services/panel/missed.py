"""Summarise what has happened since a user last looked at the panel."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import dropwhile, islice

from bot.services.core import CallContext, Reply
from bot.services.core.absences import AWAY_TURN
from bot.services.journal.log import readable_entries
from bot.services.panel.state import Control, PanelState
from bot.storage.model.records import Entry, Kind
from bot.text.cards import Button, Card, discord_length, paginate
from bot.text.renderer import Renderer
from bot.views.entries import WHO_IS_HURT
from bot.views.log import Search
from rules.engine.autoplay import TurnIdled
from rules.engine.events import FightStarted, RoundBegan, TurnEnded, TurnPassed
from rules.secrecy.lines import characters_named
from rules.text.phrases import Line, Secret, event_key_and_fields

_ENTRIES, _LINES_OF_AN_ENTRY = 200, 400
_OTHERS_SHOWN, _LENGTH, _TOTAL_LENGTH = 5, 260, 1400
# The panel itself says whose turn it is, and who is hurt.
_TURN_EVENTS = {
    event_key_and_fields(event)[0] for event in (FightStarted, RoundBegan, TurnEnded, TurnPassed, TurnIdled)
} | {WHO_IS_HURT}


@dataclass(frozen=True)
class Missed:
    lines: list[str]
    more: bool  # there is more than these lines tell


@dataclass(eq=False)
class _Episode:
    people: set[int]
    lines: list[str]


def summarise_missed(context: CallContext, since: int, theirs: Collection[int]) -> Missed:
    """Summarise the latest events of the user's characters, then the latest of the others."""
    episodes, has_older = _episodes_since(context, since)
    # No post tells a GM what befell an unknown NPC, so that comes first.
    concealed = context.viewer.anyone_here.unknown if context.is_gm else frozenset()
    unseen = [episode for episode in episodes if episode.people & concealed][-_OTHERS_SHOWN:]
    known = [episode for episode in episodes if episode not in unseen]
    own = [episode for episode in known if not episode.people.isdisjoint(theirs)]
    rest = [episode for episode in known if episode.people.isdisjoint(theirs)][-_OTHERS_SHOWN:]
    lines: list[str] = []
    room, cut = _TOTAL_LENGTH, has_older
    for group in (unseen, own, rest):
        shown: list[str] = []
        for episode in reversed(group):
            first, *further = paginate(episode.lines, _LENGTH)
            line = " · ".join(first + ["…"] * bool(further))
            if (room := room - discord_length(line) - 1) < 0:
                break
            shown.insert(0, line)
            cut |= bool(further)
        lines += shown
    return Missed(lines, more=cut or len(lines) < len(episodes))


def show_all(context: CallContext, state: PanelState, page: int) -> Reply:
    """Show a page of all that the panel could only summarise, oldest first."""
    renderer, (episodes, has_older) = context.renderer, _episodes_since(context, state.since)
    lines = [renderer("missed-older")] if has_older else []
    lines += [" · ".join(part) for episode in episodes for part in paginate(episode.lines)]
    pages = paginate(lines)
    page = min(page, len(pages) - 1)
    further = [Button(renderer("button-further"), state.route(Control.LOG, page + 1))]
    text = "\n".join([renderer("panel-missed"), *pages[page]])
    return Reply(private=[Card(text, rows=[further] if page + 1 < len(pages) else [])], in_place=page > 0)


def _episodes_since(context: CallContext, since: int) -> tuple[list[_Episode], bool]:
    """List what the user has missed, oldest first, and tell whether still older entries were left unread."""
    entries = list(islice(readable_entries(context, Search(), after=since), _ENTRIES + 1))
    episodes = [
        episode
        for entry in reversed(entries[:_ENTRIES])
        if entry.kind not in (Kind.CAMPAIGN, Kind.SHEET) and not entry.undone_by
        if context.viewer.may_read(entry)
        for episode in _split_episodes(_news_in(entry, context.caller.user), context.entry_renderer(entry))
    ]
    return episodes, len(entries) > _ENTRIES


def _news_in(entry: Entry, user: int) -> Iterable[Line]:
    """Return an entry's lines. Of the user's own, only the turns then played for the absent are news."""
    lines = entry.lines[:_LINES_OF_AN_ENTRY]
    return dropwhile(lambda line: _key_of(line) != AWAY_TURN, lines) if entry.user_id == user else lines


def _key_of(line: Line) -> str:
    return (line.value if isinstance(line, Secret) else line).key


def _split_episodes(lines: Iterable[Line], renderer: Renderer) -> list[_Episode]:
    """Split an entry, which may hold a whole side's turn, at each line that names someone new or a pair."""
    episodes: list[_Episode] = []
    for line in lines:
        if _key_of(line) in _TURN_EVENTS:
            continue
        text = "\n".join(renderer.post_lines([line]))
        parts = [part.removesuffix(".") for part in text.splitlines() if part and not part.startswith("> ")]
        if not parts:
            continue
        people = {who.id for who in characters_named(line)}
        known = episodes[-1].people if episodes else set()
        if episodes and people <= known and len(people) <= 1 and _key_of(line) != AWAY_TURN:
            episodes[-1].lines += parts
        else:
            episodes.append(_Episode(people, parts))
    return episodes
