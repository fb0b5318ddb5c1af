"""Build the sheet schema from a game file's stats, pools, features and weapon fields."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rules.core.annotations import Within
from rules.core.character import CUSTOM_CONDITION
from rules.games.own.file.checking import CheckedFile
from rules.games.own.file.keys import GENERAL
from rules.games.own.file.model import GameFile
from rules.games.own.file.sheet_parts import Stat, Stored
from rules.games.own.limits import MAX_NUMBERS, MAX_VALUE, MAX_WORDS
from rules.games.own.sheet import FIELD, Hero, Pools, Weapon
from rules.games.own.terms import ANY_OTHER_WORD, ATTRIBUTE, FEATURE, POOL, WEAPON_FIELD, WORD, defences
from rules.sheets import schema
from rules.sheets.schema import Slot
from rules.text.glossary import Glossary
from rules.text.phrases import Name, Term

_ANY = schema.Number(Within(-MAX_VALUE, MAX_VALUE))
_DICE = schema.Text(Within(1, 100), dice=True)
_UNUSED_STATE = ("fired", "jammed")
INNATE = "innate"


def unused_fields(rules: GameFile) -> set[str]:
    """Return the fields of a character that this game has no use for, or whose names its stats have taken."""
    taken = {"defence", "features", "full_health", "money", "xp"}.intersection(map(str.lower, rules.stats))
    return {*taken, *rules.purses, "purses"} | {
        name for name, used in (("defence", defences(rules)), ("features", rules.features)) if not used
    }


def sheet_slots(file: CheckedFile, glossary: Glossary, slots: list[Slot]) -> list[Slot]:
    rules, unused = file.rules, unused_fields(file.rules)
    by_id = {slot.id: slot for slot in slots if slot.id not in unused}
    stats = [
        Slot(name, Term(ATTRIBUTE, name), _stat(rules, glossary, stat)) for name, stat in rules.stats.items()
    ]
    pools = [
        Slot(name, Term(POOL, name), _per(rules, glossary, pool.per, _ANY))
        for name, pool in rules.pools.items()
    ]
    state, weapons = by_id[schema.STATE].shape, by_id["weapons"].shape
    assert isinstance(state, schema.Record)
    assert isinstance(weapons, schema.ListOf)
    assert isinstance(weapons.item, schema.Record)
    inner = {**state.slots, "pools": replace(state.slots["pools"], shape=_mapping(POOL, pools, glossary))}
    state_slots = [slot for slot in inner.values() if slot.id not in _UNUSED_STATE]
    fields = [
        weapons.item.slots[schema.NAME],
        *(_field(file, glossary, name) for name in rules.weapon_fields),
    ]
    fields += [] if INNATE in rules.weapon else [weapons.item.slots[INNATE]]
    shapes: dict[str, schema.Shape] = {
        "stats": _mapping(ATTRIBUTE, stats, glossary),
        "features": schema.ListOf(_one_of(FEATURE, rules.features, glossary), Within(0, MAX_WORDS)),
        schema.STATE: schema.record_of(Pools, state_slots, glossary),
        "weapons": replace(weapons, item=schema.record_of(Weapon, fields, glossary)),
    }
    return [replace(slot, shape=shapes.get(slot.id, slot.shape)) for slot in by_id.values()]


def _one_of(kind: str, ids: Iterable[str], glossary: Glossary, *others: Name) -> schema.Text:
    return schema.Text(
        kind=kind, terms=glossary.index([*(Term(kind, name) for name in ids), *others]), open=False
    )


def _mapping(kind: str, slots: list[Slot], glossary: Glossary) -> schema.MapOf:
    own = {slot.id: slot for slot in slots}
    return schema.MapOf(_one_of(kind, own, glossary), _ANY, Within(0, MAX_NUMBERS), own=own)


def _stat(rules: GameFile, glossary: Glossary, stat: Stat) -> schema.Shape:
    if stat.of:
        return _one_of(WORD, rules.words_of(stat.of), glossary)
    return _per(rules, glossary, stat.per, schema.Number(Within(stat.min, stat.max)))


def _per(rules: GameFile, glossary: Glossary, per: str | None, number: schema.Number) -> schema.Shape:
    """Return the shape of a number, which with `per` may also be a mapping from words."""
    if not per:
        return number
    words = _one_of(WORD, rules.words_of(per), glossary, ANY_OTHER_WORD)
    return schema.Either((number, schema.MapOf(words, number, Within(0, MAX_WORDS + 1))))


def _field(file: CheckedFile, glossary: Glossary, name: str) -> Slot:
    rules = file.rules
    shape: schema.Shape = schema.Either((_ANY, _DICE)) if name in file.dice_fields else _ANY
    if name == rules.range_field:
        shape = schema.Number(Within(0, MAX_VALUE))
    elif words := rules.weapon[name].of:
        shape = _one_of(WORD, rules.words_of(words), glossary)
    return Slot(name, Term(WEAPON_FIELD, name), shape, FIELD + name)


def find_invalid_values(file: CheckedFile, hero: Hero) -> tuple[str, ...]:
    """Return the ids of the sheet's values that this game does not allow."""
    rules = file.rules
    stats = (
        name for name, value in hero.stats.items() if name not in rules.stats or not _fits(rules, name, value)
    )
    pools = (
        name
        for name, value in hero.state.pools.items()
        if name not in rules.pools or not _fits(rules, name, value)
    )
    features = (name for name in hero.features if name not in rules.features)
    allowed = (*rules.condition_ids, CUSTOM_CONDITION)
    conditions = (held.id for held in hero.state.conditions if held.id not in allowed)
    fields = (
        f"{weapon.name}.{name}"
        for weapon in hero.weapons
        for name in find_invalid_fields(file, weapon.values)
    )
    return (*stats, *pools, *features, *conditions, *fields)


def _fits(rules: GameFile, name: str, value: Stored) -> bool:
    part = rules.numbers[name]
    if isinstance(part, Stat) and part.of:
        return isinstance(value, str) and value in rules.words_of(part.of)
    if isinstance(value, str) or (isinstance(value, Mapping) and not part.per):
        return False
    numbers = value if isinstance(value, Mapping) else {GENERAL: value}
    return all(
        (word == GENERAL or word in rules.words_of(part.per))
        and not (isinstance(part, Stat) and part.within(number) != number)
        for word, number in numbers.items()
    )


def find_invalid_fields(file: CheckedFile, values: Mapping[str, object]) -> Iterator[str]:
    for name, value in values.items():
        if (field := file.rules.weapon.get(name)) and field.of:
            fits = isinstance(value, str) and value in file.rules.words_of(field.of)
        else:
            fits = name in (file.dice_fields if isinstance(value, str) else file.rules.weapon_fields)
        if not fits:
            yield name


def without_unknown_values(rules: GameFile, hero: Hero) -> Hero:
    """Remove what an action under earlier rules wrote, and these have no field for."""
    stats = {
        name: value for name, value in hero.stats.items() if name in rules.stats and _fits(rules, name, value)
    }
    pools = {
        name: value
        for name, value in hero.state.pools.items()
        if name in rules.pools and _fits(rules, name, value)
    }
    known = tuple(
        held for held in hero.state.conditions if held.id in (*rules.condition_ids, CUSTOM_CONDITION)
    )
    return replace(hero, stats=stats).with_state(pools=pools, conditions=known)
