"""Tests: a d100 against a characteristic or a skill, and the degrees by which it passes or fails."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from rules.core.orders import Order
from rules.core.phrases import Event, Mark, Phrase, Refusal, Secret, Sum, Term, Who, say
from rules.heresy import settings
from rules.heresy.character.profile import ADVANCED_SKILLS, SKILLS, bonus, check_term, rating
from rules.heresy.character.sheet import Acolyte, HeresyScene
from rules.table.checks import check_action
from rules.table.events import ContestEnded

FATIGUE_PENALTY = -10
NO_MODIFIERS = Sum()
_DEGREES_MATTER = ("test", "hit", "reaction")


@dataclass(frozen=True)
class Result:
    roll: int
    chance: int
    passed: bool
    degrees: int  # of success or of failure; a bare result has none

    def phrase(self, roller: Acolyte) -> Phrase:
        """Beside the roll, an NPC's degrees would give their skill away."""
        return say("heresy-result", passed=self.passed, degrees=roller.secret(self.degrees))


class PercentileTested(Event):
    who: Who
    check: Term
    roll: int
    chance: Sum | Secret[Sum]
    result: Phrase


class DegreesRolled(Event):
    who: Who
    check: Term
    roll: int
    chance: int | Secret[int]
    result: Phrase
    won: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.won else Mark.NONE


class FailureRerolled(Event):
    who: Who
    roll: int


def chance_of(
    scene: HeresyScene, roller: Acolyte, check: str, given: Sum = NO_MODIFIERS, limbs: Collection[str] = ()
) -> Sum:
    """The number to roll under. `limbs` are those that the deed needs."""
    stat, modifiers = SKILLS.get(check, check), given
    if roller.state.fatigue:
        modifiers = modifiers.plus(say("heresy-fatigue"), FATIGUE_PENALTY)
    for held in roller.state.conditions:
        if held.id == "penalty" and (stat in held.applies_to or held.location in limbs):
            modifiers = modifiers.plus(Term("condition", "penalty"), held.value)
    if roller.has("blind") and check in ("ws", "bs"):
        modifiers = modifiers.plus(Term("condition", "blind"), settings.BLIND_MELEE.of(scene.settings))
    cap = settings.MODIFIER_CAP.of(scene.settings)
    modifiers = modifiers.becoming(Term("setting", "modifier_cap"), max(-cap, min(cap, modifiers.total)))
    chance = rating(roller, check) + modifiers
    if roller.has("blind") and check == "bs" and settings.BLIND_SHOTS_MISS.of(scene.settings):
        return chance.becoming(Term("setting", "blind_shots_miss"), 0)
    return chance


def take_test(
    scene: HeresyScene,
    roller: Acolyte,
    check: str,
    purpose: str = "test",
    modifiers: Sum = NO_MODIFIERS,
    *,
    target: Acolyte | None = None,
    limbs: Collection[str] = (),
) -> Result:
    """Fate may step in, so read the roller again afterwards."""
    chance, dice = chance_of(scene, roller, check, modifiers, limbs), scene.dice(roller, target)
    roll = dice.roll(100, purpose)
    if roll > chance.total > 0 and roller.has("fate_guard") and roller.fate_left:
        roller = scene.put(roller.without("fate_guard").with_state(fate_spent=roller.state.fate_spent + 1))
        scene.tell(FailureRerolled(roller.who, roll))
        roll = dice.roll(100, purpose)
    result = Result(roll, chance.total, roll <= chance.total, abs(chance.total - roll) // 10)
    if result.passed and roller.has("fate_degree") and purpose in _DEGREES_MATTER:
        scene.put(roller.without("fate_degree"))
        result = replace(result, degrees=result.degrees + 1)
    scene.tell(
        PercentileTested(roller.who, check_term(check), roll, roller.secret(chance), result.phrase(roller))
    )
    return result


def stated_modifier(order: Order) -> Sum:
    return NO_MODIFIERS.plus(say("heresy-modifier"), order.modifier)


def require_training(scene: HeresyScene, character: Acolyte, check: str) -> None:
    if check in ADVANCED_SKILLS and check not in character.skills:
        scene.object(Refusal("heresy-skill-untrained", who=character.who, skill=check_term(check)))


@dataclass(frozen=True)
class _Attempt:
    roller: Acolyte
    check: str
    result: Result

    @property
    def standing(self) -> tuple[int, ...]:
        """A failure never wins. Among successes, degrees decide and then the characteristic's bonus."""
        stat = SKILLS.get(self.check, self.check)
        return (self.result.degrees, bonus(self.roller, stat)) if self.result.passed else ()

    def told(self, *, won: bool) -> DegreesRolled:
        roller, result = self.roller, self.result
        chance = roller.secret(result.chance)
        return DegreesRolled(
            roller.who, check_term(self.check), result.roll, chance, result.phrase(roller), won
        )


def _attempt(scene: HeresyScene, order: Order) -> _Attempt:
    roller, check = scene[order.actor], order.check or ""
    return _Attempt(roller, check, take_test(scene, roller, check, modifiers=stated_modifier(order)))


def _verdict(own: _Attempt, theirs: _Attempt | None) -> Iterator[Event]:
    yield own.told(won=own.standing > (theirs.standing if theirs else ()))
    if theirs:
        yield theirs.told(won=False)
        best = max(own, theirs, key=lambda attempt: attempt.standing)
        yield ContestEnded(None if own.standing == theirs.standing else best.roller.who)


CHECK = check_action(
    _attempt,
    _verdict,
    check=lambda scene, order: require_training(scene, scene[order.actor], order.check or ""),
)
