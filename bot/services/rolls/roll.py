"""/roll: notation, a macro, or a check from the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.services.actions.orders import Request, build_orders
from bot.services.actions.perform import carry_out
from bot.services.core import Announced, CallContext, CampaignDraft, Reply, Roster, is_group, record
from bot.services.core.no_campaign import reply_without_campaign, scene_without_campaign
from bot.services.rolls.typed import expand_macro, read_check
from bot.storage.model.records import Kind, Secrecy
from rules.core.guards import find_trained
from rules.core.orders import Order, Verb
from rules.core.system import Scene, System
from rules.dice.advantage import combine_advantage
from rules.dice.scene_rolls import contains_dice, roll_notation, starts_like_dice, with_advantage
from rules.text.names import shorten_input
from rules.text.phrases import Refusal, say


@dataclass(frozen=True, kw_only=True)
class Roll:
    dice: str
    actor: str | None = None
    advantage: int | None = None
    against: str | None = None
    secrecy: Secrecy = Secrecy.OPEN
    faces: str | None = None


def roll(context: CallContext, request: Roll) -> Reply:
    request = replace(request, dice=expand_macro(context, request.dice))
    if not context.in_play:
        return _casual_roll(context, request)
    draft = CampaignDraft(context)
    draft.scene.dice_state.hidden = request.secrecy is not Secrecy.OPEN
    if starts_like_dice(request.dice):
        draft.supply_faces(request.faces, bare="roll")
        actors = draft.roster().actors(request.actor) if request.actor else []
        roll_dice(draft.scene, request, actors)
        return record(draft, Kind.ROLL, involved=[actor.id for actor in actors], secrecy=request.secrecy)
    draft.supply_faces(request.faces, bare="test")
    if comment := read_check(request.dice).comment:
        draft.announce("roll-comment", text=comment)
    return carry_out(draft, Kind.ROLL, check_orders(draft.game, draft.roster(), request), request.secrecy)


def check_orders(game: System[Any], roster: Roster, request: Roll) -> list[Order]:
    check = read_check(request.dice)
    action = game.action(Verb.ROLL, "check")
    if check.advantage and "advantage" not in action.takes:
        raise Refusal("checks-take-no-advantage")
    actors = roster.actors(request.actor)
    opponent, opposed_check = _opponent(game, roster, request.against) if request.against else (None, None)
    advantage = combine_advantage([check.advantage, request.advantage or 0])
    typed = Request(modifier=check.modifier, advantage=advantage)
    orders = build_orders(game, action, typed, actors, [opponent] if opponent else [])
    return [
        replace(order, check=_check(game, actor, check.name), opposed_check=opposed_check)
        for order, actor in zip(orders, actors, strict=True)
    ]


def _check(game: System[Any], character: Any, text: str) -> str:
    try:
        return find_trained(game.glossary, character, text, game.checks(character))
    except Refusal:
        if contains_dice(text):
            raise Refusal("dice-after-words", text=shorten_input(text)) from None
        raise


def _opponent(game: System[Any], roster: Roster, text: str) -> tuple[Any, str | None]:
    """Parse an opponent's name, optionally followed by the check that they roll."""
    words = text.replace(":", " ").split()
    for size in range(len(words), 0, -1):
        if opponent := roster.named(" ".join(words[:size])):
            return opponent, _check(game, opponent, " ".join(words[size:])) if words[size:] else None
    if is_group(text):
        raise Refusal("one-opponent")
    return roster.one(text), None


def _casual_roll(context: CallContext, request: Roll) -> Reply:
    if not starts_like_dice(request.dice):
        raise Refusal("roll-needs-dice", text=shorten_input(request.dice))
    if request.actor or request.secrecy is Secrecy.BLIND:
        context.require_open()
    scene = scene_without_campaign(context, request.faces)
    roll_dice(scene, request, [])
    return reply_without_campaign(context, scene, private=request.secrecy is Secrecy.PRIVATE)


def roll_dice(scene: Scene[Any], request: Roll, actors: Sequence[Any]) -> None:
    notation = with_advantage(request.dice, request.advantage)
    for actor in actors or [None]:
        if actor:
            scene.tell(Announced(say("roll-by", who=actor.who)))
        scene.tell(own := roll_notation(scene.dice(actor), notation))
        if request.against:
            _oppose(scene, actor, own.totals, request.against)


def _oppose(scene: Scene[Any], actor: Any, totals: tuple[int, ...], against: str) -> None:
    if not starts_like_dice(against):
        raise Refusal("against-needs-dice")
    other = roll_notation(scene.dice(actor), against)
    if len(totals) != 1 or len(other.totals) != 1:
        raise Refusal("one-opponent")
    margin = totals[0] - other.totals[0]
    result = "won" if margin > 0 else "lost" if margin else "tied"
    verdict = say("roll-opposed", result=result, margin=abs(margin))
    scene.tell(Announced(say("roll-against")), other, Announced(verdict))
