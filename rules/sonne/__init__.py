"""Hier kommt die Sonne: a forum game that descends from Fallout 2."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.character import Health
from rules.core.orders import Choices
from rules.core.phrases import Name, Phrase
from rules.core.scene import Scene
from rules.core.system import Section, System
from rules.sonne.body import wounds
from rules.sonne.character import describe, gear, vetting
from rules.sonne.character.sheet import Survivor
from rules.sonne.character.stats import Stats
from rules.sonne.settings import SETTINGS
from rules.sonne.vocabulary import FOLDER


class Sonne(System[Survivor]):
    id = "sonne"
    folder = FOLDER
    character_type = Survivor
    actions = ()
    settings = SETTINGS
    loose_fields = ("attributes",)
    form = (("attributes",), ("level", "tagged", "skill_points"), ("traits", "perks"), ("armour", "weapons"))

    def health(self, character: Survivor, settings: Choices) -> Health:
        return Stats(character, settings).health

    def with_health(self, character: Survivor, current: int, settings: Choices) -> Survivor:
        return wounds.with_vitals(
            wounds.with_harm(character, Stats(character, settings).max_hp - current), settings
        )

    def derived(self, character: Survivor, settings: Choices) -> dict[str, Any]:
        return describe.derived(Stats(character, settings))

    def describe(self, character: Survivor, settings: Choices) -> Sequence[Section]:
        return describe.describe(Stats(character, settings))

    def figure(self, character: Survivor, settings: Choices) -> Mapping[str, int]:
        return describe.figure(Stats(character, settings))

    def weapons(self, character: Survivor) -> Sequence[Name]:
        return [gear.weapon_name(weapon) for weapon in gear.weapons_of(character)]

    def checks(self, character: Survivor) -> Sequence[Name]:
        return vetting.checks_of(character)

    def ordinary_target(self) -> dict[str, Any]:
        return {"name": "?", "npc": True}

    def vet(self, character: Survivor, settings: Choices) -> Survivor:
        return vetting.vet(character, settings)

    def warnings(self, character: Survivor, settings: Choices) -> Sequence[Phrase]:
        return vetting.warnings(character, settings)

    def initiative(self, scene: Scene[Survivor], character: Survivor) -> tuple[int, ...]:
        return (0,)

    def pass_time(self, scene: Scene[Survivor], character: Survivor, seconds: int, mode: str) -> None:
        pass
