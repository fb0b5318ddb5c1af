"""Hier kommt die Sonne: a forum game that descends from Fallout 2."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.character import Condition, Health
from rules.core.fight import Fight
from rules.core.orders import Choices
from rules.core.phrases import Name, Phrase
from rules.core.system import Section, System
from rules.sonne import dealings
from rules.sonne.bestiary import BESTIARY
from rules.sonne.body import harm, poison, recovery
from rules.sonne.character import describe, gear, learning, levels, vetting
from rules.sonne.character.sheet import Survivor
from rules.sonne.character.stats import Stats
from rules.sonne.combat import attack, chains, damage, manoeuvres, movement, rounds
from rules.sonne.medicine import aid, dressing, drugs, food, operations
from rules.sonne.rolls import SonneScene
from rules.sonne.settings import SETTINGS
from rules.sonne.topics import TOPICS
from rules.sonne.vocabulary import FOLDER

_COMBAT = (attack, movement, manoeuvres, damage, chains)
_MEDICINE = (aid, dressing, operations, drugs, food, poison)


class Sonne(System[Survivor]):
    id = "sonne"
    folder = FOLDER
    character_type = Survivor
    actions = tuple(
        action for chapter in (*_COMBAT, *_MEDICINE, dealings, levels, learning) for action in chapter.ACTIONS
    )
    settings = SETTINGS
    topics = TOPICS
    bestiary = BESTIARY
    loose_fields = ("attributes",)
    form = (("attributes",), ("level", "tagged", "skill_points"), ("traits", "perks"), ("armour", "weapons"))

    def health(self, character: Survivor, settings: Choices) -> Health:
        return Stats(character, settings).health

    def with_health(self, character: Survivor, current: int, settings: Choices) -> Survivor:
        return harm.with_health(character, current, settings)

    def derived(self, character: Survivor, settings: Choices) -> dict[str, Any]:
        return describe.derived(Stats(character, settings))

    def describe(self, character: Survivor, settings: Choices) -> Sequence[Section]:
        return describe.describe(Stats(character, settings))

    def figure(self, character: Survivor, settings: Choices) -> Mapping[str, int]:
        return describe.figure(character)

    def weapons(self, character: Survivor) -> Sequence[Name]:
        return gear.ARMOURY.labels(character)

    def checks(self, character: Survivor) -> Sequence[Name]:
        return vetting.checks_of(character)

    def ordinary_target(self) -> dict[str, Any]:
        return {"name": "?", "npc": True}

    def vet(self, character: Survivor, settings: Choices) -> Survivor:
        return vetting.vet(character, settings)

    def warnings(self, character: Survivor, settings: Choices) -> Sequence[Phrase]:
        return vetting.warnings(character, settings)

    def afflict(self, scene: SonneScene, character: Survivor, condition: Condition) -> None:
        harm.afflict(scene, character, condition)

    def relieve(self, scene: SonneScene, character: Survivor, condition: str) -> None:
        harm.relieve(scene, character, condition)

    def initiative(self, scene: SonneScene, character: Survivor) -> tuple[int, ...]:
        return rounds.initiative(scene, character)

    def turn_points(self, scene: SonneScene, character: Survivor) -> int:
        return rounds.turn_points(scene, character)

    def begin_turn(self, scene: SonneScene, character: Survivor) -> None:
        rounds.begin_turn(scene, character)

    def end_turn(self, scene: SonneScene, character: Survivor) -> None:
        rounds.end_turn(scene, character)

    def end_round(self, scene: SonneScene, fight: Fight) -> None:
        rounds.end_round(scene, fight)

    def leave_fight(self, scene: SonneScene, character: Survivor) -> None:
        rounds.leave_fight(scene, character)

    def fight_remark(self, scene: SonneScene, character: Survivor) -> Phrase | None:
        return describe.fight_remark(character)

    def time_danger(self, scene: SonneScene, character: Survivor, seconds: int, mode: str) -> Phrase | None:
        return recovery.danger(scene, character, seconds, mode)

    def pass_time(self, scene: SonneScene, character: Survivor, seconds: int, mode: str) -> None:
        recovery.pass_time(scene, character, seconds, mode)
