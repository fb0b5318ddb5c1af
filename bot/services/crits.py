"""/crit: a look-up anywhere, applied when a GM names a target of the table's own game."""

from dataclasses import replace
from typing import Any

from bot.services.actions import carry_out
from bot.services.calls import Reply
from bot.services.casual import casual_reply, casual_scene
from bot.services.orders import Request, build_orders
from bot.services.recording import record
from bot.services.sitting import Announced, Sitting
from bot.services.visit import Visit
from bot.storage.records import Kind
from rules.core.formula import formula
from rules.core.orders import Verb
from rules.core.phrases import Refusal, Term, say
from rules.core.scene import Scene
from rules.core.system import Action, System
from rules.registry import SYSTEMS
from rules.table.perform import perform_all


def crit_action(here: System[Any] | None, *, typed: bool) -> tuple[System[Any], Action[Any]]:
    """The table that takes a damage type, or the one that takes none. The campaign's own game goes first."""
    games = [*([here] if here else []), *SYSTEMS.values()]
    return next(
        (game, action)
        for game in games
        for action in game.actions_of(Verb.CRIT)
        if bool(action.damage_types) == typed
    )


def crit(visit: Visit, request: Request, value: str | None) -> Reply:
    here = visit.system
    game, action = crit_action(here, typed=bool(request.damage_type))
    visit.system = game
    if value and not request.damage_type:
        raise Refusal("crit-value-needs-type")
    if request.target:
        sitting = Sitting.of_gm(visit)
        if game is not here:
            raise Refusal("crit-of-another-game", game=Term("system", game.id))
        sitting.supply(request.faces)
        targets = sitting.roster().living(request.target)
        request = replace(request, amount=_row(sitting.scene, value))
        return carry_out(sitting, Kind.CRIT, build_orders(game, action, request, [], targets))

    if not visit.in_play:
        scene = casual_scene(visit, request.faces)
        _look_up(scene, action, request, value)
        return casual_reply(visit, scene)
    sitting = Sitting(visit)
    sitting.supply(request.faces)
    sitting.scene.system = game
    if game is not here:
        sitting.scene.settings, sitting.scene.texts = {}, {}
    _look_up(sitting.scene, action, request, value)
    sitting.scene.system, sitting.scene.settings = sitting.game, sitting.start.settings
    return record(sitting, Kind.CRIT)


def _look_up(scene: Scene[Any], action: Action[Any], request: Request, value: str | None) -> None:
    request = replace(request, amount=_row(scene, value))
    perform_all(scene, build_orders(scene.system, action, request, [], []))


def _row(scene: Scene[Any], value: str | None) -> int | None:
    if not value:
        return None
    dice = formula(value.strip().removesuffix("+"))
    row = dice.roll(scene.dice(), "roll")
    if dice.dice:
        # A penalty can take the dice below the first row.
        row = max(1, row)
        scene.tell(Announced(say("crit-row-rolled", dice=value, row=row)))
    elif row < 1:
        raise Refusal("crit-row-too-low")
    return row
