"""The `System` of an uploaded game."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from propcache import cached_property

from rules.core.character import Condition, Health, Stage
from rules.core.fight import Fight
from rules.core.guards import require_distinct
from rules.core.orders import Choices, Order, Verb
from rules.core.system import Section, System
from rules.engine.inventory.actions import bag_actions
from rules.engine.turns import stage_of
from rules.games.own import display, upkeep
from rules.games.own.actions import declared_actions, gm_damage, move_action, range_of
from rules.games.own.checks import check_action, crit_action
from rules.games.own.events import OwnTimeActed
from rules.games.own.file.checking import read_file
from rules.games.own.file.source import to_builtin_types
from rules.games.own.numbers import Numbers
from rules.games.own.run import Run
from rules.games.own.shape import UNUSED, find_invalid_values, sheet_slots
from rules.games.own.sheet import ARMOURY, Hero, OwnScene
from rules.games.own.terms import ATTRIBUTE, GAME, vocabulary
from rules.sheets.export import to_yaml
from rules.sheets.reading import read_sheets
from rules.sheets.schema import Slot
from rules.text.glossary import Glossary
from rules.text.phrases import Name, Phrase, Refusal, Term

FOLDER = Path(__file__).parent
_SHARED_TERMS = Glossary(FOLDER / "locales")
_SAMPLE_NAMES = {
    "en": ("Olga", "Boris", "Bandit-1", "Bandit-2"),
    "ru": ("Ольга", "Борис", "Бандит-1", "Бандит-2"),
}


class OwnGame(System[Hero]):
    id = GAME.id
    folder = FOLDER
    character_type = Hero
    top_level_fields = ("stats",)

    def __init__(self, source: str) -> None:
        """Parse the file, or raise a refusal that lists its problems."""
        self.source, self.file = source, read_file(source)
        rules = self.rules = self.file.rules
        self.actions = (
            *declared_actions(rules),
            move_action(rules),
            *([] if rules.check is None else [check_action(rules, rules.check)]),
            *([crit_action(rules)] if rules.critical_tables else []),
            gm_damage(rules),
            *bag_actions(),
        )
        self.topics = display.topics(rules, self.glossary.vocabulary.spellings)
        self.form = [[box] for box, used in (("stats", rules.stats), ("weapons", rules.weapon)) if used]

    @cached_property
    def glossary(self) -> Glossary:
        return _SHARED_TERMS.extended(vocabulary(self.rules, _SHARED_TERMS))

    def sample_party(self, language: str) -> bytes:
        """Return the file's `party`, or default sheets if it is missing or faulty: forms need examples."""
        if self.rules.party and self.party_fault is None:
            return self._written_party
        weapon_name = self.glossary.name(Term("weapon", "sample"), language)
        weapons = [{"name": weapon_name, **self.rules.weapon_defaults}] if self.rules.weapon else []
        sheet = {**self.default_target_sheet(), "weapons": weapons}
        party = [sheet | {"name": name, "npc": "-" in name} for name in _SAMPLE_NAMES[language]]
        return to_yaml(party).encode()

    @cached_property
    def party_fault(self) -> Phrase | None:
        try:
            if self.rules.party:
                read_sheets(self, self._written_party, {})
        except Refusal as refusal:
            return refusal.phrase
        return None

    @property
    def _written_party(self) -> bytes:
        return to_yaml([to_builtin_types(sheet) for sheet in self.rules.party]).encode()

    # Sheets.

    def reshaped(self, slots: list[Slot]) -> list[Slot]:
        return sheet_slots(self.file, self.glossary, slots)

    def numbers(self, character: Hero) -> Numbers:
        return Numbers(self.rules, character)

    def health(self, character: Hero, settings: Choices) -> Health:
        return self.numbers(character).pool(self.rules.health)

    def with_health(self, character: Hero, current: int, settings: Choices) -> Hero:
        pools = {**character.state.pools, str(self.rules.health): current}
        return self.numbers(character.with_state(pools=pools)).normalised_hero()

    def derived(self, character: Hero, settings: Choices) -> dict[str, Any]:
        numbers = self.numbers(character)
        health = numbers.pool(self.rules.health)
        first = {"hp": health.current, "max_hp": health.maximum}
        return first | {name: numbers.shown(name) for name in self.rules.derived if name not in first}

    def reshape_export(self, sheet: dict[str, Any]) -> dict[str, Any]:
        filed = {key: value for key, value in sheet.items() if key not in UNUSED}
        if weapons := sheet.get("weapons"):
            filed["weapons"] = [{"name": weapon["name"], **weapon.get("values", {})} for weapon in weapons]
        return filed

    def describe(self, character: Hero, settings: Choices) -> Sequence[Section]:
        return display.describe(self.numbers(character))

    def weapons(self, character: Hero) -> Sequence[Name]:
        return ARMOURY.labels(character)

    def checks(self, character: Hero) -> Sequence[Name]:
        rated = (*self.rules.stats, *self.rules.derived)
        return [*(Term(ATTRIBUTE, name) for name in rated), *character.own_skills]

    def default_target_sheet(self) -> dict[str, Any]:
        """Return a default sheet, with stats of 0 raised to 1 if a formula would divide by them."""
        try:
            self.numbers(Hero(name="?", npc=True)).require_computable()
        except Refusal:
            stats = {name: stat.within(stat.usual or 1) for name, stat in self.rules.stats.items()}
            return {"name": "?", "stats": stats}
        return {"name": "?"}

    def validate_sheet(self, character: Hero, settings: Choices) -> Hero:
        require_distinct(character, (weapon.name for weapon in character.weapons))
        if lacking := find_invalid_values(self.file, character):
            raise Refusal("own-no-place", values=lacking)
        numbers = self.numbers(character)
        numbers.require_computable()
        return numbers.normalised_hero()

    def warnings(self, character: Hero, settings: Choices) -> Sequence[Phrase]:
        return display.warnings(self.file, character)

    # Conditions.

    def add_condition(self, scene: OwnScene, character: Hero, condition: Condition) -> None:
        scene.put(self.numbers(character.with_condition(condition)).normalised_hero())

    def is_down(self, character: Hero) -> bool:
        return character.has(*self.rules.helpless)

    def can_act(self, character: Hero) -> bool:
        return not self.is_down(character)

    # Fights, the map and game time.

    def initiative(self, scene: OwnScene, character: Hero) -> tuple[int, ...]:
        if self.rules.initiative is None:
            return (0,)
        run = Run(self.rules, scene, character)
        score = run.roll("initiative", self.rules.initiative, bare=True)
        run.commit(OwnTimeActed(character.who, shown=False))
        return (score.number,)

    def turn_points(self, scene: OwnScene, character: Hero) -> int:
        return max(0, self.numbers(character).of(self.rules.actions))

    def end_round(self, scene: OwnScene, fight: Fight) -> None:
        upkeep.end_round(self.rules, scene, fight)

    def reach(self, scene: OwnScene, order: Order) -> float | None:
        if order.verb is not Verb.ATTACK:
            return super().reach(scene, order)
        return range_of(self.rules, ARMOURY.named(scene[order.actor], order.weapon))

    def movement_budget(self, scene: OwnScene, order: Order) -> int | None:
        actor = scene[order.actor]
        acting = stage_of(actor) is Stage.ACTING
        return max(0, self.numbers(actor).of(self.rules.speed)) if acting else None

    def pass_time(self, scene: OwnScene, character: Hero, seconds: int, mode: str) -> None:
        upkeep.pass_days(self.rules, scene, character, seconds, mode)
