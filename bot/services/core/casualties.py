"""Tell people who was hurt by automatic turns, and whose character has fallen."""

from collections.abc import Iterator
from typing import Any

from bot.secrecy import fog
from bot.secrecy.channels import audience_of, channel_of
from bot.services.core.deadlines import responsible_users
from bot.services.core.draft import CampaignDraft
from bot.services.core.posting import MOST_PINGS, PendingPost, notice_post
from bot.storage.model.records import Campaign, Entry, Secrecy
from bot.storage.queries.saving import differences
from bot.views.characters import status
from bot.views.entries import WHO_IS_HURT
from rules.engine.events import TurnPlayed
from rules.text.phrases import Phrase, say

_ENTRIES_SEARCHED = 50


def announce_the_hurt(draft: CampaignDraft) -> None:
    """Close a post of automatic turns with who is worse off than before them."""
    scene = draft.scene
    if not any(isinstance(event, TurnPlayed) and not scene[event.who.id].hidden for event in scene.events):
        return
    after = draft.campaign
    unseen = draft.public.unknown | fog.out_of_sight(after)
    hurt = [
        _describe(new.character, after)
        for number, old, new in differences(draft.start.members, after.members)
        if old and new and number not in unseen
        if _health(new.character, after) < _health(old.character, after)
        or _has_fallen(old.character, new.character, after)
    ]
    draft.announce(WHO_IS_HURT, who=tuple(hurt))


def users_of_the_fallen(draft: CampaignDraft, entry: Entry, after: Campaign) -> list[int]:
    """List the players, away or not, and the delegates whose characters this entry has downed or killed."""
    fallen = [character.id for character in _fallen(draft, entry, after)]
    users = [*(after.members[number].owner for number in fallen), *responsible_users(after, fallen)]
    return [user for user in dict.fromkeys(users) if user and user != draft.caller.user][:MOST_PINGS]


def fall_notices(draft: CampaignDraft, entry: Entry, after: Campaign) -> Iterator[PendingPost]:
    """Yield the notice of a fall, for an entry that has no post to carry the ping."""
    if users := users_of_the_fallen(draft, entry, after):
        fallen = tuple(_describe(character, after) for character in _fallen(draft, entry, after))
        yield notice_post(entry.channel_id, say("fallen", who=fallen), users)


def _fallen(draft: CampaignDraft, entry: Entry, after: Campaign) -> list[Any]:
    # A ping would tell the channel how a secret roll fell.
    if entry.secrecy in (Secrecy.PRIVATE, Secrecy.BLIND):
        return []
    return [
        new.character
        for number, old, new in differences(draft.start.members, after.members)
        if old and new and new.owner and not (new.character.npc or new.character.hidden)
        if _has_fallen(old.character, new.character, after)
        if _may_mention(draft, after, entry.channel_id, number)
    ]


def _may_mention(draft: CampaignDraft, after: Campaign, channel: int, character: int) -> bool:
    """Return whether a mention is safe. It would add a player to a private thread that they are not in."""
    audience, caller = audience_of(after, channel), draft.caller
    if not audience.private or audience.parent or (caller.channel == channel and not caller.parent):
        return True
    if channel_of(after, character) == channel:
        return True
    owner = after.members[character].owner
    recent = draft.context.store.journal(after.id).page(_ENTRIES_SEARCHED, character=character)
    return any(entry.user_id == owner and entry.channel_id == channel for entry in recent)


def _has_fallen(old: Any, new: Any, campaign: Campaign) -> bool:
    is_down = campaign.game.is_down
    return bool((is_down(new) and not is_down(old)) or (new.dead and not old.dead))


def _health(character: Any, campaign: Campaign) -> int:
    return campaign.game.health(character, campaign.settings).counting_down().current


def _describe(character: Any, campaign: Campaign) -> Phrase:
    state = tuple(status(character, campaign, sees_secrets=False))
    return say("casualty", who=character.who, state=state)
