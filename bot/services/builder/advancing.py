"""Plain /sheet level: spend a level's points and picks, or experience, by taps."""

from dataclasses import replace
from typing import Any

from bot.services.actions.perform import carry_out
from bot.services.builder import drafts
from bot.services.builder.taps import Tap, apply_tap, draft_that_posts_apart
from bot.services.characters.permissions import own_character, require_owned
from bot.services.core import CallContext, CampaignDraft, Reply
from bot.services.edits.applying import SheetEdit
from bot.services.edits.saving import save
from bot.storage.model.drafts import SheetDraft
from bot.storage.model.records import Kind
from bot.text.cards import Box, Card, Form, Picked, route
from bot.views.advancing import levelling_card, option_digest, spending_card
from bot.views.building import BuilderView, Position
from rules.core.annotations import MAX_NAME
from rules.core.creation import Levelling, Selection, Spending
from rules.core.options import Number
from rules.core.orders import Order, Verb
from rules.creation import choosing
from rules.sheets.export import sheet_of
from rules.sheets.reading import read_mapping
from rules.text.markdown import one_line
from rules.text.phrases import Refusal, Value

_COST = Number("cost", low=0, high=10**9)


def start(context: CallContext, name: str | None) -> Reply:
    character = own_character(CampaignDraft(context), name)
    if isinstance(offered := _offered(context, character, Selection()), Spending):
        return Reply(private=[spending_card(context.renderer, context.require_open().id, character, offered)])
    waiting = (
        key for key, draft in drafts.own_drafts(context).sheets.items() if draft.character == character.id
    )
    if key := next(waiting, None):
        return replace(show(context, key, Position()), in_place=False)
    draft = _fitted(context, SheetDraft(character=character.id))
    return replace(_store(context, drafts.new_key(context), draft, Position()), in_place=False)


def _character(context: CallContext, number: int | None) -> Any:
    roster = context.roster()
    if (character := next((known for known in roster.characters if known.id == number), None)) is None:
        raise Refusal("character-gone")
    return context.require_open().members[require_owned(roster, character).id].character


def _offered(context: CallContext, character: Any, chosen: Selection) -> Levelling | Spending:
    campaign = context.require_open()
    if (offered := campaign.game.advancement(character, campaign.settings, chosen)) is None:
        raise Refusal("builder-no-levels")
    return offered


# Points and picks.


def show(context: CallContext, key: str, position: Position) -> Reply:
    return _page(context, key, _fitted(context, drafts.find_draft(context, key)), position)


def tap(context: CallContext, key: str, tapped: Tap) -> Reply:
    draft = _fitted(context, drafts.find_draft(context, key))
    return _store(context, key, apply_tap(_pages(context, draft), draft, tapped), tapped.position)


def finish(context: CallContext, key: str) -> Reply:
    """Carry out all the choices in one entry, unless the sheet no longer allows those last shown."""
    stored = drafts.find_draft(context, key)
    if (draft := _fitted(context, stored)) != stored:
        reply = _store(context, key, draft, Position())
        return replace(reply, private=[*reply.private, *context.private_reply("builder-changed").private])
    character = _character(context, draft.character)
    options = _levelling(context, character, draft.chosen).orders
    if not (
        orders := [
            Order(verb=Verb.SHEET, action="level", actor=character.id, options=each) for each in options
        ]
    ):
        raise Refusal("builder-nothing-chosen")
    campaign_draft = draft_that_posts_apart(context)
    rest = drafts.without(drafts.own_drafts(context).sheets, key)
    campaign_draft.update(drafts=drafts.with_drafts(context, sheets=rest).drafts)
    reply = carry_out(campaign_draft, Kind.SHEET, orders)
    return replace(
        reply, private=[Card(context.renderer("builder-advanced", who=character.who))], in_place=True
    )


def _levelling(context: CallContext, character: Any, chosen: Selection) -> Levelling:
    if not isinstance(offered := _offered(context, character, chosen), Levelling):
        raise Refusal("button-outdated")
    return offered


def _pages(context: CallContext, draft: SheetDraft) -> choosing.Pages:
    character = _character(context, draft.character)
    return lambda chosen: _levelling(context, character, chosen).pages


def _fitted(context: CallContext, draft: SheetDraft) -> SheetDraft:
    return replace(draft, chosen=choosing.fitted(_pages(context, draft), draft.chosen))


def _page(context: CallContext, key: str, draft: SheetDraft, position: Position) -> Reply:
    character = _character(context, draft.character)
    levelling = _levelling(context, character, draft.chosen)
    view = BuilderView(context.renderer, context.require_open().id, key, levelling.pages, draft.chosen)
    return Reply(private=[levelling_card(view, character, levelling, position)], in_place=True)


def _store(context: CallContext, key: str, draft: SheetDraft, position: Position) -> Reply:
    reply = _page(context, key, draft, position)
    drafts.store_draft(context, key, draft)
    return reply


# Experience.


def choose_advance(context: CallContext, number: int, index: int, picked: Picked) -> Reply:
    """Ask for the cost of the advance that was picked, or turn its menu's page."""
    if picked.values:
        return ask_cost(context, number, picked.values[0])
    character = _character(context, number)
    position = Position(index=index, start=picked.start or 0)
    card = spending_card(
        context.renderer, context.require_open().id, character, _spending(context, character), position
    )
    return Reply(private=[card], in_place=True)


def ask_cost(context: CallContext, number: int, digest: str, typed_before: tuple[str, ...] = ()) -> Reply:
    character, renderer = _character(context, number), context.plain_renderer
    spending = _spending(context, character)
    option, name = _find_option(spending, digest)
    boxes = [
        Box(renderer("builder-cost"), hint=renderer("builder-cost-hint", xp=character.xp), required=True)
    ]
    if label := spending.asks.get(option):
        boxes.append(Box(renderer.say(label)))
    boxes[: len(typed_before)] = [
        replace(box, text=text) for box, text in zip(boxes, typed_before, strict=False)
    ]
    return Reply(
        form=Form(renderer.say(name), route("advance-cost", context.require_open().id, number, digest), boxes)
    )


def buy(context: CallContext, number: int, digest: str, cost_text: str, words: str = "") -> Reply:
    """Change the sheet and its experience in one edit, which needs approval as any other does."""
    draft, character = draft_that_posts_apart(context), _character(context, number)
    game, settings, spending = draft.game, draft.scene.settings, _spending(context, character)
    option, _ = _find_option(spending, digest)
    if (cost := _COST.parse(cost_text.replace(" ", ""), game.glossary)) > character.xp:
        raise Refusal("builder-too-little-xp", who=character.who, cost=cost, xp=character.xp)
    if len(words := one_line(words)) > MAX_NAME:
        raise Refusal("name-length", limit=MAX_NAME)
    bought = spending.buy(option, words if option in spending.asks else "")
    # Reading the sheet back checks the limits of its fields.
    read_mapping(game, sheet_of(game, bought, settings), settings)
    if (bought := game.validate_sheet(bought, settings)) == character:
        raise Refusal("nothing-changed")
    reply = save(draft, [SheetEdit(replace(bought, xp=character.xp - cost), character)])
    now = draft.campaign.members[number].character
    card = spending_card(context.renderer, draft.start.id, now, _spending(context, now))
    return replace(reply, private=[card, *reply.private], in_place=True)


def _spending(context: CallContext, character: Any) -> Spending:
    if not isinstance(offered := _offered(context, character, Selection()), Spending):
        raise Refusal("button-outdated")
    return offered


def _find_option(spending: Spending, digest: str) -> tuple[str, Value]:
    for pick_list in spending.lists:
        for option, name in pick_list.options.items():
            if option_digest(option) == digest:
                return option, name
    raise Refusal("button-outdated")
