"""The pages that make a character of Sonne, and those that spend what a level gives."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from rules.core.creation import BoughtStat, Creation, Levelling, PickList, PicksPage, PointsPage, Selection
from rules.core.orders import Choices
from rules.games.sonne import settings as house
from rules.games.sonne.character import levels, tiers
from rules.games.sonne.character.sheet import MAX_POINTS, Survivor
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.character.validation import skills_of
from rules.games.sonne.tables import TRAITS
from rules.games.sonne.vocabulary import ATTRIBUTES, COMBAT_GROUPS, GROUPS, SKILLS, Quantity, check_name
from rules.text.glossary import id_of
from rules.text.phrases import Phrase, Term, Value, say

_TRAITS, _TAGGED, _PERKS = "traits", "tagged", "perks"
_PEACEFUL_GROUPS = tuple(group for group in GROUPS if group not in COMBAT_GROUPS)


def creation(settings: Choices, chosen: Selection) -> Creation:
    traits = chosen.picks.get(_TRAITS, ())
    attributes = [
        BoughtStat(name, check_name(name), range(1, 11), ("attributes", name)) for name in ATTRIBUTES
    ]
    tags = Stats(Survivor(name="?", traits=traits), settings).value(
        Quantity.TAGS, house.TAGS_ALLOWED.of(settings)
    )
    untagged = [skill for skill in SKILLS if not any(skill in TRAITS[trait].tags for trait in traits)]
    return Creation(
        pages=[
            PointsPage(
                "attributes", Term("field", "attributes"), attributes, house.ATTRIBUTE_POINTS.of(settings)
            ),
            _list_page(_TRAITS, _terms("trait", TRAITS), house.TRAITS_ALLOWED.of(settings)),
            *(
                PicksPage(trait, Term("trait", trait), list(_trait_lists(trait, chosen)))
                for trait in traits
                if TRAITS[trait].asks
            ),
            _list_page(_TAGGED, _terms("skill", untagged), tags),
        ],
        overrides={_TRAITS: [_written_trait(trait, chosen) for trait in traits]},
        summary=lambda character: [_summary(Stats(character, settings))],
        details=lambda character: [_skills(Stats(character, settings))],
    )


def advancement(character: Survivor, settings: Choices, chosen: Selection) -> Levelling:
    stats = Stats(character, settings)
    budget = max(0, stats.unspent_points)
    skills = [skill for skill in map(id_of, skills_of(character)) if skill not in character.fixed]
    bought = {skill: points for skill in skills if (points := chosen.numbers.get(skill))}
    after, perks = _with_points(stats, bought), chosen.picks.get(_PERKS, ())
    offers = [
        BoughtStat(
            skill,
            check_name(skill),
            _useful_points(stats.points_in(skill), budget, tagged=stats.is_tagged(skill)),
            result=partial(_skill_with, stats, skill),
        )
        for skill in skills
    ]
    orders: list[Choices] = [
        {levels.SKILL.id: skill, levels.POINTS.id: points} for skill, points in bought.items()
    ]
    return Levelling(
        pages=[
            PointsPage("skills", Term("field", "skills"), offers, budget),
            _list_page(_PERKS, _terms("perk", levels.available_perks(after)), max(0, stats.free_perks)),
        ],
        summary=[
            say("sonne-creation-level", level=character.level, perks=max(0, stats.free_perks - len(perks)))
        ],
        orders=[*orders, *({levels.PERK.id: perk} for perk in perks)],
    )


def _terms(kind: str, names: Iterable[str]) -> dict[str, Value]:
    return {name: Term(kind, name) for name in names}


def _list_page(field: str, options: dict[str, Value], most: int) -> PicksPage:
    title = Term("field", field)
    return PicksPage(field, title, [PickList(field, title, options, most, path=(field,))])


def _trait_lists(trait: str, chosen: Selection) -> Iterator[PickList]:
    row = TRAITS[trait]
    # A new character has no hobby for a trait to improve.
    groups = [group for group in row.groups if group in GROUPS]
    stronger = chosen.picks.get(f"{trait}.group", groups[:1])
    if "group" in row.asks:
        yield PickList(
            f"{trait}.group", say("sonne-creation-stronger"), _terms("group", groups), required=True
        )
    if "weaker" in row.asks:
        for kind, among in (("combat", COMBAT_GROUPS), ("peaceful", _PEACEFUL_GROUPS)):
            options = _terms("group", (group for group in among if group not in stronger))
            yield PickList(f"{trait}.{kind}", say("sonne-creation-weaker", kind=kind), options, required=True)
    if "gender" in row.asks:
        genders = _terms("gender", ("female", "male"))
        yield PickList(f"{trait}.gender", say("sonne-creation-gender"), genders, required=True)


def _written_trait(trait: str, chosen: Selection) -> str | dict[str, Any]:
    def picked(*lists: str) -> list[str]:
        return [pick for name in lists for pick in chosen.picks.get(f"{trait}.{name}", ())]

    choices = {
        "group": "".join(picked("group")),
        "weaker": picked("combat", "peaceful"),
        "gender": "".join(picked("gender")),
    }
    return (
        {"name": trait, **{key: choices[key] for key in TRAITS[trait].asks}} if TRAITS[trait].asks else trait
    )


def _summary(stats: Stats) -> Phrase:
    per_level = Stats(replace(stats.character, level=2, skill_points={}), stats.settings).unspent_points
    return say(
        "sonne-creation-numbers",
        points=stats.action_points,
        evasion=stats.evasion,
        carry=stats.carry,
        per_level=per_level,
    )


def _skills(stats: Stats) -> Phrase:
    values = {skill: stats.skill(skill) for skill in SKILLS}
    skills = tuple(
        say("sonne-creation-skill", skill=check_name(skill), value=value, tagged=stats.is_tagged(skill))
        for skill, value in sorted(values.items(), key=lambda pair: -pair[1])
    )
    return say("sonne-creation-skills", skills=skills)


def _with_points(stats: Stats, bought: dict[str, int]) -> Stats:
    spent = stats.character.skill_points
    added = {skill: spent.get(skill, 0) + points for skill, points in bought.items()}
    return Stats(replace(stats.character, skill_points={**spent, **added}), stats.settings)


def _skill_with(stats: Stats, skill: str, points: int) -> int:
    gain = tiers.gain(stats.points_in(skill) + points, tagged=stats.is_tagged(skill))
    return stats.skill(skill) - stats.gain(skill) + gain


@lru_cache(maxsize=256)
def _useful_points(spent: int, budget: int, *, tagged: bool) -> tuple[int, ...]:
    """List the amounts that buy whole steps of a skill, from none up to the budget."""
    amounts, most = [0], min(budget, MAX_POINTS - spent)
    while (more := amounts[-1] + tiers.points_to_next_step(spent + amounts[-1], tagged=tagged)) <= most:
        amounts.append(more)
    return tuple(amounts)
