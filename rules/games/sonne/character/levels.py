"""Levels: spending skill points, group synergy and taking perks."""

from dataclasses import replace

from rules.core.options import Number, Pick, Text
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.engine.maximum_health import kept_dying
from rules.games.sonne.body import harm
from rules.games.sonne.character import tiers
from rules.games.sonne.character.sheet import MAX_LEVEL, MAX_POINTS
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.character.validation import find_skill, skills_of, unmet_requirements
from rules.games.sonne.rolls import Hidden, SonneScene, attribute_test, stats_of
from rules.games.sonne.tables import PERKS
from rules.games.sonne.vocabulary import GROUP_OF, GROUPS, check_name
from rules.text.phrases import Event, Name, Refusal, Term, Who, say

LISTED_PERKS = tuple(name for name, perk in PERKS.items() if not perk.unlisted)
SKILL = Text("skill", suggest=skills_of)
POINTS = Number("points", 0, 1, 10_000)
PERK = Pick("perk", kind="perk", among=LISTED_PERKS)


class LevelGranted(Event):
    who: Who
    level: Hidden
    max_hp: Hidden
    points: Hidden
    perks: Hidden


class SkillRaised(Event):
    who: Who
    skill: Name
    points: Hidden
    before: Hidden
    after: Hidden
    source: str


class PerkTaken(Event):
    who: Who
    perk: Term
    rank: int


def grant_level(scene: SonneScene, order: Order) -> None:
    character = scene[order.target]
    level = character.level + (1 if order.amount is None else order.amount)
    if not 1 <= level <= MAX_LEVEL:
        raise Refusal("sonne-level-range", who=character.who, high=MAX_LEVEL)
    raised = kept_dying(scene.system, character, replace(character, level=level), scene.settings)
    stats = Stats(scene.put(raised), scene.settings)
    numbers = (level, stats.max_hp, max(0, stats.unspent_points), max(0, stats.free_perks))
    scene.tell(LevelGranted(character.who, *(character.secret_if_npc(number) for number in numbers)))
    harm.update_vitals(scene, character.id)


def available_perks(stats: Stats) -> tuple[str, ...]:
    held = stats.character.perks
    return tuple(
        name
        for name in LISTED_PERKS
        if held.count(name) < len(PERKS[name].ranks) and not unmet_requirements(stats, name)
    )


def spend_level_rewards(scene: SonneScene, order: Order) -> None:
    skill, points, perk = SKILL.of(order.options), POINTS.of(order.options), PERK.of(order.options)
    if points and not skill:
        raise Refusal("sonne-which-skill")
    if skill:
        _spend_points(scene, stats_of(scene, order.actor), find_skill(scene[order.actor], skill), points)
    if perk:
        _take_perk(scene, stats_of(scene, order.actor), perk)
    stats = stats_of(scene, order.actor)
    left, free = max(0, stats.unspent_points), max(0, stats.free_perks)
    available = tuple(Term("perk", name) for name in available_perks(stats))
    scene.note(say("sonne-level-left", who=stats.character.who, points=left, perks=free, open=available))


def _spend_points(scene: SonneScene, stats: Stats, skill: str, points: int) -> None:
    """Spend points on a skill. With no number given, buy one step."""
    require_trainable(stats, skill)
    points = points or tiers.points_to_next_step(stats.points_in(skill), tagged=stats.is_tagged(skill))
    if points > stats.unspent_points:
        character = stats.character
        left = character.secret_if_npc(max(0, stats.unspent_points))
        raise Refusal("sonne-too-few-points", who=character.who, needed=points, left=left)
    improve(scene, stats.character.id, skill, points, "level")


def require_trainable(stats: Stats, skill: str) -> None:
    if skill in stats.character.fixed:
        raise Refusal("sonne-skill-fixed", who=stats.character.who, skill=check_name(skill))


def improve(scene: SonneScene, character_id: int, skill: str, points: int, source: str) -> None:
    """Put points into a skill. Each tier that it reaches gives points to the rest of its group."""
    before = stats_of(scene, character_id)
    character = before.character
    pool = character.skill_points if source == "level" else character.learned
    pool = {**pool, skill: min(MAX_POINTS, pool.get(skill, 0) + points)}
    scene.put(
        replace(character, skill_points=pool) if source == "level" else replace(character, learned=pool)
    )
    after, secret = stats_of(scene, character_id), character.secret_if_npc
    values = secret(before.skill(skill)), secret(after.skill(skill))
    scene.tell(SkillRaised(character.who, check_name(skill), secret(points), *values, source))
    siblings = [name for name in GROUPS.get(GROUP_OF.get(skill, ""), ()) if name != skill]
    for tier in range(before.tier(skill) + 1, after.tier(skill) + 1) if siblings else ():
        passed = sum(
            attribute_test(scene, after, name, "synergy").passed for name in ("intelligence", "luck")
        )
        for sibling in siblings:
            improve(scene, character_id, sibling, tier * (1 + passed), "synergy")


def _take_perk(scene: SonneScene, stats: Stats, name: str) -> None:
    character, perk = stats.character, Term("perk", name)
    rank = character.perks.count(name) + 1
    if stats.free_perks <= 0:
        raise Refusal("sonne-no-free-perk", who=character.who)
    if rank > len(PERKS[name].ranks):
        raise Refusal("sonne-top-rank", who=character.who, perk=perk)
    if lacking := unmet_requirements(stats, name):
        raise Refusal("sonne-warn-perk", perk=perk, lacking=lacking)
    scene.put(replace(character, perks=(*character.perks, name)))
    scene.tell_about(character, PerkTaken(character.who, perk, rank))


ACTIONS = (
    Action(Verb.SHEET, "level", spend_level_rewards, target="none", options=(SKILL, POINTS, PERK)),
    Action(Verb.GM, "level", grant_level),
)
