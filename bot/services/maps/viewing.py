"""/map show, and what the other commands of the map share."""

from collections.abc import Iterable
from dataclasses import replace

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.model.records import Campaign, Kind, Secrecy
from bot.text.cards import Card, Tone, paginate
from bot.views.battle_map import legend, map_picture
from rules.core.maps.battle_map import BattleMap
from rules.engine.map.boards import board_at
from rules.engine.map.sight import waits_on
from rules.text.phrases import Refusal

_MOST_PAGES = 5


def show(context: CallContext) -> Reply:
    viewer, renderer = context.viewer, context.renderer
    require_map(viewer.campaign, viewer.channel)
    own = context.roster().active()
    lines = legend(viewer, renderer, own.id if own else None)
    shown = paginate(lines)[:_MOST_PAGES]
    if left_out := len(lines) - sum(map(len, shown)):
        shown[-1].append(renderer("and-more", count=left_out))
    first, *others = (Card("\n".join(page)) for page in shown)
    return Reply(private=[replace(first, drawing=map_picture(context.store, viewer, whole=True)), *others])


def require_map(campaign: Campaign, channel: int) -> BattleMap:
    """Return a channel's map as it stands."""
    if channel not in campaign.maps:
        raise Refusal("map-none")
    return board_at(campaign, channel)


def remove_map(draft: CampaignDraft) -> None:
    """Remove the channel's map, with everything that is stored about it."""
    scene, channel = draft.scene, draft.channel
    scene.maps.pop(channel, None)
    for records in (scene.positions, scene.explorers, scene.changed_cells):
        for key in [key for key, stored in records.items() if stored.map == channel]:
            del records[key]
    for question in list(waits_on(scene.questions.values(), channel)):
        del scene.questions[question.id]


def record_map_change(
    draft: CampaignDraft, involved: Iterable[int] = (), *, secret: bool = False, with_picture: bool = True
) -> Reply:
    """Record a change of the map. A GM also gets the picture, unless a tracker is about to show it."""
    context = draft.context
    kind = Kind.GM if context.is_gm else Kind.ACT
    reply = record(draft, kind, involved=involved, secrecy=Secrecy.HIDDEN if secret else Secrecy.OPEN)
    if not (context.is_gm and with_picture) or (reply.public and draft.channel in draft.scene.fights):
        return reply
    if (drawing := map_picture(context.store, context.viewer.of(draft.campaign), whole=True)) is None:
        return reply
    *first, last = reply.private or [Card(context.renderer("map-as-it-is"), tone=Tone.QUIET)]
    return replace(reply, private=[*first, replace(last, drawing=drawing)])
