"""Dark Heresy, first edition."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from rules.core.character import Condition, Health
from rules.core.orders import Choices
from rules.core.phrases import Name, Phrase
from rules.core.questions import Answer, Question
from rules.core.system import Section, System
from rules.heresy.body import death, fatigue, perils, recovery
from rules.heresy.body.conditions import afflicted
from rules.heresy.body.medicine import TREATMENTS
from rules.heresy.character import display, profile, vetting, weapons
from rules.heresy.character.sheet import CHARACTERISTICS, Acolyte, HeresyScene, with_dropped_listed
from rules.heresy.checks import CHECK
from rules.heresy.combat import reactions, rounds
from rules.heresy.combat.acts import ACTS
from rules.heresy.combat.attack import ATTACKS
from rules.heresy.criticals.applying import BYSTANDERS, OBSTACLE
from rules.heresy.criticals.orders import TABLE_ACTIONS, answer_bystanders, answer_obstacle
from rules.heresy.criticals.texts import read_texts
from rules.heresy.effort import stir
from rules.heresy.fate import FATE_ACTS
from rules.heresy.settings import SETTINGS
from rules.heresy.topics import TOPICS
from rules.table import defences

_ANSWERS: Mapping[str, Callable[[HeresyScene, Question, Answer], None]] = {
    defences.QUESTION: reactions.answer_defence,
    death.QUESTION: death.answer_fate,
    BYSTANDERS: answer_bystanders,
    OBSTACLE: answer_obstacle,
}


class Heresy(System[Acolyte]):
    id = "heresy"
    folder = Path(__file__).parent
    character_type = Acolyte
    actions = (*ATTACKS, *TREATMENTS, *ACTS, *FATE_ACTS, *TABLE_ACTIONS, CHECK)
    answers = _ANSWERS
    settings = SETTINGS
    topics = TOPICS
    defences = reactions.DEFENCES
    loose_fields = ("characteristics",)
    form = (("characteristics",), ("max_wounds", "fate", "armour"), ("skills",), ("weapons",))

    weapons = staticmethod(weapons.ARMOURY.labels)
    read_texts = staticmethod(read_texts)
    initiative = staticmethod(rounds.initiative)
    paid = staticmethod(stir)
    begin_turn = staticmethod(rounds.begin_turn)
    end_turn = staticmethod(rounds.end_turn)
    end_round = staticmethod(rounds.end_round)

    def health(self, character: Acolyte, settings: Choices) -> Health:
        return profile.health(character)

    def with_health(self, character: Acolyte, current: int, settings: Choices) -> Acolyte:
        return profile.with_health(character, current)

    def derived(self, character: Acolyte, settings: Choices) -> dict[str, Any]:
        return display.derived(character)

    def describe(self, character: Acolyte, settings: Choices) -> Sequence[Section]:
        return display.describe(character)

    def checks(self, character: Acolyte) -> Sequence[Name]:
        names = dict.fromkeys((*CHARACTERISTICS, *character.skills, *profile.SKILLS))
        return [profile.check_term(name) for name in names]

    def ordinary_target(self) -> dict[str, Any]:
        average = dict.fromkeys(CHARACTERISTICS, vetting.AVERAGE)
        return {"name": "?", "npc": True, "characteristics": average, "max_wounds": 10, "defence": "none"}

    def vet(self, character: Acolyte, settings: Choices) -> Acolyte:
        return vetting.vet(character)

    def warnings(self, character: Acolyte, settings: Choices) -> Sequence[Phrase]:
        return list(vetting.warnings(character))

    def as_filed(self, sheet: dict[str, Any]) -> dict[str, Any]:
        return {**sheet, "state": with_dropped_listed(sheet["state"])}

    def afflict(self, scene: HeresyScene, character: Acolyte, condition: Condition) -> None:
        if condition.id == "dying":
            death.kill(scene, character)
        elif condition.id == "dead":
            scene.put(character.without("dying").with_condition(condition))
        else:
            scene.put(afflicted(scene, character, condition))

    def relieve(self, scene: HeresyScene, character: Acolyte, condition: str) -> None:
        gone = ("prone", "slow_to_rise") if condition == "prone" else (condition,)
        self.expired(scene, scene.put(character.without(*gone)), Condition(id=condition))

    def expired(self, scene: HeresyScene, character: Acolyte, condition: Condition) -> None:
        if condition.id == "unconscious":
            scene.put(fatigue.awakened(character))

    def can_act(self, character: Acolyte) -> bool:
        return super().can_act(character) and not character.has("surprised")

    def turn_points(self, scene: HeresyScene, character: Acolyte) -> int:
        return rounds.half_actions(character)

    def leave_fight(self, scene: HeresyScene, character: Acolyte) -> None:
        scene.put(character.without("surprised", "aiming"))

    def fight_remark(self, scene: HeresyScene, character: Acolyte) -> Phrase | None:
        return display.remark(character)

    def time_danger(self, scene: HeresyScene, character: Acolyte, seconds: int, mode: str) -> Phrase | None:
        return perils.danger(character, seconds)

    def pass_time(self, scene: HeresyScene, character: Acolyte, seconds: int, mode: str) -> None:
        one = character.id
        perils.endure(scene, scene.put(character.without("surprised", "aiming")), seconds)
        if not scene[one].slain:
            fatigue.rest(scene, scene[one], seconds, mode)
            recovery.convalesce(scene, scene[one], seconds, resting=mode == "rest")
