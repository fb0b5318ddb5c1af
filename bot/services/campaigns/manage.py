"""/campaign: creating one, and managing its GMs and channels."""

from dataclasses import replace

from bot.secrecy.channels import with_audience
from bot.services.campaigns.game_files import Upload, note_failures
from bot.services.core import CallContext, CampaignDraft, NamedChannel, Reply, record, stage
from bot.services.core.dice_keys import with_new_keys
from bot.storage.model.records import Campaign, Kind, Secrecy
from bot.text.terms import channel_mention, user_mention
from bot.views.fairness import commitments
from rules.registry import UPLOADED
from rules.text.markdown import one_line
from rules.text.names import fold, unknown_name_refusal
from rules.text.phrases import Markup, Refusal, Term

MAX_NAME = 80
_MOST_GMS, _MOST_CHANNELS = 20, 50


def require_file_if_uploaded(system: str, *, attached: bool) -> None:
    if system == UPLOADED and not attached:
        raise Refusal("rules-file-needed")
    if system != UPLOADED and attached:
        raise Refusal("rules-file-not-wanted", game=Term("system", system))


def create(
    context: CallContext, name: str, system: str, language: str | None, upload: Upload | None = None
) -> Reply:
    """Start a campaign. `upload` is the game's file, whether a GM's own or a ready one."""
    caller, system = context.caller, upload.game.id if upload else system
    name = checked_name(name)
    require_can_create(context)
    release_channel(context, context.campaign, caller.channel)
    blank = Campaign(
        guild_id=caller.guild,
        name=name,
        system=system,
        source=upload.game.source if upload else "",
        language=language or caller.language,
        gms=(caller.user,),
        channels=frozenset({caller.channel}),
    )
    context.campaign = context.transaction.create(with_new_keys(blank))
    context.system = context.campaign.game
    draft = CampaignDraft(context, context.campaign)
    draft.announce("campaign-created", name=name, game=Term("system", system), gm=user_mention(caller.user))
    # A commitment proves something only if it was on record before the dice.
    draft.announce("keys-committed", **commitments(draft.start))
    if upload:
        note_failures(draft, upload)
    return record(draft, Kind.CAMPAIGN)


def require_can_create(context: CallContext) -> None:
    caller = context.caller
    role = context.store.servers.creator_role(caller.guild)
    if role and role not in caller.roles and not caller.manages_server:
        raise Refusal("creator-role-needed", role=Markup(f"<@&{role}>"))
    if context.campaign and not context.campaign.closed:
        raise Refusal("campaign-already-here", name=context.campaign.name)


def checked_name(text: str) -> str:
    name = one_line(text)
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal("name-length", limit=MAX_NAME)
    return name


def change_gm(context: CallContext, user: int, *, remove: bool) -> Reply:
    campaign = _require_gm_or_manager(context)
    with_user = dict.fromkeys((*campaign.gms, user))
    gms = tuple(gm for gm in with_user if not (remove and gm == user))
    if gms == campaign.gms:
        raise Refusal("nothing-changed")
    if not 0 < len(gms) <= _MOST_GMS:
        raise Refusal("gm-count", limit=_MOST_GMS)
    draft = CampaignDraft(context, campaign)
    draft.update(gms=gms)
    draft.announce("gm-changed", user=user_mention(user), removed=remove)
    return record(draft, Kind.CAMPAIGN)


def link(context: CallContext, place: NamedChannel, *, remove: bool, is_category: bool = False) -> Reply:
    draft = CampaignDraft.of_gm(context)
    # One that an earlier release linked can still be removed.
    if is_category and not remove:
        raise Refusal("channel-is-category", channel=channel_mention(place.channel))
    linked = draft.start.channels
    channels = linked - {place.channel} if remove else linked | {place.channel}
    if channels == linked:
        raise Refusal("nothing-changed")
    if not 0 < len(channels) <= _MOST_CHANNELS:
        raise Refusal("channel-count", limit=_MOST_CHANNELS)
    if remove and place.channel in draft.start.fights:
        raise Refusal("channel-has-fight")
    if not remove:
        release_channel(context, require_free(context, place), place.channel)
    draft.update(channels=channels)
    draft.announce("channel-linked", channel=channel_mention(place.channel), removed=remove)
    # Those who cannot view the channel are not told that the campaign has it.
    audience = with_audience(draft.start, place.channel, context.caller.access).audiences.get(place.channel)
    secret = audience is not None and audience.private and place.channel != draft.channel
    return record(draft, Kind.CAMPAIGN, secrecy=Secrecy.HIDDEN if secret else Secrecy.OPEN)


def require_free(context: CallContext, place: NamedChannel) -> Campaign | None:
    """Refuse unless the caller may post there and no other open campaign has it. Return its campaign."""
    if not place.caller_may_post:
        raise Refusal("cannot-post-there", channel=channel_mention(place.channel))
    holder = context.store.campaign_at(context.caller.guild, *filter(None, (place.channel, place.parent)))
    if holder and not holder.closed and holder.id != context.require_campaign().id:
        raise Refusal("channel-taken", channel=channel_mention(place.channel))
    return holder


def close(context: CallContext) -> Reply:
    _require_gm_or_manager(context)
    draft = CampaignDraft(context)
    draft.update(closed=True)
    draft.announce("campaign-closed", name=draft.start.name)
    return record(draft, Kind.CAMPAIGN)


def reopen(context: CallContext, name: str | None) -> Reply:
    """Reopen a closed campaign in this channel: the one that was here, or any of the caller's by name."""
    here, caller = context.campaign, context.caller
    if here and not here.closed:
        raise Refusal("campaign-already-here", name=here.name)
    if name:
        closed = reopenable(context)
        if fold(name) not in closed:
            raise unknown_name_refusal("campaign", name, {key: title for key, (_, title) in closed.items()})
        context.campaign = context.store.campaign(caller.guild, closed[fold(name)][0])
    campaign = _require_gm_or_manager(context)
    context.system = campaign.game
    if here and here.id != campaign.id:
        release_channel(context, here, caller.channel)
    draft = CampaignDraft(context, campaign)
    draft.update(closed=False, channels=campaign.channels | {caller.channel})
    draft.announce("campaign-reopened", name=campaign.name)
    return record(draft, Kind.CAMPAIGN)


def reopenable(context: CallContext) -> dict[str, tuple[int, str]]:
    """Return ids and names by folded name. Of two campaigns with one name, the newer is kept."""
    caller = context.caller
    closed = reversed(context.store.servers.closed_campaigns(caller.guild))
    return {
        fold(name): (number, name)
        for number, name, gms in closed
        if caller.manages_server or caller.user in gms
    }


def set_creator_role(context: CallContext, role: int | None) -> Reply:
    if not context.caller.manages_server:
        raise Refusal("manage-server-only")
    # The role @everyone has its server's id, and no member lists it.
    role = None if role == context.caller.guild else role
    context.transaction.servers.set_creator_role(context.caller.guild, role)
    return context.private_reply("creator-role-set", role=Markup(f"<@&{role}>") if role else None)


def _require_gm_or_manager(context: CallContext) -> Campaign:
    return context.require_campaign() if context.caller.manages_server else context.require_gm()


def release_channel(context: CallContext, holder: Campaign | None, channel: int) -> None:
    """Take a channel from a closed campaign, which keeps its channels until another one needs them."""
    if holder and holder.closed and channel in holder.channels:
        stage(context, replace(holder, channels=holder.channels - {channel}))
