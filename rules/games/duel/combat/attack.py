"""Attacks and manoeuvres, from the order to the hit, and the riposte that a parry earns."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial

from rules.core.character import Condition
from rules.core.guards import require_alive
from rules.core.orders import Order, Verb
from rules.core.questions import Answer, Question
from rules.core.system import Action
from rules.engine.checks import require_other
from rules.engine.defences import NONE, choose_defence
from rules.engine.events import QuestionMoot
from rules.engine.map.reach import out_of_reach
from rules.games.duel.character import weapons
from rules.games.duel.character.sheet import DODGE, GRAPPLED, OPENING, Duellist, DuelScene, Weapon
from rules.games.duel.character.weapons import ARMOURY
from rules.games.duel.checks import Roll, edge, roll
from rules.games.duel.combat import damage, defence, manoeuvres, openings
from rules.games.duel.combat.declarations import REPEAT, declare, declared_faces
from rules.games.duel.combat.defence import AWAY, FLEE, PARRY, DefenceRoll
from rules.games.duel.combat.initiative import acts_before
from rules.games.duel.grades import Grade
from rules.games.duel.tables import TABLES
from rules.text.phrases import Event, Mark, Name, Phrase, Refusal, Sum, Term, Who, say

PLAIN = "attack"


class AttackBegan(Event):
    who: Who
    target: Who
    move: Term
    weapon: Name
    riposte: bool


class AttackResolved(Event):
    outcome: Term
    roll: Phrase
    needed: Term
    defence: Phrase | None
    # Only the blow that was ordered counts as a success: not a riposte, nor half of a manoeuvre.
    scored: bool
    legendary: bool

    def marks(self) -> Mark:
        if not self.scored:
            return Mark.NONE
        return Mark.SUCCESS | Mark.CRITICAL if self.legendary else Mark.SUCCESS


class OutOfReach(Event):
    who: Who


def require_able(scene: DuelScene, actor: Duellist) -> None:
    """Refuse a delayed action whose actor can no longer act. A GM cannot override this."""
    if not scene.system.can_act(actor):
        raise Refusal("duel-helpless", who=actor.who)


def require_free(actor: Duellist) -> None:
    if actor.has(GRAPPLED):
        raise Refusal("duel-held", who=actor.who)


def answer_defence(scene: DuelScene, question: Question, reply: Answer) -> None:
    with _closing_if_refused(scene):
        if question.order:
            require_able(scene, scene[question.order.actor])
            _attack_against_defence(scene, _check(scene, question.order), reply.choice or NONE)


def answer_riposte(scene: DuelScene, question: Question, reply: Answer) -> None:
    if reply.choice == openings.NOW:
        with _closing_if_refused(scene):
            _riposte(scene, scene[question.asked_of], scene[question.data["opponent"]])


@contextmanager
def _closing_if_refused(scene: DuelScene) -> Iterator[None]:
    """Close a question whose attack is no longer possible, so that it does not stay open for ever."""
    try:
        with scene.transaction():
            yield
    except Refusal as refusal:
        if refusal.phrase.key == "face-impossible":
            raise
        scene.tell(QuestionMoot(refusal.phrase))


def _check(scene: DuelScene, order: Order) -> Order:
    attacker, target = scene[order.actor], scene[order.target]
    require_other(scene, order)
    require_alive(target)
    require_free(attacker)
    if attacker.fighter and scene.fight_of(target) != scene.fight_of(attacker):
        raise Refusal("not-fighting", who=target.who)
    if order.action == PLAIN:
        weapon = (
            weapons.usable_weapon(attacker, order.weapon) if order.weapon else _default_weapon(scene, order)
        )
    else:
        manoeuvres.require_useful(attacker, target, order.action)
        weapon = manoeuvres.choose_weapon(attacker, order.action, order.weapon)
    return replace(order, weapon=weapon.name)


def _default_weapon(scene: DuelScene, order: Order) -> Weapon:
    """Choose the weapon in hand, unless it cannot reach and another can."""

    def reaches(weapon: Weapon) -> bool:
        armed = replace(order, weapon=weapon.name)
        if weapon.melee and scene[order.target].note(AWAY):
            return False
        return out_of_reach(scene, armed, scene.system.reach(scene, armed)) is None

    return max(ARMOURY.usable(scene[order.actor]), key=reaches)


def _carry_out(scene: DuelScene, order: Order) -> None:
    attacker, target = scene[order.actor], scene[order.target]
    usable = defence.usable_defences(scene, target, attacker, _weapon(scene, order))
    # In a fight the defence was chosen when declaring, so nobody is asked.
    prompt = None if attacker.fighter else say("duel-ask-defence", who=target.who, attacker=attacker.who)
    score = partial(defence.score_defence, target)
    if kind := choose_defence(
        scene, target, defence.chosen_defence(target), usable, score, prompt, order=order
    ):
        _attack_against_defence(scene, order, kind)
    else:
        scene.tell(_attack_began(scene, order))


def _attack_against_defence(scene: DuelScene, order: Order, kind: str) -> None:
    target, weapon = scene[order.target], _weapon(scene, order)
    attacker = scene.put(ARMOURY.with_weapon_drawn(scene[order.actor], weapon))
    obstacle = "" if kind == NONE else defence.why_useless(scene, kind, target, attacker, weapon)
    advantages = edge("given", order.advantage) + openings.use_openings(scene, attacker, target)
    if kind == FLEE and not obstacle and acts_before(scene, target, attacker):
        with declared_faces(scene, target.id):
            defence.roll_to_flee(scene, target)
        kind = NONE
    scene.tell(_attack_began(scene, order))
    if weapon.melee and scene[target.id].note(AWAY):
        scene.tell(OutOfReach(target.who))
        return
    attack = _roll_attack(scene, order, advantages)
    # Against a miss a dodge gains nothing, but a parry can still earn a riposte and a runner get away.
    matters = kind in (PARRY, FLEE) or (kind == DODGE and attack.grade >= _required_grade(order, weapon))
    with declared_faces(scene, target.id) if defence.is_defence(target.plan) else nullcontext():
        guard = None
        if matters and not obstacle:
            guard = defence.roll_defence(scene, kind, scene[target.id], attacker, attack.grade)
        _resolve_hit(scene, order, attack, guard, _describe_defence(kind, weapon, guard, obstacle))
        if guard and guard.holds and kind == PARRY:
            _earn_riposte(scene, scene[target.id], scene[attacker.id])


def _resolve_hit(
    scene: DuelScene,
    order: Order,
    attack: Roll,
    guard: DefenceRoll | None = None,
    details: Phrase | None = None,
    *,
    riposte: bool = False,
) -> None:
    attacker, target, weapon = scene[order.actor], scene[order.target], _weapon(scene, order)
    needed, plain = _required_grade(order, weapon), order.action == PLAIN
    lands = attack.grade >= needed and not (guard and guard.holds)
    if guard and guard.holds:
        outcome = "cover" if weapon.needs_cover else guard.kind
    elif plain:
        outcome = "hit" if lands else "miss"
    else:
        outcome = "landed" if lands else "short"
    scored, legendary = lands and plain and not riposte, attack.grade is Grade.LEGENDARY
    scene.tell(
        AttackResolved(Term("outcome", outcome), attack.brief, needed.term, details, scored, legendary)
    )
    if lands and plain:
        dealt = damage.weapon_damage(scene, attacker, target, weapon, attack.grade)
        damage.inflict(scene, target, dealt, weapon.damage_type)
    elif lands:
        manoeuvres.apply_manoeuvre(scene, attacker, target, order.action)


def _earn_riposte(scene: DuelScene, defender: Duellist, opponent: Duellist) -> None:
    defender = scene.put(defender.with_condition(Condition(id=OPENING, against=opponent.id)))
    if defender.riposte == "now":
        _riposte(scene, defender, opponent)
    else:
        openings.offer_riposte(scene, defender, opponent)


def _riposte(scene: DuelScene, defender: Duellist, opponent: Duellist) -> None:
    """Strike back at once. The opponent has spent this round on attacking, so has no defence."""
    opening = defender.condition_against(OPENING, opponent.id)
    if opening is None:
        raise Refusal("duel-opening-gone", who=defender.who)
    require_able(scene, defender)
    skill = defence.parrying_skill(defender)
    melee = [weapon for weapon in ARMOURY.usable(defender) if weapon.melee]
    weapon = next((blade for blade in melee if blade.skill == skill), melee[0])
    order = Order(verb=Verb.ATTACK, action=PLAIN, actor=defender.id, target=opponent.id, weapon=weapon.name)
    require_alive(opponent)
    require_free(defender)
    scene.put(defender.without_these(opening))
    scene.tell(_attack_began(scene, order, riposte=True))
    _resolve_hit(scene, order, _roll_attack(scene, order, edge("riposte", -1)), riposte=True)


def _weapon(scene: DuelScene, order: Order) -> Weapon:
    return weapons.usable_weapon(scene[order.actor], order.weapon or weapons.FISTS.name)


def _required_grade(order: Order, weapon: Weapon) -> Grade:
    return Grade.SUCCESS if order.action == PLAIN else TABLES.manoeuvres[order.action].needs[weapon.skill]


def _roll_attack(scene: DuelScene, order: Order, edges: Sum) -> Roll:
    attacker, target, skill = scene[order.actor], scene[order.target], _weapon(scene, order).skill
    return roll(scene, attacker, skill, "hit", against=target, modifier=order.modifier, edges=edges)


def _attack_began(scene: DuelScene, order: Order, *, riposte: bool = False) -> AttackBegan:
    move, weapon = Term("move", order.action), ARMOURY.label(_weapon(scene, order))
    return AttackBegan(scene[order.actor].who, scene[order.target].who, move, weapon, riposte)


def _describe_defence(kind: str, weapon: Weapon, guard: DefenceRoll | None, obstacle: str) -> Phrase | None:
    if guard:
        return say(
            "duel-defence-rolled", kind=Term("defence", kind), cover=weapon.needs_cover, roll=guard.roll.brief
        )
    return say("duel-defence-useless", why=Term("obstacle", obstacle)) if obstacle else None


_move = partial(Action, Verb.ATTACK, declare=declare, takes=("weapon", "modifier", "advantage"))
MOVES = tuple(_move(name, _carry_out, _check, options=(REPEAT,)) for name in (PLAIN, *TABLES.manoeuvres))
