"""Autocomplete for destinations, cells and map sizes."""

from bot.services.actions.orders import find_action
from bot.services.autocomplete.choices import Suggestions, TypedOptions, suggest_matching
from bot.services.core import CallContext, CampaignDraft, is_group
from bot.services.maps.placing import ENTRANCE, OFF
from bot.services.maps.saving import in_order
from bot.views.battle_map import characters_on_map
from rules.core.orders import Order, Verb
from rules.engine.map.destinations import default_move, destinations
from rules.engine.map.doors import DOOR_ACTIONS
from rules.engine.map.openings import openings
from rules.engine.map.routes import MoverView
from rules.map.notation import looks_like_cell
from rules.text.names import fold

_SIZES = ("10x8", "12x10", "16x12", "20x16", "30x20")


def suggest_destinations(context: CallContext, typing: TypedOptions) -> Suggestions:
    """Suggest the typed cell, then the affordable moves, then everyone on the map."""
    draft = CampaignDraft(context)
    actor = draft.roster().actors(typing.other("as"))[0]
    order = default_move(draft.scene, actor.id)
    if order and (name := typing.other("action")):
        order = Order(verb=Verb.ACT, action=find_action(draft.game, Verb.ACT, name).id, actor=actor.id)
    # A cell that is right for one of a group is wrong for the rest, and `/attack` pays in its own way.
    alone = order and typing.other("action") and not is_group(typing.other("as"))
    found = destinations(draft.scene, order) if order and alone else []
    offers = [
        (context.plain_renderer.say(destination.label), destination.order.to or "") for destination in found
    ]
    if order and order.action not in DOOR_ACTIONS and not actor.npc:
        ahead = openings(MoverView.for_character(draft.scene, actor.id))
        offers += [(context.plain_renderer.say(opening.label), opening.stop.name) for opening in ahead]
    fitting = [offer for offer in offers if fold(typing.text) in fold(offer[0])]
    return [*_typed_cell(typing), *fitting, *_tokens(context, typing, but=actor.id)]


def sizes(_context: CallContext, typing: TypedOptions) -> Suggestions:
    typed = typing.text.strip()
    found = [size for size in _SIZES if size.startswith(typed)]
    return [(size, size) for size in found or [typed]]


def suggest_cells(context: CallContext, typing: TypedOptions) -> Suggestions:
    off = [(context.plain_renderer("map-take-off"), OFF)] if typing.text.strip() in ("", OFF) else []
    board = context.require_campaign().maps.get(context.caller.channel)
    enters = board and board.entrance and typing.text.strip() in ("", ENTRANCE)
    entrance = [(context.plain_renderer("map-at-entrance"), ENTRANCE)] if enters else []
    return [*_typed_cell(typing), *entrance, *off, *_tokens(context, typing)]


def saved_maps(context: CallContext, typing: TypedOptions) -> Suggestions:
    names = (saved.name for saved in in_order(context.require_gm().saved_maps))
    return [(name, name) for name in names if fold(typing.text) in fold(name)]


def _typed_cell(typing: TypedOptions) -> Suggestions:
    """Suggest the typed cell itself: on a phone it is hard to send text that is not offered."""
    return [(typing.text.strip().upper(),) * 2] if looks_like_cell(typing.text) else []


def _tokens(context: CallContext, typing: TypedOptions, but: int | None = None) -> Suggestions:
    here = characters_on_map(context.seen_campaign(), context.caller.channel)
    cells = {character.name: cell.name for character, cell in here if character.id != but}
    return [(f"{name} · {cells[name]}", name) for name, _ in suggest_matching(context, typing.text, cells)]
