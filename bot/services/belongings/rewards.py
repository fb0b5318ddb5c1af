"""/gm loot and /gm award."""

from bot.services.belongings.bag import item_name
from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.model.records import Kind
from rules.engine.inventory import rewards
from rules.text.phrases import Refusal


def loot(context: CallContext, target: str) -> Reply:
    """A player's character is looted only when named, and dead."""
    draft = CampaignDraft.of_gm(context)
    found = draft.roster().many(target)
    if "*" in target:
        found = [one for one in found if one.npc] or found
    if living := [one for one in found if not (one.npc or one.dead)]:
        raise Refusal("bag-loot-npcs-only", who=living[0].who)
    rewards.loot(draft.scene, [one.id for one in found])
    return record(draft, Kind.GM, involved=[one.id for one in found])


def award(
    context: CallContext, who: str, xp: int, money: int, item: str | None, count: int | None, *, split: bool
) -> Reply:
    """A bare `*` is the party: NPCs would take shares of it."""
    draft = CampaignDraft.of_gm(context)
    if count is not None and not (item and count):
        raise Refusal("bag-award-count")
    if not (xp or money or item):
        raise Refusal("bag-award-empty")
    found = draft.roster().living(who)
    if who.strip() == "*":
        found = [one for one in found if not one.npc] or found
    name = item_name(item) if item else None
    ids = [one.id for one in found]
    rewards.award(draft.scene, ids, xp=xp, money=money, item=name, count=count or 1, split=split)
    return record(draft, Kind.GM, involved=ids)
