"""/odds: turn the question into a worker's job, which holds nothing that the caller may not know."""

from dataclasses import dataclass, replace
from typing import Any

from bot.odds.jobs import Job, OrderJob, compares_aims, compute_report
from bot.secrecy.viewer import Viewer
from bot.services.actions.orders import Request, build_orders, find_action
from bot.services.core import CallContext, Caller, Reply, Roster, ServiceRunner
from bot.services.rolls.roll import Roll, check_orders
from bot.services.rolls.typed import expand_macro
from bot.text.cards import Card
from bot.text.renderer import Renderer
from bot.workers.lanes import Lane
from bot.workers.pool import TOO_SLOW, Workers
from rules.core.orders import Order, Verb
from rules.core.system import System
from rules.dice.scene_rolls import starts_like_dice, with_advantage
from rules.engine.map.boards import board_at
from rules.odds.orders import Situation, mask_npc
from rules.text.glossary import id_of
from rules.text.names import shorten_input
from rules.text.phrases import Name, Phrase, Refusal, Term, say

_STAND_IN = say("odds-stand-in")


@dataclass(frozen=True)
class Query:
    dice: str | None
    treatment: str | None
    request: Request


@dataclass(frozen=True)
class _Prepared:
    job: Job
    renderer: Renderer
    queue: int  # the campaign, or the user outside one
    heading: tuple[Phrase, ...] = ()
    lane: Lane = Lane.QUICK


async def odds(runner: ServiceRunner, workers: Workers, caller: Caller, query: Query) -> Reply:
    prepared = await runner.query(caller, lambda context: _prepare(context, query))
    try:
        report = await workers.run(compute_report, prepared.job, queue=prepared.queue, lane=prepared.lane)
    except Refusal as refusal:
        if refusal.phrase.key == TOO_SLOW:
            kind = "dice" if isinstance(prepared.job, str) else prepared.job.situation.order.verb.value
            raise Refusal("odds-too-slow", what=kind) from refusal
        # On its own, "has no wounds" would read as the truth about the NPC.
        if _STAND_IN in prepared.heading:
            raise Refusal("odds-stand-in-refused", reason=refusal.phrase) from refusal
        raise
    text = "\n".join(map(prepared.renderer.say, (*prepared.heading, *report.lines)))
    return Reply(private=[Card(text, picture=report.chart)])


def situation_of(viewer: Viewer, order: Order) -> Situation[Any]:
    """Gather the characters in the order and on their map. For a player, every NPC is an ordinary person."""
    seen = viewer.seen
    channel = origin.map if (origin := seen.positions.get(order.actor)) else None
    positions = {number: position for number, position in seen.positions.items() if position.map == channel}
    members = map(seen.members.get, sorted({order.actor, order.target, *positions}))
    present = [member.character for member in members if member and not member.archived]
    if not viewer.is_gm:
        present = [mask_npc(seen.game, member, seen.settings) if member.npc else member for member in present]
    maps = {number: board_at(seen, number) for number in seen.maps if number == channel}
    # A distance given to /odds is hypothetical, so the map does not overrule it.
    order = replace(order, gm_distance=order.distance is not None)
    return Situation(order, tuple(present), seen.settings, viewer.is_gm, maps, positions, seen.shared)


def _prepare(context: CallContext, query: Query) -> _Prepared:
    request, dice = query.request, query.dice and expand_macro(context, query.dice)
    if not (dice or query.treatment or request.target):
        raise Refusal("odds-of-what")
    if dice and starts_like_dice(dice):
        _require_only(query, "advantage")
        queue = context.campaign.id if context.campaign else context.caller.user
        return _Prepared(with_advantage(dice, request.advantage), context.renderer, queue)
    if dice and context.campaign is None:
        raise Refusal("roll-needs-dice", text=shorten_input(dice))

    campaign = context.require_campaign()
    game, roster = campaign.game, context.roster()
    actor = roster.actor(request.actor)
    order = (
        _check_order(game, roster, actor, dice, query) if dice else _action_order(game, roster, actor, query)
    )
    target = campaign.members[order.target].character if order.target else actor
    heading = [_heading(game, order, actor, target)]
    if target.npc and not context.is_gm:
        heading.append(_STAND_IN)
    job = OrderJob(game.id, game.source, situation_of(context.viewer, order))
    lane = Lane.LONG if compares_aims(game, order) else Lane.QUICK
    return _Prepared(job, context.renderer, campaign.id, tuple(heading), lane)


def _check_order(game: System[Any], roster: Roster, actor: Any, dice: str, query: Query) -> Order:
    """Build the order for a check, which is opposed if there is a target."""
    _require_only(query, "actor", "target", "modifier", "advantage")
    request = query.request
    roll = Roll(dice=dice, actor=actor.name, advantage=request.advantage, against=request.target)
    order = check_orders(game, roster, roll)[0]
    return replace(order, modifier=order.modifier + (request.modifier or 0))


def _action_order(game: System[Any], roster: Roster, actor: Any, query: Query) -> Order:
    request = query.request
    if query.treatment and request.action:
        raise Refusal("odds-one-thing")
    verb = Verb.HEAL if query.treatment else Verb.ATTACK
    action = find_action(game, verb, query.treatment or request.action)
    target = roster.one(request.target) if request.target else actor
    return build_orders(game, action, request, [actor], [target])[0]


def _require_only(query: Query, *allowed: str) -> None:
    if query.treatment or replace(query.request, **dict.fromkeys(allowed)) != Request():
        raise Refusal("odds-one-thing")


def _heading(game: System[Any], order: Order, actor: Any, target: Any) -> Phrase:
    what: list[Name] = [] if order.verb is Verb.ROLL else [game.action(order.verb, order.action).term]
    if order.verb is Verb.ROLL:
        what += [check for check in game.checks(actor) if id_of(check) == order.check]
    if order.verb is Verb.ATTACK:
        what += [weapon for weapon in game.weapons(actor) if order.weapon in (None, id_of(weapon))][:1]
    if order.location:
        what.append(Term("location", order.location))
    other = None if target is actor else target.who
    return say("odds-heading", who=actor.who, target=other, what=tuple(what), modifier=order.modifier)
