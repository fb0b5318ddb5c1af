"""Tests: a d100 against a characteristic or a skill, and the degrees by which it passes or fails."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from rules.core.effects import ALL_TESTS, sum_effects
from rules.core.orders import Order
from rules.engine.checks import check_action
from rules.engine.events import ContestEnded
from rules.games.heresy import settings
from rules.games.heresy.character.abilities import abilities
from rules.games.heresy.character.profile import ADVANCED_SKILLS, bonus, check_name, rating, skill_of, stat_of
from rules.games.heresy.character.sheet import ARMS, Acolyte, HeresyScene
from rules.text.phrases import Event, Mark, Name, Phrase, Refusal, Secret, Sum, Term, Who, say

FATIGUE_PENALTY = -10
NO_MODIFIERS = Sum()
_DEGREES_MATTER = ("test", "hit", "reaction", "strength")


@dataclass(frozen=True)
class Result:
    roll: int
    chance: int
    passed: bool
    degrees: int  # of success or of failure; a bare result has none

    def phrase(self, roller: Acolyte) -> Phrase:
        """Describe the result. An NPC's degrees are secret, since with the roll they reveal the skill."""
        return say("heresy-result", passed=self.passed, degrees=roller.secret_if_npc(self.degrees))


class PercentileTested(Event):
    who: Who
    check: Name
    roll: int
    chance: Sum | Secret[Sum]
    result: Phrase


class DegreesRolled(Event):
    who: Who
    check: Name
    roll: int
    chance: int | Secret[int]
    result: Phrase
    won: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.won else Mark.NONE


class UnnaturalDegreesAdded(Event):
    who: Who
    degrees: int


class FailureRerolled(Event):
    who: Who
    roll: int


def chance_of(
    scene: HeresyScene, roller: Acolyte, check: str, given: Sum = NO_MODIFIERS, limbs: Collection[str] = ()
) -> Sum:
    """Get the number to roll under. `limbs` are those that the action needs."""
    stat = stat_of(check)
    points = () if check in roller.own_skills else dict.fromkeys((stat, skill_of(check)))
    modifiers = given + abilities(roller).at(scene.settings, ALL_TESTS, *points)
    if roller.state.fatigue:
        modifiers = modifiers.plus(say("heresy-fatigue"), FATIGUE_PENALTY)
    modifiers += _injury_penalties(scene, roller, stat, limbs)
    # An effect on a characteristic is in the characteristic itself.
    modifiers += sum_effects(roller, *{ALL_TESTS, check, skill_of(check)} - roller.characteristics.keys())
    cap = settings.MODIFIER_CAP.of(scene.settings)
    modifiers = modifiers.adjusted_to(Term("setting", "modifier_cap"), max(-cap, min(cap, modifiers.total)))
    chance = rating(roller, check) + modifiers
    if roller.has("blind") and check == "bs" and settings.BLIND_SHOTS_MISS.of(scene.settings):
        return chance.adjusted_to(Term("setting", "blind_shots_miss"), 0)
    return chance


def _injury_penalties(scene: HeresyScene, roller: Acolyte, stat: str, limbs: Collection[str]) -> Sum:
    modifiers, fingers = Sum(), dict(abilities(roller).at(scene.settings, "finger").parts)
    for held in roller.state.conditions:
        if held.id == "penalty" and (stat in held.applies_to or held.location in limbs):
            modifiers = modifiers.plus(held.name, held.value)
        elif held.name in fingers and (held.location or ARMS[0]) in limbs:
            modifiers = modifiers.plus(held.name, fingers[held.name] * max(1, held.value))
    return modifiers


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
    """Roll a test. It may spend a fate point, so read the roller from the scene again afterwards."""
    chance, dice = chance_of(scene, roller, check, modifiers, limbs), scene.dice(roller, target)
    roll = dice.roll(100, purpose)
    if roll > chance.total > 0 and roller.has("fate_guard") and roller.fate_left:
        roller = scene.put(
            roller.without_conditions("fate_guard").with_state(fate_spent=roller.state.fate_spent + 1)
        )
        scene.tell(FailureRerolled(roller.who, roll))
        roll = dice.roll(100, purpose)
    result = Result(roll, chance.total, roll <= chance.total, abs(chance.total - roll) // 10)
    if result.passed and roller.has("fate_degree") and purpose in _DEGREES_MATTER:
        scene.put(roller.without_conditions("fate_degree"))
        result = replace(result, degrees=result.degrees + 1)
    scene.tell(
        PercentileTested(
            roller.who, check_name(check), roll, roller.secret_if_npc(chance), result.phrase(roller)
        )
    )
    return result


def stated_modifier(order: Order) -> Sum:
    return NO_MODIFIERS.plus(say("heresy-modifier"), order.modifier)


def require_training(scene: HeresyScene, character: Acolyte, check: str) -> None:
    if skill_of(check) in ADVANCED_SKILLS and check not in (*character.skills, *character.own_skills):
        scene.refuse_unless_gm(Refusal("heresy-skill-untrained", who=character.who, skill=check_name(check)))


@dataclass(frozen=True)
class Attempt:
    """One side of a test that may be opposed."""

    roller: Acolyte
    check: str
    result: Result

    @classmethod
    def made(
        cls, scene: HeresyScene, roller: Acolyte, check: str, purpose: str, modifiers: Sum, *, opposed: bool
    ) -> "Attempt":
        result = take_test(scene, roller, check, purpose, modifiers)
        if opposed and result.passed and (multiplier := roller.unnatural.get(check, 1)) > 1:
            result = replace(result, degrees=result.degrees + multiplier)
            scene.tell_about(roller, UnnaturalDegreesAdded(roller.who, multiplier))
        return cls(roller, check, result)

    @property
    def standing(self) -> tuple[int, ...]:
        """The key that ranks attempts: any success over a failure, then degrees, then the bonus."""
        if not self.result.passed:
            return ()
        stat = stat_of(self.check)
        tens = bonus(self.roller, stat) if stat in self.roller.characteristics else self.result.chance // 10
        return self.result.degrees, tens

    def to_event(self, *, won: bool) -> DegreesRolled:
        roller, result = self.roller, self.result
        chance = roller.secret_if_npc(result.chance)
        return DegreesRolled(
            roller.who, check_name(self.check), result.roll, chance, result.phrase(roller), won
        )


def _attempt(scene: HeresyScene, order: Order) -> Attempt:
    roller, check = scene[order.actor], order.check or ""
    return Attempt.made(scene, roller, check, "test", stated_modifier(order), opposed=bool(order.target))


def _verdict(own: Attempt, theirs: Attempt | None) -> Iterator[Event]:
    yield own.to_event(won=own.standing > (theirs.standing if theirs else ()))
    if theirs:
        yield theirs.to_event(won=False)
        best = max(own, theirs, key=lambda attempt: attempt.standing)
        yield ContestEnded(None if own.standing == theirs.standing else best.roller.who)


CHECK = check_action(
    _attempt,
    _verdict,
    check=lambda scene, order: require_training(scene, scene[order.actor], order.check or ""),
)
