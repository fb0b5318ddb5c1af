"""Damage: rolling it, soaking it and applying the rest."""

from rules.core.guards import require_alive, require_damage_amount
from rules.core.orders import Order, Verb
from rules.core.questions import Answer, Question
from rules.core.system import Action
from rules.dice.formula import formula
from rules.engine.events import QuestionMoot
from rules.games.duel.body import health
from rules.games.duel.character import sheet
from rules.games.duel.character.sheet import Duellist, DuelScene, Weapon
from rules.games.duel.checks import roll, term_of
from rules.games.duel.grades import Grade
from rules.games.duel.settings import BONUS_DAMAGE, SOAK
from rules.games.duel.tables import TABLES
from rules.text.phrases import Event, Mark, Phrase, Secret, Span, Sum, Term, Who, say

FINISHING_BLOW = "finishing_blow"
FINISH, SPARE = "finish", "spare"


class DamageTaken(Event):
    who: Who
    amount: int
    type: Term
    health: Phrase
    dealt: Sum
    working: Sum | Secret[Sum]


class LeftDying(Event):
    mark = Mark.CALLS_GM
    who: Who
    span: Span


def weapon_damage(
    scene: DuelScene, attacker: Duellist, target: Duellist, weapon: Weapon, grade: Grade
) -> Sum:
    dice, damage = scene.dice(attacker, target), formula(weapon.damage)
    rule = BONUS_DAMAGE.of(scene.settings)

    def rolled() -> Sum:
        return Sum.of(weapon.damage, damage.roll(dice, "damage"))

    if rule == "plain" or grade is Grade.SUCCESS:
        return rolled()
    if rule == "multiplied":
        plain = rolled()
        return plain.adjusted_to(grade.term, plain.total * TABLES.multiplied_damage[grade] // 100)
    if grade is Grade.HARD:
        rolls = (rolled().total, rolled().total)
        return Sum.of(say("duel-best-of", dice=weapon.damage, rolls=rolls), max(rolls))
    maximum = Sum.of(say("duel-maximum-of", dice=weapon.damage), damage.maximum)
    return maximum + rolled() if weapon.damage_type == sheet.LETHAL else maximum


def inflict(scene: DuelScene, target: Duellist, dealt: Sum, damage_type: str, *, soak: bool = True) -> None:
    working = _after_soak(scene, target, dealt, damage_type) if soak else dealt
    amount = max(0, working.total)
    after = _with_damage(target, amount, damage_type)
    change = health.health_change(target, after)
    scene.tell(
        DamageTaken(
            target.who, amount, Term("damage", damage_type), change, dealt, target.secret_if_npc(working)
        )
    )
    health.record_change(scene, target, after)
    if amount == 0 or after.hp > 0:
        return
    if damage_type != sheet.BLUNT:
        _start_dying(scene, after, helpless=target.hp == 0)
    elif target.hp > 0:
        health.knock_out(scene, after.with_state(beaten=True))


def answer_finishing_blow(scene: DuelScene, question: Question, reply: Answer) -> None:
    if reply.choice != FINISH:
        return
    victim = scene[question.data["victim"]]
    if victim.has(sheet.DYING):
        health.die(scene, victim)
    else:
        scene.tell(QuestionMoot(say("no-longer-dying", who=victim.who)))


def _after_soak(scene: DuelScene, target: Duellist, dealt: Sum, damage_type: str) -> Sum:
    if damage_type == sheet.ULTIMATE:
        return dealt.plus(Term("field", "protection"), -target.best_protection)
    left = dealt.plus(Term("field", "armour"), -target.best_armour)
    if left.total <= 0:
        return left
    if SOAK.of(scene.settings) == "flat":
        absorbed = target.rating(sheet.ENDURANCE) // TABLES.flat_soak_divisor
    else:
        absorbed = TABLES.soak[roll(scene, target, sheet.ENDURANCE, "soak", passive=True).grade]
    return left.plus(term_of(sheet.ENDURANCE), -absorbed)


def _with_damage(target: Duellist, amount: int, damage_type: str) -> Duellist:
    state = target.state
    if amount == 0 or target.has(sheet.DYING) or (target.hp == 0 and damage_type == sheet.BLUNT):
        return target
    injured = health.newly_injured(target)
    if damage_type == sheet.BLUNT:
        return health.with_wound_updated(injured.with_state(blunt=state.blunt + min(amount, target.hp)))
    # With no health left to take, a lethal blow turns bruises into wounds.
    lethal = min(target.max_hp, state.lethal + min(amount, target.hp or amount))
    blunt = min(state.blunt, target.max_hp - lethal)
    return health.with_wound_updated(injured.with_state(lethal=lethal, blunt=blunt, wound_age=0))


def _start_dying(scene: DuelScene, target: Duellist, *, helpless: bool) -> None:
    """Leave the target dying. If they were already at zero health, ask the GM whether the hit kills."""
    if not target.has(sheet.DYING):
        scene.put(health.as_dying(target))
        scene.tell(LeftDying(target.who, Span(sheet.AID_WINDOW)))
        health.end_holds(scene, target)
    data = {"victim": target.id}
    pending = [question.data for question in scene.questions.values() if question.kind == FINISHING_BLOW]
    if helpless and data not in pending:
        prompt = say("duel-ask-finish", who=target.who)
        scene.ask(
            Question(kind=FINISHING_BLOW, prompt=prompt, choices=(FINISH, SPARE), default=SPARE, data=data)
        )


def _gm_damage(scene: DuelScene, order: Order) -> None:
    target = scene[order.target]
    require_alive(target)
    dealt = Sum.of(Term("purpose", "damage"), require_damage_amount(order))
    inflict(scene, target, dealt, order.damage_type or sheet.LETHAL, soak=order.soak)


GM_DAMAGE = Action(
    Verb.GM, "damage", _gm_damage, takes=("soak",), locations=("body",), damage_types=sheet.DAMAGE_TYPES
)
