"""Dark Heresy, first edition."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rules.core.character import Health
from rules.core.orders import Choices
from rules.core.phrases import Name, Phrase
from rules.core.system import Section, System
from rules.heresy import display, profile, vetting, weapons
from rules.heresy.checks import CHECK
from rules.heresy.criticals.orders import TABLE_ACTIONS
from rules.heresy.sheet import CHARACTERISTICS, Acolyte, HeresyScene


class Heresy(System[Acolyte]):
    id = "heresy"
    folder = Path(__file__).parent
    character_type = Acolyte
    actions = (*TABLE_ACTIONS, CHECK)
    defences = ("auto", "ask", "dodge", "parry", "none")
    loose_fields = ("characteristics",)
    form = (("characteristics",), ("max_wounds", "fate", "armour"), ("skills",), ("weapons",))

    def health(self, character: Acolyte, settings: Choices) -> Health:
        return profile.health(character)

    def with_health(self, character: Acolyte, current: int, settings: Choices) -> Acolyte:
        return profile.with_health(character, current)

    def derived(self, character: Acolyte, settings: Choices) -> dict[str, Any]:
        return display.derived(character)

    def describe(self, character: Acolyte, settings: Choices) -> Sequence[Section]:
        return display.describe(character)

    def weapons(self, character: Acolyte) -> Sequence[Name]:
        return [weapons.label(weapon) for weapon in weapons.arsenal(character)]

    def checks(self, character: Acolyte) -> Sequence[Name]:
        names = dict.fromkeys((*CHARACTERISTICS, *character.skills, *profile.SKILLS))
        return [profile.check_term(name) for name in names]

    def ordinary_target(self) -> dict[str, Any]:
        average = dict.fromkeys(CHARACTERISTICS, vetting.AVERAGE)
        return {"name": "?", "npc": True, "characteristics": average, "max_wounds": 10, "defence": "none"}

    def vet(self, character: Acolyte, settings: Choices) -> Acolyte:
        return vetting.vet(character)

    def warnings(self, character: Acolyte, settings: Choices) -> Sequence[Phrase]:
        return vetting.warnings(character)

    def initiative(self, scene: HeresyScene, character: Acolyte) -> tuple[int, ...]:
        return (scene.dice(character).roll(10, "initiative") + profile.bonus(character, "ag"),)

    def pass_time(self, scene: HeresyScene, character: Acolyte, seconds: int, mode: str) -> None:
        pass
