"""Turn a command's typed options into orders for the rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

from bot.inputs.options import parse_options
from bot.services.core import Roster, is_group
from rules.core.orders import NOBODY, Order, Verb
from rules.core.system import Action, System
from rules.text.glossary import id_of
from rules.text.phrases import Refusal, Term


@dataclass(frozen=True, kw_only=True)
class Request:
    """The options of a command, as typed."""

    action: str | None = None
    actor: str | None = None
    target: str | None = None
    weapon: str | None = None
    location: str | None = None
    distance: int | None = None
    to: str | None = None
    modifier: int | None = None
    advantage: int | None = None
    amount: int | None = None
    amount_dice: str | None = None
    damage_type: str | None = None
    soak: bool | None = None
    options: str | None = None
    faces: str | None = None


def find_action(game: System[Any], verb: Verb, text: str | None) -> Action[Any]:
    """Find an attack, a treatment or an act by name, defaulting to the game's first."""
    actions = game.actions_of(verb)
    if not actions:
        raise Refusal("not-in-this-game", game=Term("system", game.id))
    if not text:
        return actions[0]
    return game.action(verb, game.glossary.resolve(verb.value, text, (action.id for action in actions)))


def order_fields(game: System[Any], action: Action[Any], request: Request) -> dict[str, Any]:
    """Return the order fields that the request sets, apart from its characters and weapon."""
    given: dict[str, Any] = {}
    for name in ("distance", "modifier", "advantage", "soak"):
        if (value := getattr(request, name)) is not None:
            _require(name, allowed=name in action.takes or not value)
            given[name] = value
    if request.to:
        _require("to", allowed="to" in action.takes)
        given["to"] = request.to
    if request.amount is not None:
        given["amount"] = request.amount
    if request.amount_dice:
        given["dice"] = request.amount_dice
    if request.location:
        _require("location", allowed=bool(action.locations))
        given["location"] = game.glossary.resolve("location", request.location, action.locations)
    if request.damage_type:
        _require("type", allowed=bool(action.damage_types))
        given["damage_type"] = game.glossary.resolve("damage", request.damage_type, action.damage_types)
    if request.options:
        _require("options", allowed=bool(action.options))
        given["options"] = parse_options(request.options, action.options, game.glossary)
    return given


def find_targets(
    action: Action[Any], roster: Roster, text: str | None, actors: Sequence[Any] = ()
) -> list[Any]:
    if not text:
        if action.target == "required":
            raise Refusal("target-needed")
        return []
    _require("target", allowed=action.target != "none")
    found = roster.living(text)
    if action.verb is Verb.ATTACK and is_group(text):
        attackers = {actor.id for actor in actors}
        return [target for target in found if target.id not in attackers] or found
    return found


def build_orders(
    game: System[Any], action: Action[Any], request: Request, actors: Sequence[Any], targets: Sequence[Any]
) -> list[Order]:
    """Build an order for each member of a group. Two groups are paired off in order."""
    given = order_fields(game, action, request)
    if action.group:
        given["targets"], targets = tuple(target.id for target in targets), targets[:1]
    count = len(actors) if len(actors) > 1 else max(1, len(targets))
    pairs = zip(cycle(actors or [None]), cycle(targets or [None]), strict=False)
    return [
        Order(
            verb=action.verb,
            action=action.id,
            actor=actor.id if actor else NOBODY,
            target=target.id if target else NOBODY,
            weapon=_weapon(game, action, actor, request.weapon),
            **given,
        )
        for actor, target in islice(pairs, count)
    ]


def _weapon(game: System[Any], action: Action[Any], actor: Any, text: str | None) -> str | None:
    if not text:
        return None
    _require("weapon", allowed="weapon" in action.takes and actor is not None)
    return id_of(game.glossary.choose("weapon", text, game.weapons(actor)))


def _require(argument: str, *, allowed: bool) -> None:
    if not allowed:
        raise Refusal("argument-not-taken", argument=Term("argument", argument))
