"""The posts that make up a story, and the campaign's details that it needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from enum import StrEnum
from functools import partial

from bot.services.core import CallContext, Caller, ServiceRunner
from bot.services.core.settings import UTC_OFFSET
from bot.storage import fight_starts
from bot.text.inline_markdown import ENTRY_NUMBER


class AuthorKind(StrEnum):
    PERSON = "person"
    CHARACTER = "character"
    MECHANICS = "mechanics"


@dataclass(frozen=True)
class ChannelPost:
    message: int
    sent: datetime
    voice: AuthorKind
    author: str
    markdown: str
    attachments: tuple[str, ...] = ()  # by name only, since their links expire
    footer: str = ""  # of the bot's own post
    quotes: tuple[str, ...] = ()  # in Markdown: what it forwards or answers
    mentions: Mapping[str, str] = field(default_factory=dict)  # the names that stand for them

    @property
    def entry(self) -> str:
        """The number of the journal entry that it shows, such as `#12` or `#s1`, if any."""
        found = ENTRY_NUMBER.match(self.footer)
        return found[0] if found else ""


@dataclass(frozen=True)
class StoryContext:
    title: str
    language: str
    zone: timezone
    fights: Mapping[str, int | None]  # the entries that began one here, with their messages if known

    def begins_fight(self, post: ChannelPost) -> bool:
        """Check whether a post starts a fight. An earlier campaign here may have the same entry numbers."""
        return self.fights.get(post.entry, 0) in (None, post.message)


async def load_story_context(runner: ServiceRunner, caller: Caller) -> StoryContext:
    campaign = await runner.query(caller, CallContext.require_campaign)
    fights: dict[int, int | None] = {}
    for first in range(1, campaign.last_entry + 1, fight_starts.PAGE):
        fights |= await runner.database.read(
            partial(fight_starts.find_in_page, campaign=campaign.id, channel=caller.channel, first=first)
        )
    zone = timezone(timedelta(hours=UTC_OFFSET.of(campaign.settings)))
    labelled = {f"#{campaign.entry_numbers.label(number)}": message for number, message in fights.items()}
    return StoryContext(campaign.name, campaign.language, zone, labelled)
