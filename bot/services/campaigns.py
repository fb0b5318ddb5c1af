"""/campaign: founding one, its GMs and its channels."""

from dataclasses import replace

from bot.services.calls import Place, Reply
from bot.services.keys import with_new_keys
from bot.services.recording import record, stage
from bot.services.sitting import Sitting
from bot.services.visit import Visit
from bot.storage import servers
from bot.storage.records import Campaign, Kind
from bot.text.terms import channel_mention, user_mention
from bot.views.fairness import commitments
from rules.core.markdown import one_line
from rules.core.names import fold, unknown
from rules.core.phrases import Markup, Refusal, Term

MAX_NAME = 80
_MOST_GMS, _MOST_CHANNELS = 20, 50


def create(visit: Visit, name: str, system: str, language: str | None) -> Reply:
    caller = visit.caller
    blank = Campaign(
        guild_id=caller.guild, name=checked_name(name), system=system, language=language or caller.language
    )
    sitting = Sitting(visit, found(visit, blank))
    sitting.announce(
        "campaign-created", name=blank.name, game=Term("system", system), gm=user_mention(caller.user)
    )
    # A commitment proves something only if it was on record before the dice.
    sitting.announce("keys-committed", **commitments(sitting.start))
    return record(sitting, Kind.CAMPAIGN)


def found(visit: Visit, campaign: Campaign) -> Campaign:
    """Store a campaign in this channel, with new keys and the caller as its only GM. Refuse before this."""
    require_founder(visit)
    caller = visit.caller
    release_channel(visit, visit.campaign, caller.channel)
    homed = replace(campaign, guild_id=caller.guild, gms=(caller.user,), channels=frozenset({caller.channel}))
    visit.campaign = visit.transaction.create(with_new_keys(homed))
    visit.system = visit.campaign.game
    return visit.campaign


def require_founder(visit: Visit) -> None:
    caller = visit.caller
    role = servers.creator_role(visit.store.connection, caller.guild)
    if role and role not in caller.roles and not caller.manages_server:
        raise Refusal("creator-role-needed", role=Markup(f"<@&{role}>"))
    if visit.campaign and not visit.campaign.closed:
        raise Refusal("campaign-already-here", name=visit.campaign.name)


def checked_name(text: str) -> str:
    name = one_line(text)
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal("name-length", limit=MAX_NAME)
    return name


def appoint(visit: Visit, user: int, *, remove: bool) -> Reply:
    campaign = _require_keeper(visit)
    gms = (
        tuple(gm for gm in campaign.gms if gm != user)
        if remove
        else tuple(dict.fromkeys((*campaign.gms, user)))
    )
    if gms == campaign.gms:
        raise Refusal("nothing-changed")
    if not 0 < len(gms) <= _MOST_GMS:
        raise Refusal("gm-count", limit=_MOST_GMS)
    sitting = Sitting(visit, campaign)
    sitting.update(gms=gms)
    sitting.announce("gm-changed", user=user_mention(user), removed=remove)
    return record(sitting, Kind.CAMPAIGN)


def link(visit: Visit, place: Place, *, remove: bool) -> Reply:
    sitting = Sitting.of_gm(visit)
    held = sitting.start.channels
    channels = held - {place.channel} if remove else held | {place.channel}
    if channels == held:
        raise Refusal("nothing-changed")
    if not 0 < len(channels) <= _MOST_CHANNELS:
        raise Refusal("channel-count", limit=_MOST_CHANNELS)
    if remove and place.channel in sitting.start.fights:
        raise Refusal("channel-has-fight")
    if not remove:
        release_channel(visit, require_free(visit, place), place.channel)
    sitting.update(channels=channels)
    sitting.announce("channel-linked", channel=channel_mention(place.channel), removed=remove)
    return record(sitting, Kind.CAMPAIGN)


def require_free(visit: Visit, place: Place) -> Campaign | None:
    """The caller may post there, and no other open campaign lives there. Returns whichever does."""
    if not place.caller_may_post:
        raise Refusal("cannot-post-there", channel=channel_mention(place.channel))
    holder = visit.store.campaign_at(visit.caller.guild, *filter(None, (place.channel, place.parent)))
    if holder and not holder.closed and holder.id != visit.require_campaign().id:
        raise Refusal("channel-taken", channel=channel_mention(place.channel))
    return holder


def close(visit: Visit) -> Reply:
    _require_keeper(visit)
    sitting = Sitting(visit)
    sitting.update(closed=True)
    sitting.announce("campaign-closed", name=sitting.start.name)
    return record(sitting, Kind.CAMPAIGN)


def reopen(visit: Visit, name: str | None) -> Reply:
    """Bring a closed campaign back, here: the one that was here, or any of the caller's by name."""
    here, caller = visit.campaign, visit.caller
    if here and not here.closed:
        raise Refusal("campaign-already-here", name=here.name)
    if name:
        closed = reopenable(visit)
        if fold(name) not in closed:
            raise unknown("campaign", name, {key: title for key, (_, title) in closed.items()})
        visit.campaign = visit.store.campaign(caller.guild, closed[fold(name)][0])
    campaign = _require_keeper(visit)
    visit.system = campaign.game
    if here and here.id != campaign.id:
        release_channel(visit, here, caller.channel)
    sitting = Sitting(visit, campaign)
    sitting.update(closed=False, channels=campaign.channels | {caller.channel})
    sitting.announce("campaign-reopened", name=campaign.name)
    return record(sitting, Kind.CAMPAIGN)


def reopenable(visit: Visit) -> dict[str, tuple[int, str]]:
    """Ids and names by folded name. Of two with one name, the newer."""
    caller = visit.caller
    closed = reversed(servers.closed_campaigns(visit.store.connection, caller.guild))
    return {
        fold(name): (number, name)
        for number, name, gms in closed
        if caller.manages_server or caller.user in gms
    }


def restrict(visit: Visit, role: int | None) -> Reply:
    if not visit.caller.manages_server:
        raise Refusal("manage-server-only")
    # The role @everyone has its server's id, and no member lists it.
    role = None if role == visit.caller.guild else role
    servers.keep_creator_role(visit.transaction.connection, visit.caller.guild, role)
    return visit.tell("creator-role-set", role=Markup(f"<@&{role}>") if role else None)


def _require_keeper(visit: Visit) -> Campaign:
    return visit.require_campaign() if visit.caller.manages_server else visit.require_gm()


def release_channel(visit: Visit, holder: Campaign | None, channel: int) -> None:
    """A closed campaign keeps its channels, to be read there, until another one wants them."""
    if holder and holder.closed and channel in holder.channels:
        stage(visit, replace(holder, channels=holder.channels - {channel}))
