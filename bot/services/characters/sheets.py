"""/sheet: show, choose, rename, hand over, archive and level up characters."""

from dataclasses import replace

from bot.services.actions.perform import carry_out
from bot.services.characters.permissions import own_character, require_owned
from bot.services.core import CallContext, CampaignDraft, Reply, record, stage
from bot.services.edits import approval
from bot.services.edits.applying import SheetEdit, make_active_character
from bot.services.edits.saving import save
from bot.storage.model.records import Kind
from bot.text.cards import Card
from bot.text.terms import user_mention
from bot.views.sheet_tabs import OVERVIEW, SheetView
from bot.views.sheets import list_card
from rules.core.orders import Order, Verb
from rules.core.things.belongings import MAX_ITEM_KINDS
from rules.sheets.editing import set_field
from rules.text.phrases import Refusal


def show(context: CallContext, name: str | None) -> Reply:
    roster = context.roster(with_archived=bool(name) and context.is_gm)
    return Reply(private=[_card(context, (roster.one(name) if name else roster.actor(None)).id, OVERVIEW, 0)])


def show_tab(context: CallContext, character: int, tab: str, page: int) -> Reply:
    return Reply(private=[_card(context, character, tab, page)], in_place=True)


def _card(context: CallContext, character: int, tab: str, page: int) -> Card:
    campaign = context.seen_campaign()
    if (member := campaign.members.get(character)) is None:
        raise Refusal("character-gone")
    renderer = replace(context.renderer, most_listed=MAX_ITEM_KINDS)
    return SheetView(member, campaign, renderer, context.roster().owns(member.character)).card(tab, page)


def list_all(context: CallContext, page: int = 0) -> Reply:
    card = list_card(context.viewer, context.renderer, page)
    return Reply(private=[card], in_place=page > 0)


def use(context: CallContext, name: str) -> Reply:
    draft = CampaignDraft(context)
    roster = draft.roster()
    chosen = roster.actor(name)
    if chosen not in roster.own():
        raise Refusal("gm-names-actor")
    make_active_character(draft, chosen)
    stage(context, draft.campaign)
    return context.private_reply("character-chosen", who=chosen.who)


def rename(context: CallContext, name: str | None, new_name: str) -> Reply:
    draft = CampaignDraft(context)
    old = own_character(draft, name)
    edit = SheetEdit(set_field(draft.game, old, "name", new_name, draft.scene.settings).character, old)
    if approval.is_needed(draft, [edit]):
        return save(draft, [edit])
    new = draft.scene.put(edit.new)
    draft.require_unique_names()
    draft.announce("renamed", old=old.who, who=new.who)
    return record(draft, Kind.SHEET)


def hand_over(context: CallContext, name: str, owner: int) -> Reply:
    draft = CampaignDraft.of_gm(context)
    character = draft.roster().one(name)
    if character.npc:
        raise Refusal("npc-has-no-owner", who=character.who)
    draft.update_member(character.id, owner=owner, active=False)
    draft.announce("owner-changed", who=character.who, owner=user_mention(owner))
    return record(draft, Kind.SHEET)


def archive(context: CallContext, name: str, *, restore: bool) -> Reply:
    draft = CampaignDraft(context)
    roster, members = draft.roster(with_archived=restore), draft.start.members
    found = [character for character in roster.many(name) if members[character.id].archived == restore]
    named = [require_owned(roster, character) for character in found]
    if not named:
        raise Refusal("nothing-changed")
    for character in named:
        if character.fighter:
            raise Refusal("already-fighting", who=character.who)
    ids = [character.id for character in named]
    moved = {number: replace(members[number], archived=not restore, active=False) for number in ids}
    draft.update(members={**members, **moved})
    draft.announce("archived", who=tuple(character.who for character in named), restored=restore)
    return record(draft, Kind.SHEET)


def level(context: CallContext, name: str | None, typed: dict[str, str], faces: str | None) -> Reply:
    draft = CampaignDraft(context)
    action = draft.game.action(Verb.SHEET, "level")
    actor = own_character(draft, name)
    chosen = {
        option.id: option.parse(typed[option.id], draft.game.glossary)
        for option in action.options
        if option.id in typed
    }
    draft.supply_faces(faces)
    order = Order(verb=Verb.SHEET, action=action.id, actor=actor.id, options=chosen)
    return carry_out(draft, Kind.SHEET, [order])
