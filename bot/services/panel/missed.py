"""Summarise what has happened since a user last acted or looked."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice, takewhile

from bot.services.core import CallContext
from bot.services.journal.log import readable_entries
from bot.storage.model.records import Entry, Kind
from bot.text.cards import paginate
from bot.text.renderer import Renderer
from bot.views.log import Search
from rules.engine.autoplay import TurnIdled
from rules.engine.events import FightStarted, RoundBegan, TurnEnded, TurnPassed
from rules.secrecy.lines import characters_named
from rules.text.phrases import Secret, event_key_and_fields

_ENTRIES, _LINES_OF_AN_ENTRY, _SHOWN, _LENGTH = 30, 400, 5, 260
# The panel itself says whose turn it is.
_TURN_EVENTS = {
    event_key_and_fields(event)[0] for event in (FightStarted, RoundBegan, TurnEnded, TurnPassed, TurnIdled)
}


@dataclass(frozen=True)
class Missed:
    lines: list[str]
    more: bool  # the log has the rest


@dataclass
class _Episode:
    people: set[int]
    lines: list[str]


def summarise_missed(context: CallContext, since: int, theirs: Collection[int]) -> Missed:
    """Summarise the latest events of the user's characters, then the latest of the others."""
    user = context.caller.user
    newest = list(islice(readable_entries(context, Search(), after=since), _ENTRIES))
    entries = list(takewhile(lambda entry: entry.user_id != user, newest))
    # No post tells a GM what befell an unknown NPC, so that comes first, even if they have acted since.
    concealed = context.viewer.anyone_here.unknown if context.is_gm else frozenset()
    earlier = [
        entry
        for entry in newest[len(entries) :]
        if entry.user_id != user and concealed.intersection(entry.involved)
    ]
    episodes = [
        episode
        for entry in reversed(entries + earlier)
        if entry.kind not in (Kind.CAMPAIGN, Kind.SHEET) and not entry.undone_by
        if context.viewer.may_read(entry)
        for episode in _split_episodes(entry, context.entry_renderer(entry))
    ]
    unseen = [episode for episode in episodes if episode.people & concealed][-_SHOWN:]
    own = [episode for episode in episodes if not episode.people.isdisjoint(theirs)][-_SHOWN:]
    rest = [episode for episode in episodes if episode.people.isdisjoint(theirs)]
    chosen = own + rest[max(0, len(rest) + len(own) - _SHOWN) :]
    chosen = [episode for episode in unseen if episode not in chosen] + chosen
    shown = [paginate(episode.lines, _LENGTH) for episode in chosen]
    cut = len(shown) < len(episodes) or len(entries) == _ENTRIES or any(len(parts) > 1 for parts in shown)
    return Missed([" · ".join(parts[0] + ["…"] * (len(parts) > 1)) for parts in shown], more=cut)


def _split_episodes(entry: Entry, renderer: Renderer) -> list[_Episode]:
    """Split an entry, which may hold a whole side's turn, at each line that names someone new."""
    episodes: list[_Episode] = []
    for line in entry.lines[:_LINES_OF_AN_ENTRY]:
        if (line.value if isinstance(line, Secret) else line).key in _TURN_EVENTS:
            continue
        text = "\n".join(renderer.post_lines([line]))
        parts = [part.removesuffix(".") for part in text.splitlines() if part and not part.startswith("> ")]
        if not parts:
            continue
        people = {who.id for who in characters_named(line)}
        known = episodes[-1].people if episodes else set()
        if episodes and people <= known and not (len(people) > 1 and people == known):
            episodes[-1].lines += parts
        else:
            episodes.append(_Episode(people, parts))
    return episodes
