"""/crit: look up a critical, and apply it if a GM names a target in the campaign's own game."""

from dataclasses import replace
from typing import Any

from bot.services.actions.orders import Request, build_orders
from bot.services.actions.perform import carry_out
from bot.services.core import Announced, CallContext, CampaignDraft, Reply, record
from bot.services.core.no_campaign import reply_without_campaign, scene_without_campaign
from bot.storage.model.records import Kind
from rules.core.orders import Verb
from rules.core.system import Action, Scene, System
from rules.dice.formula import formula
from rules.engine.perform import perform_all
from rules.registry import SYSTEMS
from rules.text.phrases import Refusal, Term, say

_BY_ROW = "table"


def crit_action(own_game: System[Any] | None, *, typed: bool) -> tuple[System[Any], Action[Any]]:
    """Find the crit table with damage types, or the one without, trying the campaign's game first."""
    games = [*([own_game] if own_game else []), *SYSTEMS.values()]
    return next(
        (game, action)
        for game in games
        for action in game.actions_of(Verb.CRIT)
        if bool(action.damage_types) == typed
    )


def crit(context: CallContext, request: Request, value: str | None) -> Reply:
    own_game = context.system
    game, action = crit_action(own_game, typed=bool(request.damage_type))
    context.system = game
    if value and action.id != _BY_ROW:
        raise Refusal("crit-value-needs-type")
    if request.target:
        draft = CampaignDraft.of_gm(context)
        if game is not own_game:
            raise Refusal("crit-of-another-game", game=Term("system", game.id))
        draft.supply_faces(request.faces)
        targets = draft.roster().living(request.target)
        request = replace(request, amount=_roll_row(draft.scene, action, value))
        return carry_out(draft, Kind.CRIT, build_orders(game, action, request, [], targets))

    if not context.in_play:
        scene = scene_without_campaign(context, request.faces)
        _look_up(scene, action, request, value)
        return reply_without_campaign(context, scene)
    draft = CampaignDraft(context)
    draft.supply_faces(request.faces)
    draft.scene.system = game
    if game is not own_game:
        draft.scene.settings, draft.scene.texts = {}, {}
    _look_up(draft.scene, action, request, value)
    draft.scene.system, draft.scene.settings = draft.game, draft.start.settings
    return record(draft, Kind.CRIT)


def _look_up(scene: Scene[Any], action: Action[Any], request: Request, value: str | None) -> None:
    request = replace(request, amount=_roll_row(scene, action, value))
    perform_all(scene, build_orders(scene.system, action, request, [], []))


def _roll_row(scene: Scene[Any], action: Action[Any], value: str | None) -> int | None:
    if not value:
        return None
    dice = formula(value.strip().removesuffix("+"))
    row = dice.roll(scene.dice(), "roll")
    # Tables by damage type begin at 1. An uploaded game's begin where it likes.
    first = 1 if action.damage_types else row
    if dice.dice:
        # A penalty can take the dice below the first row.
        row = max(first, row)
        scene.tell(Announced(say("crit-row-rolled", dice=value, row=row)))
    elif row < first:
        raise Refusal("crit-row-too-low")
    return row
