"""Spending Fate points. Burning one is in `body.death`."""

from functools import partial

from rules.core.character import Condition, Stage
from rules.core.fight import INITIATIVE
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.engine.conditions import requires_condition
from rules.games.heresy import settings
from rules.games.heresy.action_costs import FREE_ATTACK, MISSED
from rules.games.heresy.body.death import require_alive
from rules.games.heresy.body.recovery import record_healing, with_healing
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.games.heresy.combat.rounds import initiative_with
from rules.text.phrases import Event, Refusal, Secret, Term, Who

_BEST_INITIATIVE = 10


class FateSpent(Event):
    who: Who
    use: Term
    left: int | Secret[int]


class FateReadied(Event):
    who: Who
    ready: bool


class FateRefreshed(Event):
    who: Who
    points: int | Secret[int]


def _check_fate(scene: HeresyScene, order: Order) -> None:
    actor, use = scene[order.actor], order.action
    if use == "fate_guard" and actor.has("fate_guard"):
        return
    require_alive(actor)
    if not actor.fate_left:
        raise Refusal("heresy-no-fate", who=actor.who)
    if use == "fate_degree" and actor.has("fate_degree"):
        raise Refusal("heresy-degree-waiting", who=actor.who)
    if use == "fate_initiative" and not _could_be_faster(scene, actor):
        raise Refusal("heresy-initiative-idle")
    critical = settings.FATE_HEALS_CRITICAL.of(scene.settings) and actor.state.critical
    if use == "fate_heal" and not (actor.state.damage or critical):
        raise Refusal("heresy-unhurt", who=actor.who)
    if use == "fate_rally":
        requires_condition("stunned")(scene, order)


def _could_be_faster(scene: HeresyScene, actor: Acolyte) -> bool:
    fight, best = scene.fight_of(actor), initiative_with(actor, _BEST_INITIATIVE)
    return bool(actor.fighter and fight and fight.order == INITIATIVE and actor.fighter.initiative < best)


def _spend(scene: HeresyScene, order: Order, actor: Acolyte) -> Acolyte:
    actor = scene.put(actor.with_state(fate_spent=actor.state.fate_spent + 1))
    scene.tell(FateSpent(actor.who, Term("act", order.action), actor.secret_if_npc(actor.fate_left)))
    return actor


def reroll(scene: HeresyScene, order: Order) -> None:
    """Spend a point so that the player can repeat a command. Repeating a missed attack costs no action."""
    actor = scene[order.actor]
    _spend(scene, order, actor.with_notes(**{FREE_ATTACK: 1, MISSED: 0}) if actor.note(MISSED) else actor)


def toggle_auto_reroll(scene: HeresyScene, order: Order) -> None:
    """Toggle the automatic reroll of the next failure. Asking after each one would delay play by a day."""
    actor = scene[order.actor]
    if actor.has("fate_guard"):
        scene.put(actor.without_conditions("fate_guard"))
    else:
        scene.put(scene[order.actor].with_condition(Condition(id="fate_guard")))
    scene.tell(FateReadied(actor.who, not actor.has("fate_guard")))


def add_degree(scene: HeresyScene, order: Order) -> None:
    _spend(scene, order, scene[order.actor].with_condition(Condition(id="fate_degree")))


def take_best_initiative(scene: HeresyScene, order: Order) -> None:
    actor = scene[order.actor]
    _spend(scene, order, actor.with_fighter(initiative=initiative_with(actor, _BEST_INITIATIVE)))
    if (fight := scene.fight_of(actor)) is None:
        return
    # Until someone has done something, the first turn goes to whoever is now fastest.
    fighters = {member: fighter for member in fight.members if (fighter := scene[member].fighter)}
    begun = any(fighter.acted or fighter.stage is Stage.DONE for fighter in fighters.values())
    if fight.round == 1 and not begun:
        for member in fighters:
            scene.put(scene[member].with_fighter(stage=Stage.WAITING))


def heal(scene: HeresyScene, order: Order) -> None:
    actor = _spend(scene, order, scene[order.actor])
    points = scene.dice(actor).roll(5, "amount")
    critical_too = settings.FATE_HEALS_CRITICAL.of(scene.settings)
    record_healing(scene, actor, with_healing(actor, points, critical_too=critical_too))


def end_stun(scene: HeresyScene, order: Order) -> None:
    _spend(scene, order, scene[order.actor].without_conditions("stunned"))


def _check_refresh(scene: HeresyScene, order: Order) -> None:
    """Allow only the GM to restore Fate, since play by post has no sessions to restore it by."""
    if not scene.by_gm:
        raise Refusal("heresy-gm-refreshes")
    character = scene[order.actor]
    if not character.state.fate_spent:
        raise Refusal("heresy-fate-full", who=character.who)


def restore_fate(scene: HeresyScene, order: Order) -> None:
    character = scene.put(scene[order.actor].with_state(fate_spent=0))
    scene.tell(FateRefreshed(character.who, character.secret_if_npc(character.fate)))


_fate_act = partial(Action, Verb.ACT, check=_check_fate, target="none", while_helpless=True)
FATE_ACTS = (
    _fate_act("fate_reroll", reroll),
    _fate_act("fate_guard", toggle_auto_reroll),
    _fate_act("fate_degree", add_degree),
    _fate_act("fate_initiative", take_best_initiative),
    _fate_act("fate_heal", heal),
    _fate_act("fate_rally", end_stun),
    _fate_act("fate_refresh", restore_fate, check=_check_refresh),
)
