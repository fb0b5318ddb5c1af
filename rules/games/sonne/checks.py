"""Checks outside combat: plain and opposed ones, talk, theft and curses."""

from collections.abc import Iterator

from rules.core.guards import find_trained
from rules.core.options import Flag, Text
from rules.core.orders import Order, Verb
from rules.engine.checks import check_action, require_other
from rules.engine.events import ContestEnded
from rules.games.sonne import action_costs, rolls
from rules.games.sonne.action_costs import HOUR_OPTIONS, actor_stats, skill_chance, tested_action
from rules.games.sonne.character.modifiers import as_chosen_trait
from rules.games.sonne.character.sheet import Survivor
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.character.validation import checks_of
from rules.games.sonne.rolls import Checked, Grade, Roll, SonneScene, secret_if_npc, stats_of
from rules.games.sonne.vocabulary import ATTRIBUTES, GLOSSARY, GROUPS, Quantity, When, check_name, part
from rules.text.phrases import Event, Mark, Sum, Who

SKILL = Text("skill", "speech", suggest=checks_of)
RESPECTED, INTIMATE = Flag(When.RESPECTED.value), Flag(When.INTIMATE.value)

_CHECK_OPTIONS = (SKILL, RESPECTED, INTIMATE, *HOUR_OPTIONS)
_POLITICS = GROUPS["politician"]
_PER_PERCEPTION = 3


class PocketPicked(Event):
    who: Who
    target: Who
    outcome: str


class SpiritsAnswered(Event):
    mark = Mark.CALLS_GM

    who: Who
    target: Who


def stats_toward(stats: Stats, check: str, other: Survivor | None) -> Stats:
    """Add the circumstances that depend on who is listening."""
    if other is None:
        return stats
    found = [When.TALKING_TO_NPC] if other.npc and check == "intelligence" else []
    if liked := {trait.gender for trait in map(as_chosen_trait, stats.character.traits) if trait.gender}:
        found.append(When.PREFERRED_SEX if other.who.gender in liked else When.OTHER_SEX)
    return stats.under(*found)


def persuasion_bonus(scene: SonneScene, skill: str, other: Survivor | None) -> int:
    return stats_of(scene, other.id).value(Quantity.INCOMING_POLITICS) if other and skill in _POLITICS else 0


def _roll(
    scene: SonneScene, stats: Stats, text: str, modifier: int = 0, other: Survivor | None = None
) -> Roll:
    character = stats.character
    name = find_trained(GLOSSARY, character, text, checks_of(character))
    stats, bonus = stats_toward(stats, name, other), Sum().plus(part("modifier"), modifier)
    if name in ATTRIBUTES:
        return rolls.attribute_test(scene, stats, name, "test", bonus=bonus, event_type=Checked)
    if not action_costs.concentrates(scene, stats):
        return Roll(0, Grade.FAILURE)
    if name in _POLITICS:
        # What being shunned or misunderstood costs is the GM's to say, so the test goes on.
        action_costs.passes_flaw_test(scene, stats, "charisma", "luck", "shunned")
        action_costs.passes_flaw_test(scene, stats, "intelligence", "charisma", "misunderstood")
    target_bonus = persuasion_bonus(scene, name, other)
    chance = stats.chance(name).plus(part("target"), target_bonus) + bonus
    roll = rolls.roll_with_fumble(
        scene, stats, name, secret_if_npc(chance, character, other if target_bonus else None), other
    )
    if name == "driving":
        rolls.remind(scene, character, "driving")
    return roll


def _contest_score(scene: SonneScene, order: Order) -> tuple[int, Who]:
    """Roll one side of a contest. An attribute's d10 is scaled to a skill's d100."""
    stats, name = stats_of(scene, order.actor), order.check or ""
    roll = _roll(scene, stats, name, order.modifier, scene.characters.get(order.target))
    return roll.face * (10 if name in ATTRIBUTES else 1) * roll.passed, stats.character.who


def _verdict(own: tuple[int, Who], theirs: tuple[int, Who] | None) -> Iterator[Event]:
    """Yield the outcome of a contest: the highest roll that still succeeds wins."""
    if theirs:
        yield ContestEnded(None if own[0] == theirs[0] else own[1] if own[0] > theirs[0] else theirs[1])


def social_stats(scene: SonneScene, order: Order) -> Stats:
    circumstances = [option.id for option in (RESPECTED, INTIMATE) if option.of(order.options)]
    return actor_stats(scene, order, circumstances)


def roll_with_circumstances(scene: SonneScene, order: Order) -> None:
    stats = social_stats(scene, order)
    _roll(scene, stats, SKILL.of(order.options), order.modifier, scene.characters.get(order.target))
    if INTIMATE.of(order.options):
        rolls.remind(scene, stats.character, "intimate")


def steal(scene: SonneScene, order: Order) -> None:
    victim, thief = stats_of(scene, order.target), actor_stats(scene, order)
    if not action_costs.concentrates(scene, thief):
        return
    penalty = _PER_PERCEPTION * victim.attribute("perception")
    chance = secret_if_npc(
        skill_chance(thief, "stealth", order).plus(check_name("perception"), -penalty),
        thief.character,
        victim.character,
    )
    if rolls.roll_with_fumble(scene, thief, "stealth", chance, victim.character).passed:
        outcome = "taken"
    elif scene.system.is_down(victim.character):
        outcome = "missed"
    else:
        outcome = "caught" if rolls.attribute_test(scene, victim, "perception", "notice").passed else "missed"
    scene.tell(PocketPicked(thief.character.who, victim.character.who, outcome))


def curse(scene: SonneScene, order: Order) -> None:
    if _roll(scene, actor_stats(scene, order), "shamanism", order.modifier).passed:
        scene.tell(SpiritsAnswered(scene[order.actor].who, scene[order.target].who))


ACTIONS = (
    check_action(_contest_score, _verdict),
    tested_action(Verb.ACT, "check", roll_with_circumstances, target="optional", options=_CHECK_OPTIONS),
    tested_action(Verb.ACT, "steal", steal, require_other),
    tested_action(Verb.ACT, "curse", curse),
)
