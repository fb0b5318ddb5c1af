"""Grappling, and breaking out of a hold or a snare."""

from dataclasses import replace
from functools import partial

from rules.core.character import PRONE, Condition
from rules.core.options import Flag
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.engine.checks import require_other
from rules.games.heresy.action_costs import FULL, HALF
from rules.games.heresy.body.conditions import end_grapple, grapple_partner
from rules.games.heresy.body.death import require_alive
from rules.games.heresy.character.abilities import abilities
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.games.heresy.character.weapons import ARMOURY, UNARMED
from rules.games.heresy.checks import NO_MODIFIERS, Attempt, chance_of, stated_modifier, take_test
from rules.games.heresy.combat.acts import DeedTested
from rules.games.heresy.combat.damage import apply_hits
from rules.games.heresy.combat.moves import Strike
from rules.games.heresy.combat.reactions import defend
from rules.games.heresy.combat.strike import AttackBegun, attack_test
from rules.games.heresy.combat.suppression import unpin
from rules.games.heresy.combat.volley import Volley
from rules.text.phrases import Event, Mark, Refusal, Term, Who

THROW = Flag("throw")
_PURPOSES = {"s": "strength", "ag": "agility"}


class StrengthMatched(Event):
    who: Who
    other: Who
    aim: str
    roll: int
    against: int
    won: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.won else Mark.NONE


def _check_grapple(scene: HeresyScene, order: Order) -> Order:
    actor = scene[order.actor]
    if held := grapple_partner(scene, actor, "grappling"):
        if order.target and order.target != held.id:
            raise Refusal("heresy-already-grappling", who=actor.who)
        return replace(order, target=held.id)
    if not order.target:
        raise Refusal("target-needed")
    require_other(scene, order)
    require_alive(scene[order.target])
    for fighter in (actor, scene[order.target]):
        if fighter.has("grappling", "grappled"):
            raise Refusal("heresy-already-grappling", who=fighter.who)
    if THROW.of(order.options):
        raise Refusal("heresy-throw-needs-hold", who=actor.who)
    return order


def _grapple_cost(scene: HeresyScene, order: Order) -> int:
    return FULL if scene[order.actor].has("grappling") else HALF


def grapple(scene: HeresyScene, order: Order) -> None:
    actor, target = scene[order.actor], scene[order.target]
    if not actor.has("grappling"):
        _grab(scene, order)
    elif not THROW.of(order.options):
        if _wins_contest(scene, order, target, "hurt"):
            apply_hits(scene, Volley.from_attack(scene[actor.id], UNARMED, ("body",)), target.id)
    elif _wins_contest(scene, order, target, "throw"):
        end_grapple(scene, scene[actor.id])
        scene.put(scene[target.id].with_condition(Condition(id=PRONE)))


def _grab(scene: HeresyScene, order: Order) -> None:
    actor, target, term = scene[order.actor], scene[order.target], Term("act", "grapple")
    scene.tell(AttackBegun(actor.who, target.who, ARMOURY.label(UNARMED), term))
    for fighter_id in (actor.id, target.id):
        unpin(scene, scene[fighter_id])
    result = attack_test(scene, Strike.single(actor, UNARMED, replace(order, action="standard")))
    scene.tell(DeedTested(actor.who, term, result.roll, result.passed))
    if result.passed:
        defend(scene, replace(Volley.accidental(actor, UNARMED), grab=True), scene[target.id])


def _wins_contest(scene: HeresyScene, order: Order, other: Acolyte, aim: str) -> bool:
    own = Attempt.made(scene, scene[order.actor], "s", "strength", stated_modifier(order), opposed=True)
    theirs = Attempt.made(scene, other, "s", "strength", NO_MODIFIERS, opposed=True)
    won = own.standing > theirs.standing
    scene.tell(StrengthMatched(own.roller.who, other.who, aim, own.result.roll, theirs.result.roll, won))
    return won


def _check_escape(scene: HeresyScene, order: Order) -> None:
    if not (actor := scene[order.actor]).has("snared", "grappled", "grappling"):
        raise Refusal("heresy-not-held", who=actor.who)


def _escape_cost(scene: HeresyScene, order: Order) -> int:
    """Charge the whole turn, even a half-action one, for an escape, and nothing for letting go."""
    actor = scene[order.actor]
    if not actor.has("snared", "grappled"):
        return 0
    return HALF if abilities(actor).source_of("half_actions") else FULL


def escape(scene: HeresyScene, order: Order) -> None:
    actor = scene[order.actor]
    holder = grapple_partner(scene, actor, "grappled")
    if actor.has("snared") or (actor.has("grappled") and not holder):
        check = max(_PURPOSES, key=lambda name: chance_of(scene, actor, name).total)
        result = take_test(scene, actor, check, _PURPOSES[check], stated_modifier(order))
        scene.tell(DeedTested(actor.who, Term("act", "escape"), result.roll, result.passed))
        if result.passed:
            scene.put(scene[actor.id].without_conditions("snared" if actor.has("snared") else "grappled"))
    elif holder is None or _wins_contest(scene, order, holder, "escape"):
        end_grapple(scene, scene[actor.id])


_act = partial(Action, Verb.ACT, takes=("modifier",))
GRAPPLING = (
    _act("grapple", grapple, _check_grapple, _grapple_cost, target="optional", options=(THROW,)),
    _act("escape", escape, _check_escape, _escape_cost, target="none"),
)
