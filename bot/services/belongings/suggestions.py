"""Autocomplete for items. A player is offered only their own and the party's."""

from collections.abc import Iterable
from itertools import chain, islice

from bot.secrecy.catalogue import known_catalogue
from bot.services.autocomplete.choices import MAX_CHOICES, Suggester, Suggestions, TypedOptions
from bot.services.core import CallContext, CampaignDraft
from bot.views.belongings import lot_label
from rules.core.scene_state import PARTY
from rules.core.things.belongings import money_name
from rules.core.things.catalogue import THING
from rules.engine.inventory import belongings
from rules.engine.inventory.actions import TAKE, TAKE_OFF, WEAR, eligible_items
from rules.text.names import fold
from rules.text.phrases import say


def items(action: str) -> Suggester:
    def suggest(context: CallContext, typing: TypedOptions) -> Suggestions:
        draft = CampaignDraft(context)
        holder = PARTY if action == TAKE else draft.roster().actor(typing.other("as")).id
        if action == WEAR:
            pieces = (eligible_items(draft.scene, holder, way) for way in (WEAR, TAKE_OFF))
            return _matching(context, typing.text, chain(*pieces), None)
        money = belongings.inventory_of(draft.scene, holder).money
        return _matching(context, typing.text, eligible_items(draft.scene, holder, action), money or None)

    return suggest


def new_items(context: CallContext, typing: TypedOptions) -> Suggestions:
    """Suggest known items and the catalogue's after the typed text, which may be a new name."""
    draft = CampaignDraft(context)
    roster = draft.roster()
    owner = roster.actor(typing.other("as")) if typing.other("as") else roster.active()
    holders = (owner.id, PARTY) if owner else (PARTY,)
    piles = (belongings.inventory_of(draft.scene, holder) for holder in holders)
    known = [thing for pile in piles for thing in belongings.name_lots(draft.game, pile.lots)]
    found = {value: str(value) for _, value in _matching(context, typing.text, known, 1)}
    listed = (entry for entry in known_catalogue(context.viewer).search(typing.text) if entry.group == THING)
    found |= {
        name: name for entry in islice(listed, MAX_CHOICES) for name in [entry.name(context.caller.language)]
    }
    typed = typing.text.strip()
    is_new = typed and fold(typed) not in map(fold, found.values())
    return [(name, name) for name in (*([typed] if is_new else []), *found.values())]


def _matching(
    context: CallContext, text: str, things: Iterable[belongings.NamedLot], money: int | None
) -> Suggestions:
    """Suggest the matching items, with counts in their labels and bare names as values."""
    campaign, renderer, typed = context.require_campaign(), context.plain_renderer, fold(text)
    entries = [(thing.name, thing.suffix, lot_label(thing)) for thing in things]
    if money:
        name = money_name(campaign.settings)
        entries.insert(0, (name, "", say("money-amount", name=name, count=money)))
    found = [
        (name, suffix, label)
        for name, suffix, label in entries
        if any(typed in spelling + suffix for spelling in campaign.game.glossary.spellings(name))
    ]
    return [(renderer.say(label), renderer.say(name) + suffix) for name, suffix, label in found[:MAX_CHOICES]]
