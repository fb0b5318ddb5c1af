"""/map show, and what the other commands of the map share."""

from collections.abc import Iterable
from dataclasses import replace

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.model.records import Campaign, Kind, Secrecy
from bot.text.cards import Card, Tone, paginate
from bot.views.battle_map import legend, map_drawing
from rules.core.battle_map import BattleMap
from rules.text.phrases import Refusal

_MOST_PAGES = 5


def show(context: CallContext) -> Reply:
    campaign, channel, renderer = context.require_campaign(), context.caller.channel, context.renderer
    require_map(campaign, channel)
    viewer = context.roster().active()
    lines = legend(campaign, channel, renderer, viewer.id if viewer else None)
    shown = paginate(lines)[:_MOST_PAGES]
    if left_out := len(lines) - sum(map(len, shown)):
        shown[-1].append(renderer("and-more", count=left_out))
    first, *others = (Card("\n".join(page)) for page in shown)
    drawing = map_drawing(context.store, campaign, channel, by_gm=context.is_gm, whole=True)
    return Reply(private=[replace(first, drawing=drawing), *others])


def require_map(campaign: Campaign, channel: int) -> BattleMap:
    if channel not in campaign.maps:
        raise Refusal("map-none")
    return campaign.maps[channel]


def record_map_change(draft: CampaignDraft, involved: Iterable[int] = (), *, secret: bool = False) -> Reply:
    """Record a change of the map. A GM also gets the picture, unless a tracker is about to show it."""
    context, channel = draft.context, draft.channel
    kind = Kind.GM if context.is_gm else Kind.ACT
    reply = record(draft, kind, involved=involved, secrecy=Secrecy.HIDDEN if secret else Secrecy.OPEN)
    if not context.is_gm or (reply.public and channel in draft.scene.fights):
        return reply
    if (drawing := map_drawing(context.store, draft.campaign, channel, by_gm=True, whole=True)) is None:
        return reply
    *first, last = reply.private or [Card(context.renderer("map-as-it-is"), tone=Tone.QUIET)]
    return replace(reply, private=[*first, replace(last, drawing=drawing)])
