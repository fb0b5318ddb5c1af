"""Dark Heresy, first edition."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any

from rules.core.character import Condition, Health
from rules.core.maps.battle_map import TOUCH, Terrain
from rules.core.orders import Choices, Order, Verb
from rules.core.questions import Answer, Question
from rules.core.system import Section, System, fixed_cost
from rules.engine import defences
from rules.engine.inventory.actions import bag_actions
from rules.engine.map.actions import exploring_actions
from rules.games.heresy import creation as creating
from rules.games.heresy import fear
from rules.games.heresy.action_costs import FULL, HALF, MISSED, PANICKED, end_interrupted_conditions
from rules.games.heresy.body import death, fatigue, recovery, recurring_harm
from rules.games.heresy.body.conditions import end_broken_grapple, end_grapple, with_new_condition
from rules.games.heresy.body.medicine import TREATMENTS
from rules.games.heresy.character import display, profile, stat_blocks, validation, weapons
from rules.games.heresy.character.abilities import abilities
from rules.games.heresy.character.sheet import CHARACTERISTICS, Acolyte, HeresyScene
from rules.games.heresy.checks import CHECK
from rules.games.heresy.combat import areas, movement, overwatch, reactions, rounds, suppression, volley
from rules.games.heresy.combat.acts import ACTS
from rules.games.heresy.combat.attack import ATTACKS
from rules.games.heresy.combat.grapple import GRAPPLING
from rules.games.heresy.combat.limits import DELAY, with_action_limits
from rules.games.heresy.criticals.applying import BYSTANDERS, OBSTACLE
from rules.games.heresy.criticals.orders import TABLE_ACTIONS, answer_bystanders, answer_obstacle
from rules.games.heresy.criticals.texts import read_texts
from rules.games.heresy.fate import FATE_ACTS
from rules.games.heresy.settings import SETTINGS
from rules.games.heresy.topics import TOPICS
from rules.text.phrases import Name, Phrase

_ANSWERS: Mapping[str, Callable[[HeresyScene, Question, Answer], None]] = {
    defences.QUESTION: reactions.answer_defence,
    death.QUESTION: death.answer_fate,
    BYSTANDERS: answer_bystanders,
    OBSTACLE: answer_obstacle,
    volley.AREA: areas.answer_area,
    volley.SPRAY: suppression.answer_spray,
    volley.FUSE: areas.answer_fuse,
    overwatch.QUESTION: overwatch.answer_overwatch,
    movement.QUESTION: movement.answer_free_attack,
}
_TURN_ACTIONS = (
    *ATTACKS,
    *TREATMENTS,
    *movement.MOVEMENTS,
    *ACTS,
    overwatch.OVERWATCH,
    DELAY,
    *GRAPPLING,
    *exploring_actions(fixed_cost(HALF)),
    *bag_actions(fixed_cost(HALF)),
)

_IN_A_FIGHT = ("aim", "overwatch", "delay", "disengage", "fate_initiative")
# These tests can only do harm. On a map, a move over slippery ground rolls its own.
_CALLED_BY_THE_GM = ("cross", "fear")


class Heresy(System[Acolyte]):
    id = "heresy"
    folder = Path(__file__).parent
    character_type = Acolyte
    actions = (
        *(action if action.while_helpless else with_action_limits(action) for action in _TURN_ACTIONS),
        fear.FEAR,
        *FATE_ACTS,
        *TABLE_ACTIONS,
        CHECK,
    )
    answers = _ANSWERS
    settings = SETTINGS
    topics = TOPICS
    defences = reactions.DEFENCES
    exploring = MappingProxyType({"unlock": "security", "force": "s", "search": "search"})
    hazards = MappingProxyType({Terrain.FIRE: recurring_harm.catch_fire})
    default_cover = 8
    book_style = stat_blocks.STYLE
    visible_fields = ("size",)
    top_level_fields = ("characteristics",)
    form = (("characteristics",), ("max_wounds", "fate", "armour"), ("skills", "talents"), ("weapons",))

    weapons = staticmethod(weapons.ARMOURY.labels)
    read_texts = staticmethod(read_texts)
    creation = staticmethod(creating.creation)
    advancement = staticmethod(creating.advancement)
    npc_sheet = staticmethod(validation.npc_sheet)
    initiative = staticmethod(rounds.initiative)
    on_cost_paid = staticmethod(end_interrupted_conditions)
    begin_turn = staticmethod(rounds.begin_turn)
    end_turn = staticmethod(rounds.end_turn)
    end_round = staticmethod(rounds.end_round)
    leave_fight = staticmethod(rounds.end_fight_conditions)
    movement_budget = staticmethod(movement.movement_budget)

    def health(self, character: Acolyte, settings: Choices) -> Health:
        return profile.health(character)

    def with_health(self, character: Acolyte, current: int, settings: Choices) -> Acolyte:
        return profile.with_health(character, current)

    def derived(self, character: Acolyte, settings: Choices) -> dict[str, Any]:
        return display.derived(character)

    def describe(self, character: Acolyte, settings: Choices) -> Sequence[Section]:
        return display.describe(character)

    def checks(self, character: Acolyte) -> Sequence[Name]:
        names = dict.fromkeys((*CHARACTERISTICS, *character.skills, *character.own_skills, *profile.SKILLS))
        return [profile.check_name(name) for name in names]

    def default_target_sheet(self) -> dict[str, Any]:
        average = dict.fromkeys(CHARACTERISTICS, validation.AVERAGE)
        return {"name": "?", "npc": True, "characteristics": average, "max_wounds": 10, "defence": "none"}

    def validate_sheet(self, character: Acolyte, settings: Choices) -> Acolyte:
        return validation.validate_sheet(character, self.glossary)

    def warnings(self, character: Acolyte, settings: Choices) -> Sequence[Phrase]:
        return list(validation.warnings(character))

    def add_condition(self, scene: HeresyScene, character: Acolyte, condition: Condition) -> None:
        if condition.id == "dying":
            death.kill(scene, character)
        elif condition.id == "dead":
            scene.put(character.without_conditions("dying").with_condition(condition))
        else:
            scene.put(with_new_condition(scene, character, condition))
        end_broken_grapple(scene, scene[character.id])

    def remove_condition(self, scene: HeresyScene, character: Acolyte, condition: str) -> None:
        if condition in ("grappling", "grappled"):
            end_grapple(scene, character)
            return
        gone = ("prone", "slow_to_rise") if condition == "prone" else (condition,)
        self.on_condition_expired(
            scene, scene.put(character.without_conditions(*gone)), Condition(id=condition)
        )

    def on_condition_expired(self, scene: HeresyScene, character: Acolyte, condition: Condition) -> None:
        if condition.id == "unconscious":
            scene.put(fatigue.with_fatigue_capped(character))
        fear.add_follow_up_condition(scene, scene[character.id], condition)

    def is_down(self, character: Acolyte) -> bool:
        return character.has("dead", "dying", "unconscious", "catatonic")

    def can_act(self, character: Acolyte) -> bool:
        return not (self.is_down(character) or abilities(character).source_of("cannot_act"))

    def turn_points(self, scene: HeresyScene, character: Acolyte) -> int:
        able = abilities(character)
        if able.source_of("no_actions") or character.note(PANICKED):
            return 0
        return HALF if able.source_of("half_actions") else FULL

    def reach(self, scene: HeresyScene, order: Order) -> float | None:
        blow = order.verb is Verb.ATTACK and weapons.ARMOURY.named(scene[order.actor], order.weapon).melee
        return TOUCH if blow or order.action == "grapple" else super().reach(scene, order)

    def can_matter(self, scene: HeresyScene, order: Order) -> bool:
        if order.action == "fate_reroll":
            return bool(scene[order.actor].note(MISSED))
        if order.action in _IN_A_FIGHT:
            return scene[order.actor].fighter is not None
        return order.action not in _CALLED_BY_THE_GM

    def ailments(self, character: Acolyte, settings: Choices) -> list[Phrase]:
        return display.ailments(character)

    def tracker_note(self, scene: HeresyScene, character: Acolyte) -> Phrase | None:
        return display.tracker_note(character)

    def time_warning(self, scene: HeresyScene, character: Acolyte, seconds: int, mode: str) -> Phrase | None:
        return recurring_harm.time_warning(character, seconds)

    def pass_time(self, scene: HeresyScene, character: Acolyte, seconds: int, mode: str) -> None:
        character_id = character.id
        rounds.end_fight_conditions(scene, character)
        recurring_harm.apply_recurring_harm(scene, scene[character_id], seconds)
        if not scene[character_id].slain:
            fatigue.rest(scene, scene[character_id], seconds, mode)
            recovery.heal_naturally(scene, scene[character_id], seconds, resting=mode == "rest")
