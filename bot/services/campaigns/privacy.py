"""/privacy: what is stored about the caller, on every server, and removing it."""

from dataclasses import replace
from functools import partial

from bot.services.core import CallContext, Caller, PendingPost, Reply, ServiceRunner, stage
from bot.storage import personal
from bot.storage.model.records import PostKind
from bot.text.cards import Button, Card, Tone, paginate, route
from bot.text.renderer import Renderer
from rules.text.phrases import Phrase, say

_MOST_NAMES, _CARD_LENGTH = 10, 3500


async def show(runner: ServiceRunner, caller: Caller) -> Reply:
    renderer = Renderer(caller.language)
    lines = [*await _stored_lines(runner, caller, renderer), renderer("privacy-more")]
    pages = paginate(lines, _CARD_LENGTH)
    return Reply(private=[Card("\n".join(page), title=renderer("privacy-title")) for page in pages])


def ask(context: CallContext) -> Reply:
    renderer = context.renderer
    agree = Button(renderer("button-forget"), route("forget"))
    return Reply(private=[Card(renderer("privacy-warning"), tone=Tone.CRITICAL, rows=[[agree]])])


async def forget(runner: ServiceRunner, caller: Caller) -> Reply:
    """Remove the caller's data. The journal comes first, so that a second try finds what a crash has left."""
    database, user = runner.database, caller.user
    for there in await _callers_in_campaigns(runner, caller):
        if (campaign := await runner.query(there, lambda context: context.campaign)) is None:
            continue
        clear = partial(
            personal.clear_journal_page,
            campaign_id=campaign.id,
            user=user,
            their_characters=[number for number, member in campaign.members.items() if member.owner == user],
        )
        for first in range(1, campaign.last_entry + 1, personal.PAGE):
            await database.write(partial(clear, first=first))
        await runner.change(there, _leave)
        await database.write(partial(personal.clear_unsent_posts, campaign_id=campaign.id, user=user))
    await database.write(partial(personal.delete_macros, user=user))
    return Reply(private=[Card(Renderer(caller.language)("privacy-forgotten"))], in_place=True)


async def _callers_in_campaigns(runner: ServiceRunner, caller: Caller) -> list[Caller]:
    found = await runner.database.read(partial(personal.campaigns_of, user=caller.user, guild=caller.guild))
    return [replace(caller, guild=guild, campaign=campaign) for guild, campaign in found]


async def _stored_lines(runner: ServiceRunner, caller: Caller, renderer: Renderer) -> list[str]:
    macros = await runner.database.read(partial(personal.macro_names, user=caller.user))
    phrases = [say("privacy-macros", count=len(macros), names=tuple(macros[:_MOST_NAMES]))] if macros else []
    for there in await _callers_in_campaigns(runner, caller):
        phrases += await runner.query(there, _describe_campaign)
    return [renderer.say(phrase) for phrase in phrases or [say("privacy-nothing")]]


def _describe_campaign(context: CallContext) -> list[Phrase]:
    if (campaign := context.campaign) is None:
        return []
    user = context.caller.user
    owned = [member.character for member in campaign.members.values() if member.owner == user]
    names = tuple(character.name for character in owned if context.is_gm or not character.hidden)
    counts = {
        "privacy-notes": sum(bool(character.notes) for character in owned),
        "privacy-entries": personal.count_entries(context.store, campaign.id, user),
    }
    facts = [say("privacy-gm")] if context.is_gm else []
    if names:
        facts.append(say("privacy-characters", count=len(names), names=names[:_MOST_NAMES]))
    facts += [say(key, count=count) for key, count in counts.items() if count]
    facts += [
        say("privacy-records", part=part, count=len(numbers))
        for part, numbers in personal.own_records(campaign, user).items()
    ]
    return [say("privacy-campaign", name=campaign.name), *facts] if facts else []


def _leave(context: CallContext) -> Reply:
    campaign = context.require_campaign()
    if (cleared := personal.without_person(campaign, context.caller.user)) != campaign:
        stage(context, cleared, [PendingPost(PostKind.TRACKER, channel) for channel in cleared.fights])
    return Reply()
