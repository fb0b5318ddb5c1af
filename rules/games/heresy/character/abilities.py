"""Weapon qualities, talents, sizes and conditions, read from `data/abilities.yaml`.

Each gives modifiers at named points of the rules, and may turn on switches that a rule asks about.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, TypeAdapter

from rules.core.modifiers import Modifier, Modifiers, Situation, rolled_amount, setting_amount
from rules.core.orders import Choices
from rules.core.rolling import Dice
from rules.dice.formula import formula
from rules.engine.game_data import GameData, Rollable
from rules.games.heresy.character.sheet import Acolyte, Weapon
from rules.games.heresy.content import DATA, Characteristic
from rules.games.heresy.settings import SETTINGS
from rules.text.phrases import Event, Sum, Term, Value, Who
from rules.text.strict_yaml import load_data

Point: TypeAlias = Characteristic | Literal[
    "tests", "dodge", "awareness", "search", "concealment", "finger",  # the bearer's own tests
    "attack", "aim", "called_shot", "two_weapons", "two_pistols", "jams_from",  # their attacks
    "melee_damage", "ranged_damage",
    "melee_against", "shots_against",  # attacks on them
    "parry", "dodges", "parries", "blood_loss_rolls", "pace",
]  # fmt: skip
RolledPoint: TypeAlias = Literal["melee_critical", "ranged_critical"]
Switch: TypeAlias = Literal[
    "no_aim", "no_range_penalty", "no_off_hand", "pairs_melee", "pairs_ranged", "swift", "lightning",
    "no_parry", "not_parried", "no_reaction", "helpless", "ignores_cover",
    "halves_critical", "heals_lightly", "resists_stun",
    "cannot_act", "no_actions", "half_actions", "keeps_away", "snaps_out",
]  # fmt: skip

_SETTINGS = {setting.id: setting for setting in SETTINGS}
_CACHED = 1024


def _validate_setting(name: str) -> str:
    if name not in _SETTINGS:
        raise ValueError(f"no such setting: {name}")
    return name


class AbilityApplied(Event):
    """A line in Details for an ability that decided something without adding to any sum."""

    who: Who
    source: Value


class _Entry(GameData):
    adds: Mapping[Point, int | Annotated[str, AfterValidator(_validate_setting)]] = {}
    rolls: Mapping[RolledPoint, Rollable] = {}
    sets: frozenset[Switch] = frozenset()
    only: tuple[str, ...] = ()

    def modifiers(self, source: Term) -> Iterator[Modifier]:
        for point, amount in self.adds.items():
            yield Modifier(
                source, point, amount if isinstance(amount, int) else setting_amount(_SETTINGS[amount])
            )
        for rolled_point, dice in self.rolls.items():
            yield Modifier(source, rolled_point, rolled_amount(formula(dice).roll))


_ENTRIES = {
    Term(kind, name): entry
    for kind, entries in TypeAdapter(dict[str, dict[str, _Entry]])
    .validate_python(load_data(DATA / "abilities.yaml"))
    .items()
    for name, entry in entries.items()
}


class Abilities:
    """The modifiers and switches of one character or one weapon."""

    def __init__(self, **ids_by_kind: Iterable[str]) -> None:
        sources = (Term(kind, name) for kind, names in ids_by_kind.items() for name in names)
        entries = {source: _ENTRIES[source] for source in sources if source in _ENTRIES}
        self._modifiers = Modifiers(
            modifier for source, entry in entries.items() for modifier in entry.modifiers(source)
        )
        self._switches = {switch: source for source, entry in entries.items() for switch in entry.sets}
        # The conditions that forbid actions, each with those that it leaves.
        self.allowed_actions = {source: entry.only for source, entry in entries.items() if entry.only}

    def at(self, settings: Choices, *points: str) -> Sum:
        """Sum the modifiers at these points, with one term for each source."""
        return self._modifiers.sum_at(*points, situation=Situation(settings))

    def rolled_at(self, point: RolledPoint, dice: Dice) -> Sum:
        return self._modifiers.sum_at(point, situation=Situation(dice=dice, purpose="damage"))

    def source_of(self, switch: Switch) -> Term | None:
        """Find what turns the switch on, if anything does."""
        return self._switches.get(switch)


def automated_ids(kind: str) -> list[str]:
    return [source.id for source in _ENTRIES if source.kind == kind]


def is_automated(kind: str, name: str) -> bool:
    return Term(kind, name) in _ENTRIES


_shared = lru_cache(_CACHED)(Abilities)


def condition_sets(condition: str, switch: Switch) -> bool:
    return _shared(condition=(condition,)).source_of(switch) is not None


def abilities(character: Acolyte) -> Abilities:
    held = tuple(condition.id for condition in character.state.conditions)
    return _shared(talent=character.talents, size=(character.size,), condition=held)


def qualities(weapon: Weapon) -> Abilities:
    return _shared(quality=tuple(name.partition(" ")[0] for name in weapon.qualities))
