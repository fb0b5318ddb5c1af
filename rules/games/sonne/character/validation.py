"""Validation of a sheet: errors that make it unplayable, and warnings."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from math import isqrt

from rules.core.character import Condition
from rules.core.guards import find_trained, require_distinct
from rules.core.orders import Choices
from rules.core.things.belongings import format_weight
from rules.dice.formula import formula
from rules.engine.weapons import with_weapon_state_pruned
from rules.games.sonne import settings as house
from rules.games.sonne import vocabulary
from rules.games.sonne.body.wounds import HP_PER_ENDURANCE, with_vitals
from rules.games.sonne.character import gear, sheet
from rules.games.sonne.character.formulas import weights
from rules.games.sonne.character.innate import AVERAGE
from rules.games.sonne.character.modifiers import as_chosen_trait
from rules.games.sonne.character.sheet import ChosenTrait, CustomPerk, Survivor, Weapon, WrittenModifier
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.tables import PERKS, TRAITS
from rules.games.sonne.vocabulary import ATTRIBUTES, GLOSSARY, SKILLS, Quantity, check_name
from rules.text.glossary import id_of
from rules.text.names import fold
from rules.text.phrases import Name, Phrase, Refusal, Term, say

_MOST_DAMAGE, _XP_STEP = 10_000, 1000


def skills_of(character: Survivor) -> list[Name]:
    return [*map(check_name, SKILLS), *(hobby.name for hobby in character.hobbies)]


def checks_of(character: Survivor) -> list[Name]:
    return [*skills_of(character), *character.own_skills, *map(check_name, ATTRIBUTES)]


def find_skill(character: Survivor, text: str) -> str:
    return find_trained(GLOSSARY, character, text, skills_of(character))


def validate(character: Survivor, settings: Choices) -> Survivor:
    _validate_hobbies(character)
    require_distinct(character, (Term("trait", as_chosen_trait(trait).name) for trait in character.traits))
    require_distinct(character, (weapon.name for weapon in character.weapons))
    for trait in character.traits:
        _validate_trait(as_chosen_trait(trait))
    for drug in character.drugs:
        if not (drug.heals or drug.effect or drug.lasts or drug.rads):
            raise Refusal("sonne-drug-does-nothing", name=drug.name)
    state = character.state
    tagged = (GLOSSARY.choose("skill", name, skills_of(character)) for name in character.tagged)
    character = replace(
        character,
        attributes=_validate_attributes(character),
        tagged=tuple(dict.fromkeys(map(id_of, tagged))),
        perks=tuple(_validate_perk(character, perk) for perk in character.perks),
        skill_points=_resolve_keys(character, character.skill_points, "skill", skills_of(character)),
        learned=_resolve_keys(character, character.learned, "skill", skills_of(character)),
        weapons=tuple(_validate_weapon(character, weapon) for weapon in character.weapons),
        fixed=_validate_fixed(character),
    ).with_state(
        wounds=tuple(wound for wound in state.wounds if wound.size),
        limbs={name: percent for name, percent in state.limbs.items() if percent},
    )
    return with_vitals(_credit_lost_endurance(with_weapon_state_pruned(character), settings), settings)


def _credit_lost_endurance(character: Survivor, settings: Choices) -> Survivor:
    """Count the sheet's lost Endurance toward its negative health, so that it is not lost twice."""
    dying = character.condition("dying") or Condition(id="dying")
    depth = -Stats(character, settings).hp // HP_PER_ENDURANCE
    paid = min(depth, character.state.lost_endurance)
    if character.dead or dying.value >= paid:
        return character
    return character.with_condition(replace(dying, value=paid))


def _validate_attributes(character: Survivor) -> dict[str, int]:
    missing = tuple(check_name(name) for name in ATTRIBUTES if name not in character.attributes)
    if missing and not character.npc:
        raise Refusal("sonne-attributes-missing", missing=missing)
    return {name: character.attributes.get(name, AVERAGE) for name in ATTRIBUTES}


def _validate_hobbies(character: Survivor) -> None:
    require_distinct(character, (hobby.name for hobby in character.hobbies))
    taken = GLOSSARY.index([*map(check_name, (*SKILLS, *ATTRIBUTES)), *_quantities(Quantity)])
    for hobby in character.hobbies:
        if fold(hobby.name) in taken:
            raise Refusal("sonne-hobby-name-taken", name=hobby.name)
        weights(hobby.formula)


def _validate_trait(trait: ChosenTrait) -> None:
    row, name = TRAITS[trait.name], Term("trait", trait.name)
    for key in ("group", "weaker", "gender"):
        if getattr(trait, key) and key not in row.asks:
            raise Refusal("sonne-trait-takes-no", trait=name, field=Term("field", key))
    if trait.group and trait.group not in row.groups:
        raise Refusal(
            "sonne-trait-group", trait=name, groups=tuple(Term("group", group) for group in row.groups)
        )
    if trait.weaker and sorted(group in vocabulary.COMBAT_GROUPS for group in trait.weaker) != [False, True]:
        raise Refusal("sonne-trait-weaker", trait=name)


def _validate_perk(character: Survivor, perk: str | CustomPerk) -> str | CustomPerk:
    if isinstance(perk, CustomPerk):
        if not perk.modifiers and (listed := GLOSSARY.index(_perk_terms()).get(fold(perk.name))):
            return id_of(listed)
        return replace(perk, modifiers=tuple(map(_validate_modifier, perk.modifiers)))
    custom = [other.name for other in character.perks if isinstance(other, CustomPerk) and other.modifiers]
    bare = [other.name for other in character.perks if isinstance(other, CustomPerk)]
    known: list[Name] = [*custom, *_perk_terms(), *bare]
    return id_of(GLOSSARY.choose("perk", perk, known))


def _perk_terms() -> list[Term]:
    return [Term("perk", name) for name in PERKS]


def _quantities(names: Iterable[str]) -> list[Term]:
    return [Term("quantity", str(name)) for name in names]


def _validate_modifier(modifier: WrittenModifier) -> WrittenModifier:
    groups = (Term("group", name) for name in (*vocabulary.GROUPS, vocabulary.HOBBY))
    known = [*_quantities(Quantity), *map(check_name, (*ATTRIBUTES, *SKILLS)), *groups]
    name = GLOSSARY.choose("quantity", modifier.quantity, known)
    if (modifier.add_dice or modifier.subtract_dice) and id_of(name) not in vocabulary.ROLLED:
        raise Refusal("sonne-never-rolled", quantity=name, rolled=tuple(_quantities(vocabulary.ROLLED)))
    for dice in filter(None, (modifier.add_dice, modifier.subtract_dice)):
        if formula(dice).maximum > 100:
            raise Refusal("sonne-dice-too-large", dice=dice, limit=100)
    return replace(modifier, quantity=id_of(name))


def _resolve_keys(
    character: Survivor, values: Mapping[str, int], kind: str, known: list[Name]
) -> dict[str, int]:
    names = [GLOSSARY.choose(kind, text, known) for text in values]
    require_distinct(character, names)
    return dict(zip(map(id_of, names), values.values(), strict=True))


def _validate_fixed(character: Survivor) -> dict[str, int]:
    fixed = _resolve_keys(
        character, character.fixed, "quantity", [*_quantities(vocabulary.FIXABLE), *checks_of(character)]
    )
    for name in (Quantity.MAX_HP, Quantity.AP, *ATTRIBUTES):
        if fixed.get(name) == 0:
            raise Refusal("sonne-fixed-zero", name=str(name))
    return fixed


def _validate_weapon(character: Survivor, weapon: Weapon) -> Weapon:
    if (damage := gear.damage_of(weapon)) is None:
        raise Refusal("sonne-weapon-no-damage", weapon=weapon.name)
    if formula(damage).maximum > _MOST_DAMAGE:
        raise Refusal("sonne-dice-too-large", dice=damage, limit=_MOST_DAMAGE)
    if not weapon.skill:
        return weapon
    known = [*skills_of(character), *character.own_skills]
    return replace(weapon, skill=id_of(GLOSSARY.choose("skill", weapon.skill, known)))


def unmet_requirements(stats: Stats, perk: str) -> tuple[Phrase, ...]:
    """List the perk's requirements that the character lacks. Injuries and the time of day do not count."""
    row = PERKS[perk]
    healthy = Stats(replace(stats.character, state=type(stats.character.state)()), stats.settings)
    lacking = [
        say("sonne-at-least", name=check_name(name), value=least)
        for name, least in row.needs.items()
        if (healthy.innate.attributes[name] if name in ATTRIBUTES else healthy.skill(name)) < least
    ]
    if stats.character.level < row.level:
        lacking.insert(0, say("sonne-at-least", name=Term("field", "level"), value=row.level))
    return tuple(lacking)


def level_earned(character: Survivor) -> int | None:
    """Find the higher level that the experience gives. As in Fallout 2, L takes 500 × L × (L − 1)."""
    level = min(sheet.MAX_LEVEL, (1 + isqrt(1 + 8 * (character.xp // _XP_STEP))) // 2)
    return level if level > character.level else None


def warnings(character: Survivor, settings: Choices) -> list[Phrase]:
    stats = Stats(character, settings)
    found = [
        say("sonne-warn-choice", trait=Term("trait", trait.name), field=Term("field", key))
        for trait in map(as_chosen_trait, character.traits)
        for key in TRAITS[trait.name].asks
        if not getattr(trait, key)
    ]
    if stats.overloaded:
        found.append(say("sonne-warn-load", load=format_weight(stats.load), carry=stats.carry))
    if level := level_earned(character):
        found.append(say("sonne-warn-level", level=level))
    # A GM builds NPCs as they please.
    return found if character.npc else [*_over_budget(stats), *_unearned_perks(stats), *found]


def _over_budget(stats: Stats) -> Iterator[Phrase]:
    character, settings = stats.character, stats.settings
    points, perks = sum(character.skill_points.values()), len(character.perks)
    budgets = (
        ("attributes", sum(character.attributes.values()), house.ATTRIBUTE_POINTS.of(settings)),
        ("traits", len(character.traits), house.TRAITS_ALLOWED.of(settings)),
        ("tagged", len(character.tagged), stats.value(Quantity.TAGS, house.TAGS_ALLOWED.of(settings))),
        ("skill_points", points, points + stats.unspent_points),
        ("perks", perks, perks + stats.free_perks),
    )
    for name, used, allowed in budgets:
        if used > allowed:
            yield say("sonne-warn-budget", field=Term("field", name), used=used, allowed=allowed)


def _unearned_perks(stats: Stats) -> Iterator[Phrase]:
    ranks = Counter(perk for perk in stats.character.perks if isinstance(perk, str) and perk in PERKS)
    for name, rank in ranks.items():
        if lacking := unmet_requirements(stats, name):
            yield say("sonne-warn-perk", perk=Term("perk", name), lacking=lacking)
        if rank > len(PERKS[name].ranks) and not PERKS[name].unlisted:
            yield say("sonne-warn-rank", perk=Term("perk", name), ranks=len(PERKS[name].ranks))
