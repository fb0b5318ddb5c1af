"""/bag: show, add, move and use items."""

from typing import Any

from bot.secrecy.catalogue import known_catalogue
from bot.services.actions.perform import carry_out
from bot.services.core import CallContext, CampaignDraft, Reply, Roster, record
from bot.services.edits import approval
from bot.services.edits.applying import SheetEdit
from bot.services.edits.new_things import announce_written_in
from bot.services.edits.saving import save
from bot.storage.model.records import Kind
from bot.text.cards import Card, Picked
from bot.views.belongings import PICK, bag_card, take_rows
from rules.core.annotations import MAX_NAME, Within
from rules.core.orders import NOBODY
from rules.core.scene_state import PARTY
from rules.core.things.belongings import MAX_COUNT, MAX_WEIGHT
from rules.core.things.catalogue import Catalogue
from rules.engine.inventory import belongings
from rules.engine.inventory.actions import TAKE, bag_order
from rules.engine.inventory.plain_things import complete_plain_things
from rules.engine.inventory.rewards import create_items
from rules.sheets.lines.splitting import split_count
from rules.sheets.scalars import read_scalar
from rules.sheets.schema import Number, Text
from rules.text.phrases import Refusal

_COUNT, _WEIGHT = Number(Within(1, MAX_COUNT)), Number(Within(0, MAX_WEIGHT), fractional=True)


def show(context: CallContext, name: str | None) -> Reply:
    roster = context.roster(with_archived=bool(name) and context.is_gm)
    character = roster.one(name) if name else roster.active()
    return Reply(private=[bag_card(character, context.seen_campaign(), context.renderer)])


def show_page(context: CallContext, holder: int, page: int) -> Reply:
    campaign = context.seen_campaign()
    character = member.character if (member := campaign.members.get(holder)) else None
    return Reply(private=[bag_card(character, campaign, context.renderer, page)], in_place=True)


def add(context: CallContext, item: str, count: int | None, weight: float | None, actor: str | None) -> Reply:
    draft, catalogue = CampaignDraft(context), known_catalogue(context.viewer)
    scene, owner = draft.scene, _owned_character(draft.roster(), actor)
    if count is None:
        item, count = name_and_count(catalogue, item)
    each = None if weight is None else float(read_scalar(_WEIGHT, f"{weight:.3f}"))
    complete_plain_things(scene, owner.id)
    held = belongings.inventory_of(scene, owner.id).lots
    things = create_items(scene, catalogue, held, item_name(item), count, each)
    belongings.add(scene, owner.id, things)
    if approval.is_needed(draft, edits := [SheetEdit(scene[owner.id], owner)]):
        return save(CampaignDraft(context), edits)
    draft.announce_of(owner, "bag-added", who=owner.who, things=belongings.describe_items(scene, things))
    announce_written_in(draft, edits[0])
    return record(draft, Kind.SHEET, involved=[owner.id])


def name_and_count(catalogue: Catalogue, text: str) -> tuple[str, int]:
    """Split a count from a thing's name, as in «Верёвка ×2» and «30 патронов 9мм»."""
    name, count = catalogue.split_count(text.strip())
    if catalogue.find(name):
        return name, count or 1
    name, typed = split_count(text)
    return name, int(read_scalar(_COUNT, typed or 1))


def move_or_use(
    context: CallContext, action: str, item: str, count: int, actor: str | None, target: str | None = None
) -> Reply:
    """Give, drop, take, use, put on or take off an item."""
    draft = CampaignDraft(context)
    roster = draft.roster()
    receiver = roster.one(target).id if target else NOBODY
    holder = roster.actor(actor)
    return carry_out(draft, Kind.ACT, [bag_order(action, holder.id, item, count, receiver)])


def take_picked(context: CallContext, picked: Picked) -> Reply:
    """Take the whole stack of the picked item, or one if it does not stack."""
    draft = CampaignDraft(context)
    actor, pile = draft.roster().actor(None), belongings.inventory_of(draft.scene, PARTY)
    entries = belongings.name_lots(draft.game, pile.lots)
    counts = {thing.key: thing.lot.count if thing.lot.stacks else 1 for thing in entries}
    counts[belongings.MONEY_KEY] = pile.money
    key = next(iter(picked.values), "").removeprefix(PICK)
    if not counts.get(key):
        raise Refusal("bag-already-taken")
    return carry_out(draft, Kind.ACT, [bag_order(TAKE, actor.id, key, counts[key])])


def menu_page(context: CallContext, start: int, *, in_place: bool) -> Reply:
    """Show a later page privately, so that the post's menu stays the same for everyone else."""
    renderer = context.renderer
    rows = take_rows(context.seen_campaign(), renderer, private=True, start=start)
    text = renderer("bag-pile" if rows else "bag-already-taken")
    return Reply(private=[Card(text, rows=rows)], in_place=in_place)


def item_name(text: str) -> str:
    """Normalise an item's name as a sheet would."""
    return str(read_scalar(Text(Within(1, MAX_NAME)), text))


def _owned_character(roster: Roster, name: str | None) -> Any:
    """Find a character whom the caller owns. A delegate may not write on a sheet."""
    if not roster.owns(character := roster.actor(name)):
        raise Refusal("not-your-character", who=character.who)
    return character
