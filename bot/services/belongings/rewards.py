"""/gm loot and /gm award."""

from bot.services.belongings.bag import item_name, name_and_count
from bot.services.core import CallContext, CampaignDraft, Reply, is_group, record
from bot.storage.model.records import Kind
from rules.engine.inventory import rewards
from rules.text.phrases import Refusal, say


def loot(context: CallContext, target: str) -> Reply:
    """Loot NPCs. Of a group, only those who are down; a player's character, only if named and dead."""
    draft = CampaignDraft.of_gm(context)
    found = draft.roster().many(target)
    if "*" in target:
        found = [character for character in found if character.npc] or found
    if living := [character for character in found if not (character.npc or character.dead)]:
        raise Refusal("bag-loot-npcs-only", who=living[0].who)
    standing = tuple(character.who for character in found if not draft.game.is_down(character))
    if standing and is_group(target) and not draft.roster().named(target):
        if not (found := list(filter(draft.game.is_down, found))):
            raise Refusal("loot-nobody-down", who=standing)
        draft.scene.note(say("loot-left-out", who=standing))
    rewards.loot(draft.scene, [character.id for character in found])
    return record(draft, Kind.GM, involved=[character.id for character in found])


def award(
    context: CallContext, who: str, xp: int, money: int, item: str | None, count: int | None, *, split: bool
) -> Reply:
    """Award experience, money or an item. A bare `*` means the party, so that NPCs take no share."""
    draft = CampaignDraft.of_gm(context)
    if count is not None and not (item and count):
        raise Refusal("bag-award-count")
    if not (xp or money or item):
        raise Refusal("bag-award-empty")
    found = draft.roster().party(who)
    if item and count is None:
        item, count = name_and_count(draft.start.catalogue, item)
    name = item_name(item) if item else None
    ids = [character.id for character in found]
    rewards.award(
        draft.scene,
        ids,
        xp=xp,
        money=money,
        item=name,
        count=count or 1,
        split=split,
        catalogue=draft.start.catalogue,
    )
    return record(draft, Kind.GM, involved=ids)
