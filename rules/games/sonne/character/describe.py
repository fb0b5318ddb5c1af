"""A character's description for `/sheet show`, the export and the tracker."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from rules.core.armour import pieces_of
from rules.core.effects import describe_item_effects
from rules.core.system import Section
from rules.core.things.belongings import format_weight
from rules.engine.weapons import rounds_left
from rules.games.sonne import vocabulary
from rules.games.sonne.character import gear
from rules.games.sonne.character.modifiers import as_chosen_trait, perk_name, radiation_band
from rules.games.sonne.character.sheet import Drug, Food, Survivor, Weapon
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.vocabulary import ATTRIBUTES, DAMAGED, LOCATIONS, Quantity, check_name
from rules.text.phrases import Name, Phrase, Span, Term, Value, say


def derived(stats: Stats) -> dict[str, Any]:
    return {
        "hp": stats.hp,
        "max_hp": stats.max_hp,
        "ap": stats.action_points,
        "evasion": stats.evasion,
        "initiative": stats.initiative,
        "carry": stats.carry,
        "healing_rate": stats.healing_rate,
        "poison_resistance": stats.poison_resistance,
        "radiation_resistance": stats.radiation_resistance,
        "unspent_points": stats.unspent_points,
        "attributes": {name: stats.attribute(name) for name in ATTRIBUTES},
        "skills": {name: stats.skill(name) for name in stats.skill_names},
    }


def figure(character: Survivor) -> dict[str, int]:
    return {location: character.limb(location) for location in LOCATIONS}


def describe(stats: Stats) -> list[Section]:
    character = stats.character
    sections = (
        Section(say("sonne-sheet-summary", level=character.level), list(_summary(stats)), at_a_glance=True),
        Section(say("sonne-sheet-body"), list(_body(stats)), at_a_glance=True),
        Section(say("sonne-sheet-gear"), list(_gear(stats)), at_a_glance=True),
        Section(say("sonne-sheet-attributes"), list(_attributes(stats))),
        Section(say("sonne-sheet-skills"), list(_skills(stats))),
        Section(say("sonne-sheet-gifts"), list(_traits_and_perks(character))),
        Section(say("sonne-sheet-supplies"), list(_supplies(stats))),
    )
    return [section for section in sections if section.lines]


def ailments(character: Survivor) -> Iterator[Phrase]:
    state = character.state
    if state.radiation:
        band = Term("band", str(radiation_band(state.radiation)))
        yield say("sonne-sheet-radiation", rads=state.radiation, band=band)
    if state.poisons:
        yield say(
            "sonne-ailment-poison", damage=sum(poison.damage * poison.ticks for poison in state.poisons)
        )
    yield from _limb_lines(character)
    if opened := sum(1 for wound in state.wounds if wound.open):
        yield say("sonne-ailment-wounds", count=opened)
    if state.lost_endurance:
        yield say("sonne-sheet-lost", lost=state.lost_endurance)


def item_name(item: Drug | Food) -> Name:
    return Term("item", item.name) if item.name in vocabulary.GLOSSARY.ids("item") else item.name


def limb_state(percent: int) -> str:
    return "destroyed" if percent >= vocabulary.DESTROYED else "damaged" if percent >= DAMAGED else "sound"


def _pair(name: Value, value: Value) -> Phrase:
    return say("sonne-pair", name=name, value=value)


def _summary(stats: Stats) -> Iterator[Phrase]:
    if stats.character.machine:
        yield say("sonne-sheet-machine")
    yield say(
        "sonne-sheet-combat", ap=stats.action_points, evasion=stats.evasion, initiative=stats.initiative
    )
    yield say("sonne-sheet-resistance", poison=stats.poison_resistance, radiation=stats.radiation_resistance)
    if not stats.character.npc and (stats.unspent_points > 0 or stats.free_perks > 0):
        yield say("sonne-sheet-unspent", points=max(0, stats.unspent_points), perks=max(0, stats.free_perks))


def _limb_lines(character: Survivor) -> Iterator[Phrase]:
    for location, percent in character.state.limbs.items():
        where, treated = Term("location", location), location in character.state.treated
        yield say(
            "sonne-sheet-limb", location=where, percent=percent, state=limb_state(percent), treated=treated
        )


def _body(stats: Stats) -> Iterator[Phrase]:
    state = stats.character.state
    yield from _limb_lines(stats.character)
    if state.radiation:
        band = Term("band", str(radiation_band(state.radiation)))
        yield say("sonne-sheet-radiation", rads=state.radiation, band=band)
    for poison in state.poisons:
        yield say("sonne-sheet-poison", damage=poison.damage, ticks=poison.ticks, every=Span(poison.interval))
    if state.lost_endurance:
        yield say("sonne-sheet-lost", lost=state.lost_endurance)
    for loss in state.losses:
        yield say(
            "sonne-sheet-loss", name=check_name(loss.attribute), location=Term("location", loss.location)
        )
    for location, left in state.operated.items():
        yield say("sonne-sheet-operated", location=Term("location", location), wait=Span(left))
    for wound in state.wounds:
        where, wait = Term("location", wound.location), Span(wound.wait) if wound.wait else None
        yield say("sonne-sheet-wound", location=where, open=wound.open, bandaged=wound.bandaged, wait=wait)


def _attributes(stats: Stats) -> Iterator[Phrase]:
    yield say(
        "sonne-list", items=tuple(_pair(check_name(name), stats.attribute(name)) for name in ATTRIBUTES)
    )
    for name in stats.innate.low_attributes:
        if name != "agility":
            yield say("sonne-sheet-low", attribute=check_name(name))


def _skills(stats: Stats) -> Iterator[Phrase]:
    hobbies = tuple(hobby.name for hobby in stats.character.hobbies)
    for group, skills in {**vocabulary.GROUPS, vocabulary.HOBBY: hobbies}.items():
        values = tuple(
            say(
                "sonne-sheet-skill",
                name=check_name(name),
                value=stats.skill(name),
                tagged=stats.is_tagged(name),
            )
            for name in skills
        )
        if values:
            yield say("sonne-labelled", label=Term("group", group), items=values)
    if own := tuple(_pair(name, stats.skill(name)) for name in stats.character.own_skills):
        yield say("sonne-labelled", label=Term("field", "own_skills"), items=own)
    if (penalty := stats.modified(Quantity.SKILL_TEST)).total:
        yield say("sonne-sheet-penalty", penalty=penalty)


def _traits_and_perks(character: Survivor) -> Iterator[Phrase]:
    traits: list[Value] = []
    for trait in map(as_chosen_trait, character.traits):
        choice = Term("group", trait.group) if trait.group else trait.gender and Term("gender", trait.gender)
        name = Term("trait", trait.name)
        traits.append(say("sonne-noted", name=name, note=choice) if choice else name)
    ranks = Counter(map(perk_name, character.perks))
    perks = [_pair(name, rank) if rank > 1 else name for name, rank in ranks.items()]
    for label, items in (("traits", traits), ("perks", perks)):
        if items:
            yield say("sonne-labelled", label=Term("field", label), items=tuple(items))


def _gear(stats: Stats) -> Iterator[Phrase]:
    character = stats.character
    yield from (_weapon(stats, weapon) for weapon in character.weapons)
    for piece in pieces_of(character):
        for field, armour in (("armour", piece.armour), ("armour_class", piece.armour_class)):
            term = Term("field", field)
            if armour:
                label = term if piece is character else say("worn-piece", field=term, name=piece.name)
                yield say("sonne-labelled", label=label, items=_zones(armour))


def _supplies(stats: Stats) -> Iterator[Phrase]:
    character = stats.character
    for drug in character.drugs:
        heals = [say("sonne-sheet-heals", heals=drug.heals)] if drug.heals else []
        does = (
            *heals,
            *describe_item_effects(vars(drug), map(check_name, (*ATTRIBUTES, *stats.skill_names))),
        )
        yield say("sonne-sheet-drug", name=item_name(drug), does=does, count=drug.count)
    for food in character.food:
        yield say("sonne-sheet-food", name=item_name(food), nutrition=food.nutrition, count=food.count)
    yield load(stats)


def load(stats: Stats) -> Phrase:
    return say("sonne-sheet-load", load=format_weight(stats.load), carry=stats.carry, over=stats.overloaded)


def _zones(armour: int | Mapping[str, int]) -> tuple[Value, ...]:
    if isinstance(armour, int):
        return (armour,)
    return tuple(_pair(Term("zone", zone), value) for zone, value in armour.items())


def _weapon(stats: Stats, weapon: Weapon) -> Phrase:
    skill, mode = gear.skill_of(weapon), gear.attack_mode(weapon)
    attacker = stats.under(*gear.circumstances_of(weapon, mode))
    return say(
        "sonne-sheet-weapon",
        name=weapon.name,
        skill=check_name(skill),
        value=stats.skill(skill) if weapon.accuracy is None else weapon.accuracy or None,
        damage=gear.damage_of(weapon),
        ap=max(1, attacker.value(Quantity.ACTION_COST, gear.attack_cost(weapon, mode))),
        range=gear.range_of(weapon),
        burst=weapon.burst,
        loaded=rounds_left(stats.character, weapon),
        magazine=weapon.magazine,
    )


def fight_remark(character: Survivor) -> Phrase | None:
    """Describe what others can see: poisoning and crippled limbs."""
    crippled = tuple(Term("location", name) for name in LOCATIONS if character.limb(name) >= DAMAGED)
    if not (crippled or character.state.poisons):
        return None
    return say("sonne-fight-remark", crippled=crippled, poisoned=bool(character.state.poisons))
