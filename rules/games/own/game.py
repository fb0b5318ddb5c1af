"""The `System` of an uploaded game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from propcache import cached_property

from rules.catalogue.sheets import in_language
from rules.catalogue.starter import starter_of
from rules.core.character import Condition, Health, Stage
from rules.core.creation import Creation, Selection
from rules.core.fight import Fight
from rules.core.guards import require_distinct
from rules.core.maps.battle_map import Terrain
from rules.core.orders import Choices, Order
from rules.core.questions import Answer, Question
from rules.core.shared_pools import SharedPool, SharedPools
from rules.core.system import Action, NpcNumbers, Section, System, fixed_cost
from rules.core.things.belongings import Lot
from rules.engine.inventory.actions import bag_actions
from rules.engine.map.actions import exploring_actions
from rules.engine.turns import stage_of
from rules.games.own import actions, creation, display, gear, purses, upkeep
from rules.games.own.checks import check_action, crit_action
from rules.games.own.events import OwnTimeActed
from rules.games.own.file.checking import read_file
from rules.games.own.file.model import AMOUNT, address
from rules.games.own.file.play_parts import FIGHT_END, FIGHT_START, TURN_END, TURN_START
from rules.games.own.file.source import to_builtin_types
from rules.games.own.numbers import Numbers
from rules.games.own.runtime import asking, changes, dice, flow
from rules.games.own.runtime.success import check_can_fail
from rules.games.own.shape import find_invalid_values, sheet_slots, unused_fields, without_unknown_values
from rules.games.own.shared import shared_pool
from rules.games.own.sheet import ARMOURY, Hero, OwnScene
from rules.games.own.terms import CONDITION, GAME, check_name, defences, vocabulary, with_names_written
from rules.sheets.export import to_yaml
from rules.sheets.reading import read_sheets
from rules.sheets.schema import Slot
from rules.text.glossary import LANGUAGES, Glossary
from rules.text.names import fold
from rules.text.phrases import Name, Phrase, Refusal, Term

FOLDER = Path(__file__).parent
_SHARED_TERMS, _TERMS_OF_EVERY_GAME = Glossary(FOLDER / "locales"), Glossary()
_SAMPLE_NAMES = {
    "en": ("Olga", "Boris", "Bandit-1", "Bandit-2"),
    "ru": ("Ольга", "Борис", "Бандит-1", "Бандит-2"),
}


class OwnGame(System[Hero]):
    id = GAME.id
    folder = FOLDER
    character_type = Hero
    top_level_fields = ("stats",)
    times_conditions = True

    def __init__(self, source: str) -> None:
        """Parse the file, or raise a refusal that lists its problems."""
        self.source, self.file = source, read_file(source)
        rules = self.rules = self.file.rules
        self._declared = {
            (action.verb, action.name): action for action in actions.declared_actions(self.file)
        }
        self.actions = self._build_actions()
        self.answers = {asking.QUESTION: self._answer}
        self.defences = defences(rules)
        self.topics = display.topics(rules, self.glossary.vocabulary.spellings)
        boxes = (("stats", rules.stats), ("features", rules.features), ("weapons", rules.weapon))
        self.form = [[box] for box, used in boxes if used and box not in unused_fields(rules)]
        hazards = (kind for kind in (Terrain.FIRE, Terrain.RADIATION) if kind.value in rules.blocks)
        self.hazards = {kind: partial(self._meet_hazard, kind.value) for kind in hazards}
        self.default_cover = rules.cover.default if rules.cover else int(self.file.has_cover)
        if rules.exploring:
            self.exploring = {key: str(name) for key, name in rules.exploring if key != "line" and name}
            if not check_can_fail(self.file):
                raise Refusal("own-exploring-needs-check", line=rules.exploring.line)
        if rules.catalogue:
            self._check_catalogue()

    def _check_catalogue(self) -> None:
        try:
            starter_of(self)
        except Refusal as refusal:
            # It is worded before there is a game, so with none of the game's terms.
            cause = with_names_written(refusal.phrase, self.glossary, _TERMS_OF_EVERY_GAME)
            raise Refusal(cause.key, **cause.args) from None

    def _build_actions(self) -> tuple[Action[Hero], ...]:
        file, rules = self.file, self.rules
        built_in = (
            *([actions.pick_up_action(rules)] if rules.disarms else []),
            *exploring_actions(fixed_cost(1)),
        )
        own_acts = set(map(fold, rules.act))
        return (
            *(action.as_action() for action in self._declared.values()),
            actions.move_action(rules),
            *(action for action in built_in if fold(action.id) not in own_acts),
            *([] if rules.check is None else [check_action(file)]),
            *([crit_action(file)] if rules.critical_tables else []),
            actions.gm_damage(file),
            *([actions.gm_radiation(file)] if rules.radiation else []),
            *bag_actions(),
        )

    @cached_property
    def glossary(self) -> Glossary:
        return _SHARED_TERMS.extended(vocabulary(self.rules, _SHARED_TERMS))

    def sample_party(self, language: str) -> bytes:
        """Return the file's `party`, or default sheets if it is missing or faulty: forms need examples."""
        if self.rules.party and self.party_fault is None:
            return self._written_party(language)
        weapon_name = self.glossary.name(Term("weapon", "sample"), language)
        values = {name: value for name, value in self.rules.weapon_defaults.items() if value != ""}
        weapons = [{"name": weapon_name, **values}] if self.rules.weapon else []
        sheet = {**self.default_target_sheet(), "weapons": weapons}
        party = [sheet | {"name": name, "npc": "-" in name} for name in _SAMPLE_NAMES[language]]
        return to_yaml(party).encode()

    @cached_property
    def party_fault(self) -> Phrase | None:
        try:
            for language in LANGUAGES if self.rules.party else ():
                read_sheets(self, self._written_party(language), {})
        except Refusal as refusal:
            return refusal.phrase
        return None

    def _written_party(self, language: str) -> bytes:
        return to_yaml(
            [in_language(to_builtin_types(sheet), language) for sheet in self.rules.party]
        ).encode()

    # Sheets.

    def reshaped(self, slots: list[Slot]) -> list[Slot]:
        return sheet_slots(self.file, self.glossary, slots)

    def numbers(self, character: Hero) -> Numbers:
        return Numbers(self.rules, character)

    def _settled(self, character: Hero) -> Hero:
        return self.numbers(character).settled().hero

    def health(self, character: Hero, settings: Choices) -> Health:
        return self.numbers(character).health()

    def ailments(self, character: Hero, settings: Choices) -> list[Phrase]:
        return display.pool_lines(self.numbers(character), without=self.rules.health)

    def with_health(self, character: Hero, current: int, settings: Choices) -> Hero:
        return self._settled(
            character.with_state(pools={**character.state.pools, str(self.rules.health): current})
        )

    def derived(self, character: Hero, settings: Choices) -> dict[str, Any]:
        numbers = self.numbers(character)
        health = numbers.health()
        first = {"hp": health.current, "max_hp": health.maximum}
        return first | {name: numbers.shown(name) for name in self.rules.derived if name not in first}

    def reshape_export(self, sheet: dict[str, Any]) -> dict[str, Any]:
        unused = unused_fields(self.rules)
        filed = {key: value for key, value in sheet.items() if key not in unused}
        if weapons := sheet.get("weapons"):
            own = ({key: value for key, value in weapon.items() if key != "values"} for weapon in weapons)
            filed["weapons"] = [
                first | weapon.get("values", {}) for first, weapon in zip(own, weapons, strict=True)
            ]
        return filed

    def describe(self, character: Hero, settings: Choices) -> Sequence[Section]:
        return display.describe(self.numbers(character))

    def weapons(self, character: Hero) -> Sequence[Name]:
        return ARMOURY.labels(character)

    def checks(self, character: Hero) -> Sequence[Name]:
        return [*(check_name(self.rules, name) for name in self.rules.rollable), *character.own_skills]

    def default_target_sheet(self) -> dict[str, Any]:
        """Return a default sheet, with stats of 0 raised to 1 if a formula would divide by them."""
        try:
            self.numbers(Hero(name="?", npc=True)).require_computable()
        except Refusal:
            stats = self.rules.stats.items()
            return {"name": "?", "stats": {name: stat.within(1) for name, stat in stats if stat.usual == 0}}
        return {"name": "?"}

    def validate_sheet(self, character: Hero, settings: Choices) -> Hero:
        require_distinct(character, (weapon.name for weapon in character.weapons))
        require_distinct(character, character.features)
        if lacking := find_invalid_values(self.file, character):
            raise Refusal("own-no-place", values=lacking)
        numbers = self.numbers(character).settled()
        numbers.require_computable()
        return numbers.hero

    def warnings(self, character: Hero, settings: Choices) -> Sequence[Phrase]:
        return display.warnings(self.file, character)

    def creation(self, settings: Choices, chosen: Selection) -> Creation:
        return creation.declare(self.rules, self.default_target_sheet())

    # Belongings.

    def starter_catalogue(self) -> Mapping[str, Any]:
        return gear.catalogue_without_steps(self.file.catalogue)

    def npc_sheet(self, numbers: NpcNumbers) -> dict[str, Any]:
        return creation.npc_sheet(self.file, self.default_target_sheet(), numbers)

    def after_inventory_change(self, before: Hero, after: Hero) -> Hero:
        purses.require_room(self.rules, after)
        return self._settled(after)

    def use_item(self, scene: OwnScene, user: Hero, lot: Lot) -> bool:
        if (block := gear.steps_of_use(self.rules, lot.name)) is None:
            return False
        upkeep.use_thing(self.file, scene, user.id, block, lot.count)
        return True

    def shared_pools(self, stored: SharedPools | None) -> Sequence[SharedPool]:
        return [shared_pool(self.rules, name, stored) for name in self.rules.shared]

    # Conditions and questions.

    def add_condition(self, scene: OwnScene, character: Hero, condition: Condition) -> None:
        if not (condition.rounds or condition.seconds):
            run = flow.begin_alone(self.file, scene, character.id)
            usual = changes.usual_condition(run, character.id, condition.id) or condition
            condition = replace(
                usual, label=condition.label, effect=condition.effect, applies_to=condition.applies_to
            )
        self._put_unless_automatic(scene, character.with_condition(condition), condition.id)

    def remove_condition(self, scene: OwnScene, character: Hero, condition: str) -> None:
        self._put_unless_automatic(scene, character.without_conditions(condition), condition)

    def _put_unless_automatic(self, scene: OwnScene, character: Hero, condition: str) -> None:
        """Store a GM's change of a condition, or refuse one that its `while` would take straight back."""
        if scene.put(self._settled(character)).has(condition) != character.has(condition):
            formula = self.rules.automatic_conditions[condition].text
            raise Refusal("own-condition-automatic", condition=Term(CONDITION, condition), formula=formula)

    def after_custom_condition_removed(self, character: Hero) -> Hero:
        return self._settled(character)

    def on_condition_expired(self, scene: OwnScene, character: Hero, condition: Condition) -> None:
        if not scene.put(self._settled(character)).dead:
            upkeep.run_or_skip(self.file, scene, character.id, address("ends", condition.id))

    def is_down(self, character: Hero) -> bool:
        return character.has(*self.rules.helpless)

    def can_act(self, character: Hero) -> bool:
        return not self.is_down(character)

    def _answer(self, scene: OwnScene, question: Question, reply: Answer) -> None:
        """Go on with a waiting action, by the rules that it began under."""
        if question.data[flow.RULES] == self.file.digest:
            flow.resume(self.file, scene, question, reply)
            return
        if (source := question.data.get(flow.SOURCE)) is None:
            raise Refusal("own-rules-changed")
        earlier = _earlier_game(source)
        before, last_question, first_line = dict(scene.characters), scene.last_question, len(scene.events)
        flow.resume(earlier.file, scene, question, reply)
        for hero in [hero for hero in scene.characters.values() if hero is not before[hero.id]]:
            scene.put(self._settled(without_unknown_values(self.rules, hero)))
        told = scene.events[first_line:]
        scene.events[first_line:] = [
            with_names_written(event, earlier.glossary, self.glossary) for event in told
        ]
        for number in scene.questions.keys() & range(last_question + 1, scene.last_question + 1):
            later = scene.questions[number]
            scene.questions[number] = replace(later, data={**later.data, flow.SOURCE: source})

    # Fights, the map and game time.

    def initiative(self, scene: OwnScene, character: Hero) -> tuple[int, ...]:
        if self.rules.initiative is None:
            return (0,)
        run = flow.begin_alone(self.file, scene, character.id)
        score = dice.roll(run, "initiative", self.rules.initiative)
        scene.tell(OwnTimeActed(character.who, shown=False), *run.events)
        return (score,)

    def join_fight(self, scene: OwnScene, character: Hero) -> None:
        scene.put(self._settled(character.with_state(rested=0)))
        upkeep.run_moment(self.file, scene, character.id, FIGHT_START)

    def turn_points(self, scene: OwnScene, character: Hero) -> int:
        return max(0, self.numbers(character).of(self.rules.actions))

    def begin_turn(self, scene: OwnScene, character: Hero) -> None:
        upkeep.run_moment(self.file, scene, character.id, TURN_START)

    def end_turn(self, scene: OwnScene, character: Hero) -> None:
        upkeep.run_moment(self.file, scene, character.id, TURN_END)

    def end_round(self, scene: OwnScene, fight: Fight) -> None:
        upkeep.end_round(self.file, scene, fight)

    def leave_fight(self, scene: OwnScene, character: Hero) -> None:
        upkeep.run_moment(self.file, scene, character.id, FIGHT_END)
        # The engine takes them out of the fight next, and a `while` may read `fighting`.
        leaver = scene[character.id]
        scene.put(replace(self._settled(replace(leaver, fighter=None)), fighter=leaver.fighter))

    def reach(self, scene: OwnScene, order: Order) -> float | None:
        declared = self._declared.get((order.verb, order.action))
        return declared.reach(scene, order) if declared else super().reach(scene, order)

    def movement_budget(self, scene: OwnScene, order: Order) -> int | None:
        actor = scene[order.actor]
        acting = stage_of(actor) is Stage.ACTING
        return max(0, self.numbers(actor).of(self.rules.speed)) if acting else None

    def _meet_hazard(self, block: str, scene: OwnScene, character: Hero, amount: int) -> None:
        """Run a hazard's steps. A cell that was drawn with no value has 1."""
        upkeep.run_or_skip(self.file, scene, character.id, block, None, **{AMOUNT: amount or 1})

    def pass_time(self, scene: OwnScene, character: Hero, seconds: int, mode: str) -> None:
        upkeep.PassingTime(self.file, scene, character, mode).advance(seconds)


@lru_cache(maxsize=2)
def _earlier_game(source: str) -> OwnGame:
    return OwnGame(source)
