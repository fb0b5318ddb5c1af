"""Spending Fate. Burning it belongs with death."""

from dataclasses import dataclass

from rules.core.character import Condition, Stage
from rules.core.fight import INITIATIVE
from rules.core.orders import Order, Verb
from rules.core.phrases import Event, Refusal, Secret, Term, Who
from rules.core.system import Action
from rules.heresy import settings
from rules.heresy.body.death import require_alive
from rules.heresy.body.recovery import healed, record_healing
from rules.heresy.character.sheet import Acolyte, HeresyScene
from rules.heresy.combat.rounds import initiative_with
from rules.heresy.effort import FREE_ATTACK, MISSED

_BEST_INITIATIVE = 10


@dataclass(frozen=True)
class FateSpent(Event):
    who: Who
    use: Term
    left: int | Secret[int]


@dataclass(frozen=True)
class FateReadied(Event):
    who: Who
    ready: bool


@dataclass(frozen=True)
class FateRefreshed(Event):
    who: Who
    points: int | Secret[int]


def _fated(scene: HeresyScene, order: Order) -> Acolyte:
    actor = scene[order.actor]
    require_alive(actor)
    if not actor.fate_left:
        raise Refusal("heresy-no-fate", who=actor.who)
    return actor


def _spend(scene: HeresyScene, order: Order, actor: Acolyte) -> Acolyte:
    actor = scene.put(actor.with_state(fate_spent=actor.state.fate_spent + 1))
    scene.tell(FateSpent(actor.who, Term("act", order.action), actor.secret(actor.fate_left)))
    return actor


def reroll(scene: HeresyScene, order: Order) -> None:
    """The player repeats their command. In a fight, an attack that has just missed is free to repeat."""
    actor = _fated(scene, order)
    _spend(scene, order, actor.with_notes(**{FREE_ATTACK: 1, MISSED: 0}) if actor.note(MISSED) else actor)


def guard(scene: HeresyScene, order: Order) -> None:
    """A standing reroll, since asking after every failure would cost the table a day."""
    actor = scene[order.actor]
    if actor.has("fate_guard"):
        scene.put(actor.without("fate_guard"))
    else:
        scene.put(_fated(scene, order).with_condition(Condition(id="fate_guard")))
    scene.tell(FateReadied(actor.who, not actor.has("fate_guard")))


def add_degree(scene: HeresyScene, order: Order) -> None:
    actor = _fated(scene, order)
    if actor.has("fate_degree"):
        raise Refusal("heresy-degree-waiting", who=actor.who)
    _spend(scene, order, actor.with_condition(Condition(id="fate_degree")))


def seize_initiative(scene: HeresyScene, order: Order) -> None:
    actor = _fated(scene, order)
    fight, best = scene.fight_of(actor), initiative_with(actor, _BEST_INITIATIVE)
    if not (actor.fighter and fight and fight.order == INITIATIVE) or actor.fighter.initiative >= best:
        raise Refusal("heresy-initiative-idle")
    _spend(scene, order, actor.with_fighter(initiative=best))
    # Until someone has done something, the first turn goes to whoever is now fastest.
    fighters = {one: fighter for one in fight.members if (fighter := scene[one].fighter)}
    if fight.round == 1 and not any(one.acted or one.stage is Stage.DONE for one in fighters.values()):
        for one in fighters:
            scene.put(scene[one].with_fighter(stage=Stage.WAITING))


def heal(scene: HeresyScene, order: Order) -> None:
    actor, critical_too = _fated(scene, order), settings.FATE_HEALS_CRITICAL.of(scene.settings)
    if not actor.state.damage and not (critical_too and actor.state.critical):
        raise Refusal("heresy-unhurt", who=actor.who)
    actor = _spend(scene, order, actor)
    record_healing(
        scene, actor, healed(actor, scene.dice(actor).roll(5, "amount"), critical_too=critical_too)
    )


def rally(scene: HeresyScene, order: Order) -> None:
    actor = _fated(scene, order)
    if not actor.has("stunned"):
        raise Refusal("heresy-not-stunned", who=actor.who)
    _spend(scene, order, actor.without("stunned"))


def refresh(scene: HeresyScene, order: Order) -> None:
    """Play by post has no game evenings, so the GM says when Fate comes back."""
    if not scene.by_gm:
        raise Refusal("heresy-gm-refreshes")
    character = scene[order.actor]
    if not character.state.fate_spent:
        raise Refusal("heresy-fate-full", who=character.who)
    scene.put(character.with_state(fate_spent=0))
    scene.tell(FateRefreshed(character.who, character.secret(character.fate)))


FATE_ACTS = tuple(
    Action(Verb.ACT, name, run, target="none", while_helpless=True)
    for name, run in {
        "fate_reroll": reroll,
        "fate_guard": guard,
        "fate_degree": add_degree,
        "fate_initiative": seize_initiative,
        "fate_heal": heal,
        "fate_rally": rally,
        "fate_refresh": refresh,
    }.items()
)
