"""Skill points that come from books, from study and from a mentor."""

from dataclasses import replace
from functools import partial

from rules.core.options import Flag, Number
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.games.sonne.action_costs import HOUR_OPTIONS, actor_stats, require_no_fight
from rules.games.sonne.character.levels import SKILL, improve, require_trainable
from rules.games.sonne.character.modifiers import clamp
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.character.tiers import TOP_TIER, tier_of
from rules.games.sonne.character.validation import find_skill
from rules.games.sonne.rolls import HiddenSum, SonneScene, attribute_test, stats_of
from rules.games.sonne.vocabulary import Quantity, check_name, part
from rules.text.phrases import Event, Mark, Name, Refusal, Sum, Term, Who

_OWN_TIER = -1
TIER = Number("tier", _OWN_TIER, 0, TOP_TIER)
LESSONS = Number("lessons", 1, 1, 24)
MONTHS = Number("months", 1, 1, 60)
MISSED = Number("missed", 0, 0, 31)
EXTREME = Flag("extreme")
_STUDY_CHANCE, _MOST_MISSED = 10, 5


class LessonTaken(Event):
    points: HiddenSum


class BookRead(Event):
    who: Who
    skill: Name
    lessons: int
    points: int


class Studied(Event):
    who: Who
    skill: Name
    mentor: Who | None
    months: int
    points: int


class TrialEarned(Event):
    mark = Mark.CALLS_GM

    who: Who


def _chosen_skill(student: Stats, order: Order) -> str:
    if not SKILL.of(order.options):
        raise Refusal("sonne-which-skill")
    skill = find_skill(student.character, SKILL.of(order.options))
    require_trainable(student, skill)
    return skill


def read(scene: SonneScene, order: Order) -> None:
    reader = actor_stats(scene, order)
    skill, tier, lessons = _chosen_skill(reader, order), TIER.of(order.options), LESSONS.of(order.options)
    gap = 0 if tier == _OWN_TIER else abs(tier - reader.tier(skill))
    points = sum(_lesson(scene, reader, gap) for _ in range(lessons))
    scene.tell(BookRead(reader.character.who, check_name(skill), lessons, points))
    if points:
        improve(scene, order.actor, skill, points, "learning")


def _lesson(scene: SonneScene, reader: Stats, gap: int) -> int:
    """Roll a lesson's points: a d3, plus 1 for each test passed in a row, less the gap between tiers."""
    dice = scene.dice(reader.character)
    points = Sum.of(part("roll"), dice.roll(3, "amount"))
    for attribute in ("perception", "intelligence", "charisma"):
        if not attribute_test(scene, reader, attribute, "test").passed:
            break
        points = points.plus(check_name(attribute), 1)
    points = clamp(points.plus(part("tier"), -gap), 0)
    doubling = reader.value(Quantity.BOOK_DOUBLING)
    if points.total and doubling > 0 and dice.roll(100, "luck") <= doubling:
        points = points.plus(Term("perk", "comprehension"), points.total)
    scene.tell(LessonTaken(reader.character.secret_if_npc(points)))
    return points.total


def study(scene: SonneScene, order: Order) -> None:
    student = actor_stats(scene, order)
    skill, months = _chosen_skill(student, order), MONTHS.of(order.options)
    if MISSED.of(order.options) > _MOST_MISSED:
        raise Refusal("sonne-missed-too-much", limit=_MOST_MISSED)
    mentor = stats_of(scene, order.target) if order.target else None
    lead = _tier_taught(mentor, skill) - student.tier(skill) if mentor else 0
    if mentor and lead <= 0:
        raise Refusal("sonne-mentor-too-weak", who=mentor.character.who, skill=check_name(skill))
    points = 0
    for _ in range(months):
        points += scene.dice(student.character).roll(100, "test") <= _STUDY_CHANCE
        if mentor and attribute_test(scene, mentor, "charisma", "charisma").passed:
            points += lead
    who = student.character.who
    scene.tell(Studied(who, check_name(skill), mentor.character.who if mentor else None, months, points))
    if points:
        improve(scene, order.actor, skill, points, "learning")
    if mentor and EXTREME.of(order.options):
        scene.tell(TrialEarned(who))


def _tier_taught(mentor: Stats, skill: str) -> int:
    """Get the mentor's tier. A fixed skill counts as if its excess over the formula had been bought."""
    if skill not in mentor.skill_names:
        return 0
    character = mentor.character
    if skill not in character.fixed:
        return mentor.tier(skill)
    untrained = Stats(replace(character, fixed={}, skill_points={}, learned={}), mentor.settings)
    return tier_of(max(0, mentor.skill(skill) - untrained.skill(skill)))


_learning = partial(Action, Verb.ACT)
ACTIONS = (
    _learning("read", read, require_no_fight, target="none", options=(SKILL, TIER, LESSONS, *HOUR_OPTIONS)),
    _learning("study", study, require_no_fight, target="optional", options=(SKILL, MONTHS, MISSED, EXTREME)),
)
