"""The two tests: a d10 against an attribute, and a d100 against a skill."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from rules.core.system import Scene
from rules.games.sonne.character.modifiers import as_chosen_trait
from rules.games.sonne.character.sheet import Survivor
from rules.games.sonne.character.stats import Stats, stats_for
from rules.games.sonne.tables import PERKS, TRAITS, Moment
from rules.games.sonne.vocabulary import Quantity, check_name
from rules.text.phrases import Event, Mark, Name, Phrase, Secret, Sum, Term, Who, say

SonneScene: TypeAlias = Scene[Survivor]
Hidden: TypeAlias = int | Secret[int]
HiddenSum: TypeAlias = Sum | Secret[Sum]

FUMBLE_FROM = 97


class Grade(StrEnum):
    CRITICAL = "critical"
    SUCCESS = "success"
    FAILURE = "failure"
    FUMBLE = "fumble"

    @property
    def passed(self) -> bool:
        return self in (Grade.CRITICAL, Grade.SUCCESS)


class Roll(NamedTuple):
    face: int  # 0 if the test failed before the die was thrown
    grade: Grade

    @property
    def passed(self) -> bool:
        return self.grade.passed


class Tested(Event):
    """A test on the way to a result, shown only in the details."""

    who: Who
    check: Name
    sides: int
    face: int
    chance: HiddenSum
    grade: str


class Checked(Tested):
    """The test that an action is about."""

    def marks(self) -> Mark:
        return Mark.SUCCESS if Grade(self.grade).passed else Mark.NONE


class ChipFailed(Event):
    who: Who
    skill: Name


class FateTested(Event):
    who: Who
    faces: tuple[int, ...]
    shift: Hidden
    charisma: Hidden
    outcome: str

    def marks(self) -> Mark:
        return Mark.NONE if self.outcome == "spared" else Mark.CALLS_GM


class Reminded(Event):
    who: Who
    of: Term


def stats_of(scene: SonneScene, character: int, *circumstances: str) -> Stats:
    return stats_for(scene[character], scene.settings, circumstances)


def secret_if_npc(value: Sum, *about: Survivor | None) -> HiddenSum:
    """Make the value secret if any of these characters is an NPC."""
    return Secret(value) if any(character and character.npc for character in about) else value


def grade_of(face: int, chance: int, luck: int) -> Grade:
    if face >= FUMBLE_FROM:
        return Grade.FUMBLE
    if face > chance:
        return Grade.FAILURE
    return Grade.CRITICAL if face <= luck else Grade.SUCCESS


def passes(face: int, attribute: int) -> bool:
    """Judge a d10 test. A 1 always succeeds and a 10 always fails, so a chain of tests always ends."""
    return face == 1 or face <= min(attribute, 9)


def attribute_test(
    scene: SonneScene,
    stats: Stats,
    attribute: str,
    purpose: str,
    *,
    bonus: Sum | None = None,
    event_type: type[Tested] = Tested,
) -> Roll:
    character, value = stats.character, stats.attribute_chance(attribute) + (bonus or Sum())
    face = scene.dice(character).roll(10, purpose)
    grade = Grade.SUCCESS if passes(face, value.total) else Grade.FAILURE
    scene.tell(
        event_type(
            character.who, check_name(attribute), 10, face, character.secret_if_npc(value), grade.value
        )
    )
    return Roll(face, grade)


def skill_test(
    scene: SonneScene,
    stats: Stats,
    skill: str,
    chance: HiddenSum,
    *,
    target: Survivor | None = None,
    purpose: str = "test",
    event_type: type[Tested] = Checked,
    luck: int | None = None,
) -> Roll:
    character = stats.character
    if needs_chip_test(stats, skill) and not attribute_test(scene, stats, "luck", "luck").passed:
        scene.tell(ChipFailed(character.who, check_name(skill)))
        return Roll(0, Grade.FAILURE)
    total = (chance.value if isinstance(chance, Secret) else chance).total
    face = scene.dice(character, target).roll(100, purpose)
    grade = grade_of(face, total, stats.attribute("luck") if luck is None else luck)
    scene.tell(event_type(character.who, check_name(skill), 100, face, chance, grade.value))
    return Roll(face, grade)


def roll_with_fumble(
    scene: SonneScene, stats: Stats, skill: str, chance: HiddenSum, target: Survivor | None = None
) -> Roll:
    """Roll a skill test, and call `resolve_fumble` if it fails critically."""
    roll = skill_test(scene, stats, skill, chance, target=target)
    if roll.grade is Grade.FUMBLE:
        resolve_fumble(scene, stats, target)
    return roll


def needs_chip_test(stats: Stats, skill: str) -> bool:
    return stats.value(Quantity.CHIP_TEST) > 0 and stats.is_tagged(skill)


def resolve_fumble(scene: SonneScene, stats: Stats, target: Survivor | None = None) -> None:
    """Test Charisma after a critical failure, to decide whether the GM makes it worse."""
    character, charisma = stats.character, stats.attribute("charisma")
    involved = [stats, *([stats_for(target, scene.settings)] if target else [])]
    count = 1 + min(5, max(0, *(party.value(Quantity.FUMBLE_DICE) for party in involved)))
    faces = tuple(scene.dice(character).roll(10, "charisma") for _ in range(count))
    shift = stats.value(Quantity.FUMBLE_SHIFT)
    result = max(1, max(faces) + shift)
    outcome = "disaster" if result >= 10 else "spared" if passes(result, charisma) else "mishap"
    scene.tell(
        FateTested(
            character.who, faces, character.secret_if_npc(shift), character.secret_if_npc(charisma), outcome
        )
    )


def remind(scene: SonneScene, character: Survivor, moment: Moment) -> None:
    """Remind the group of the traits and perks that only a GM can judge, at the moment when they matter."""
    traits = [as_chosen_trait(trait).name for trait in character.traits]
    due = [Term("trait", name) for name in traits if TRAITS[name].reminder == moment]
    due += [
        Term("perk", name)
        for name, perk in PERKS.items()
        if perk.reminder == moment and name in character.perks
    ]
    for term in due:
        scene.tell_about(character, Reminded(character.who, term))


def dice_text(text: str) -> Phrase:
    """Write dice from the rule data with the reader's letter for them."""
    count, letter, sides = text.partition("d")
    return say("sonne-dice", count=int(count) if count else None, sides=int(sides) if letter else None)
