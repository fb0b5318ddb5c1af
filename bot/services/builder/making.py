"""/sheet build: a new character, chosen by taps."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from bot.secrecy.catalogue import known_catalogue
from bot.services.builder import drafts
from bot.services.builder.taps import Tap, apply_tap, draft_that_posts_apart
from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.services.edits import approval
from bot.services.edits.applying import SheetEdit, apply_edits
from bot.services.edits.saving import save
from bot.storage.model.drafts import SheetDraft
from bot.storage.model.records import Kind, Secrecy
from bot.text.cards import Box, Card, Form, Picked, route
from bot.views.building import BuilderView, Position
from bot.views.entries import turn_button
from bot.views.new_character import new_character_card
from rules.core.annotations import MAX_NAME
from rules.core.things.catalogue import KIT
from rules.creation import choosing
from rules.creation.building import CharacterBuilder
from rules.text.markdown import one_line
from rules.text.names import fold
from rules.text.phrases import Refusal, say

_FIRST_PAGE = Position()


def ask_name(context: CallContext, key: str = "", typed_before: str = "") -> Reply:
    """Open the form that names a draft. For a new one, it offers the name of the last unfinished one."""
    renderer = context.plain_renderer
    unfinished = [draft for draft in drafts.own_drafts(context).sheets.values() if draft.name]
    draft = (
        drafts.find_draft(context, key)
        if key
        else max(unfinished, key=lambda draft: draft.touched, default=None)
    )
    box = Box(
        renderer("form-name"),
        typed_before or (draft.name if draft else ""),
        renderer("builder-name-hint"),
        required=True,
    )
    return Reply(
        form=Form(renderer("builder-name-title"), route("build-named", context.require_open().id, key), [box])
    )


def start(context: CallContext, name: str) -> Reply:
    """Open the caller's draft of this name, or begin one from the first kit."""
    name = _checked_name(name)
    for key, draft in drafts.own_drafts(context).sheets.items():
        if fold(draft.name) == fold(name):
            return replace(show(context, key, _FIRST_PAGE), in_place=False)
    draft = _with_first_usable_kit(context, SheetDraft(name=name), _kit_names(context))
    _require_free_name(context, draft)
    key = drafts.new_key(context)
    return replace(_store_with_new_dice(context, key, draft, _FIRST_PAGE), in_place=False)


def rename(context: CallContext, key: str, name: str) -> Reply:
    draft = replace(_load(context, key), name=_checked_name(name))
    _require_free_name(context, draft)
    return _store(context, key, draft, _FIRST_PAGE)


def show(context: CallContext, key: str, position: Position) -> Reply:
    return _page(context, key, _load(context, key), position)


def tap(context: CallContext, key: str, tapped: Tap) -> Reply:
    draft = _load(context, key)
    return _store(context, key, apply_tap(_builder(context, draft).pages, draft, tapped), tapped.position)


def choose_kit(context: CallContext, key: str, picked: Picked) -> Reply:
    if not picked.values:
        return show(context, key, Position(start=picked.start or 0))
    if picked.values[0] not in _kit_names(context):
        raise Refusal("button-outdated")
    return _store(context, key, _with_kit(context, _load(context, key), picked.values[0]), _FIRST_PAGE)


def roll_again(context: CallContext, key: str, page: str) -> Reply:
    return _store_with_new_dice(context, key, _load(context, key), Position(page))


def randomise(context: CallContext, key: str, page: str) -> Reply:
    random, kits = Random(context.caller.origin), _kit_names(context)
    draft = _with_first_usable_kit(
        context, replace(_load(context, key), edited=()), random.sample(kits, len(kits))
    )
    chosen = _builder(context, draft).at_random(draft.name, draft.chosen, random)
    return _store_with_new_dice(context, key, replace(draft, chosen=chosen), Position(page))


def finish(context: CallContext, key: str) -> Reply:
    """Save the character, unless the campaign's limits or kits have changed what the user last saw."""
    draft, own = _load(context, key), drafts.own_drafts(context)
    if draft != own.sheets[key]:
        reply = _store(context, key, draft, _FIRST_PAGE)
        return replace(reply, private=[*reply.private, *context.private_reply("builder-changed").private])
    character = _builder(context, draft).character(draft.name, draft.chosen)
    campaign_draft, rest = draft_that_posts_apart(context), drafts.without(own.sheets, key)
    rolls_left = own.rolls - draft.rolls if any(other.rolls for other in rest.values()) else 0
    campaign_draft.update(drafts=drafts.with_drafts(context, sheets=rest, rolls=rolls_left).drafts)
    edits = [SheetEdit(character, owner=context.caller.user, chosen=True)]
    waits = approval.is_needed(campaign_draft, edits)
    dice = say("builder-dice-used", name=draft.name, again=draft.rolls - 1, elsewhere=own.rolls - draft.rolls)
    reply = save(campaign_draft, edits, remarks=[dice] if draft.rolls else [])
    rows = [] if waits else [[turn_button(campaign_draft.start, context.plain_renderer)]]
    closing = Card(context.renderer("builder-saved", name=draft.name, waits=waits), rows=rows)
    return replace(reply, private=[closing, *reply.private], in_place=True)


def _checked_name(text: str) -> str:
    if not 0 < len(name := one_line(text)) <= MAX_NAME:
        raise Refusal("name-length", limit=MAX_NAME)
    return name


def _require_free_name(context: CallContext, draft: SheetDraft) -> None:
    character = _builder(context, draft).character(draft.name, draft.chosen)
    apply_edits(CampaignDraft(context), [SheetEdit(character, owner=context.caller.user)])


def _kit_names(context: CallContext) -> list[str]:
    language = context.require_open().language
    return [kit.name(language) for kit in known_catalogue(context.viewer).of_group(KIT)]


def _builder(context: CallContext, draft: SheetDraft) -> CharacterBuilder[Any]:
    campaign, catalogue = context.require_open(), known_catalogue(context.viewer)
    kit = catalogue.find(draft.kit, KIT) if draft.kit else None
    return CharacterBuilder(campaign.game, campaign.settings, catalogue, campaign.language, kit)


def _load(context: CallContext, key: str) -> SheetDraft:
    """Find a draft, and fit it to the campaign's limits and kits as they are now."""
    draft = drafts.find_draft(context, key)
    builder = _builder(context, draft)
    return replace(
        draft, kit=draft.kit if builder.kit else None, chosen=choosing.fitted(builder.pages, draft.chosen)
    )


def _with_kit(context: CallContext, draft: SheetDraft, kit: str | None) -> SheetDraft:
    builder = _builder(context, draft := replace(draft, kit=kit))
    return replace(draft, chosen=builder.suggested(draft.chosen, keep=draft.edited))


def _with_first_usable_kit(context: CallContext, draft: SheetDraft, kits: list[str]) -> SheetDraft:
    """Take the first kit that the game accepts. A change of rules may have spoilt a GM's own."""
    for kit in kits:
        with suppress(Refusal):
            return _with_kit(context, draft, kit)
    return _with_kit(context, draft, None)


def _page(context: CallContext, key: str, draft: SheetDraft, position: Position) -> Reply:
    builder = _builder(context, draft)
    view = BuilderView(
        context.renderer, context.require_open().id, key, builder.pages(draft.chosen), draft.chosen
    )
    return Reply(private=[new_character_card(view, builder, draft, position)], in_place=True)


def _store(context: CallContext, key: str, draft: SheetDraft, position: Position) -> Reply:
    reply = _page(context, key, draft, position)  # first, since it refuses a character who cannot be played
    drafts.store_draft(context, key, draft)
    return reply


def _store_with_new_dice(context: CallContext, key: str, draft: SheetDraft, position: Position) -> Reply:
    """Roll the game's dice, if it has any, in an entry that only the GMs see."""
    if not (pages := _builder(context, draft).dice_pages(draft.chosen)):
        return _store(context, key, draft, position)
    campaign_draft = CampaignDraft(context)
    rolled = choosing.rolled(pages, campaign_draft.scene.dice(secret=True))
    draft = replace(draft, chosen=choosing.joined(draft.chosen, rolled), rolls=draft.rolls + 1)
    reply = _page(context, key, draft, position)
    stats = tuple(
        say("builder-stat", name=stat.name, value=rolled.numbers[stat.id])
        for page in pages
        for stat in page.stats
    )
    campaign_draft.announce("builder-rolled", name=draft.name, again=draft.rolls - 1, stats=stats)
    sheets, rolls = drafts.sheets_with(context, key, draft), drafts.own_drafts(context).rolls + 1
    campaign_draft.update(drafts=drafts.with_drafts(context, sheets=sheets, rolls=rolls).drafts)
    recorded = record(campaign_draft, Kind.SHEET, secrecy=Secrecy.HIDDEN)
    return replace(reply, wakes=recorded.wakes)
