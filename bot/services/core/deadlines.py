"""Whom a campaign is waiting for, and until when in real time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from bot.secrecy.viewer import Viewer
from bot.services.core.settings import ANSWER_HOURS, QUIET_HOURS, REMINDER_HOURS, SKIP_HOURS, UTC_OFFSET
from bot.storage.model.records import Campaign, OpenQuestion
from rules.core.character import DAY, HOUR, Stage
from rules.core.fight import Fight
from rules.core.orders import Choices
from rules.engine import requests


@dataclass(frozen=True, order=True)
class Deadline:
    due: float
    # Ties sort by kind, so that nobody is reminded of what has just lapsed.
    kind: Literal["back", "lapse", "pass-turn", "remind-answer", "remind-turn"]
    subject: int  # a user, a question, or a fight's channel
    quiet: bool = False  # it pings nobody, so quiet hours do not delay it


def characters_up(campaign: Campaign, fight: Fight) -> list[Any]:
    members = (campaign.members[number].character for number in fight.members)
    return [member for member in members if member.fighter and member.fighter.stage is Stage.ACTING]


def responsible_users(campaign: Campaign, characters: Iterable[int]) -> list[int]:
    """List the users who answer for these characters: players or their delegates, or else the GMs."""
    people: list[int] = []
    for member in map(campaign.members.get, characters):
        people += [member.owner] if member and member.owner and not member.character.npc else campaign.gms
    delegates = (campaign.absences[user].delegate if user in campaign.absences else user for user in people)
    return list(dict.fromkeys(filter(None, delegates)))


def openly_up(campaign: Campaign, channel: int) -> list[Any]:
    """List the characters who are up in a channel's fight, and whom its readers know."""
    public = Viewer.public(campaign, channel)
    return [up for up in characters_up(campaign, campaign.fights[channel].fight) if public.knows(up.id)]


def posted_question(campaign: Campaign, number: int) -> OpenQuestion | None:
    """Return a question as its channel's readers see it, if it is open and they do."""
    asked = campaign.questions.get(number)
    return asked and Viewer.public(campaign, asked.channel).question(asked)


def next_deadline(campaign: Campaign) -> Deadline | None:
    waits = not campaign.closed and (campaign.fights or campaign.questions or campaign.absences)
    return min(_deadlines(campaign), default=None) if waits else None


def _deadlines(campaign: Campaign) -> Iterator[Deadline]:
    settings = campaign.settings
    for user, absence in campaign.absences.items():
        yield Deadline(absence.until, "back", user, quiet=True)
    remind, skip, lapse = (setting.of(settings) for setting in (REMINDER_HOURS, SKIP_HOURS, ANSWER_HOURS))
    for channel, record in campaign.fights.items() if remind or skip else ():
        up = openly_up(campaign, channel)
        if remind and up and not record.reminded:
            yield Deadline(_due_after(record.since, remind, settings), "remind-turn", channel)
        # Timers skip no NPC and play no unattended round, so that real time alone harms no character.
        player_is_up = any(not character.npc for character in up)
        if skip and player_is_up and record.fight.round <= record.attended_round:
            yield Deadline(_due_after(record.since, skip, settings), "pass-turn", channel)
    for number, asked in campaign.questions.items():
        if not posted_question(campaign, number):
            continue
        if remind and not asked.reminded:
            yield Deadline(_due_after(asked.since, remind, settings), "remind-answer", number)
        if asked.question.kind == requests.QUESTION:
            yield from _request_deadlines(campaign, number, asked)
        elif lapse and asked.question.lapses:
            yield Deadline(_due_after(asked.since, lapse, settings), "lapse", number)


def _request_deadlines(campaign: Campaign, number: int, asked: OpenQuestion) -> Iterator[Deadline]:
    if not responsible_users(campaign, [asked.question.asked_of]):
        yield Deadline(asked.since, "lapse", number, quiet=True)
    if within := asked.question.data.get("within"):
        yield Deadline(outside_quiet_hours(asked.since + within, campaign.settings), "lapse", number)


def _due_after(since: float, hours: int, settings: Choices) -> float:
    return outside_quiet_hours(since + hours * HOUR, settings)


def outside_quiet_hours(moment: float, settings: Choices) -> float:
    """Postpone a moment to the end of the quiet hours, if it falls within them."""
    if not (quiet := QUIET_HOURS.of(settings)):
        return moment
    start, end = (int(hour) * HOUR for hour in quiet.split("-"))
    into, length = (moment + UTC_OFFSET.of(settings) * HOUR - start) % DAY, (end - start) % DAY
    return moment + length - into if into < length else moment
