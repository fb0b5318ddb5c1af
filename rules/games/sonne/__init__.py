"""Hier kommt die Sonne: a forum game that descends from Fallout 2."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.character import Health
from rules.core.orders import Choices
from rules.core.system import Section, System
from rules.engine.inventory.actions import bag_actions
from rules.games.sonne import checks, trade
from rules.games.sonne.action_costs import backpack_cost
from rules.games.sonne.bestiary import BESTIARY
from rules.games.sonne.body import harm, poison, recovery
from rules.games.sonne.character import ammunition, describe, gear, learning, levels, validation
from rules.games.sonne.character.sheet import GOODS, Survivor
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.combat import attack, chains, damage, manoeuvres, movement, on_the_map, rounds
from rules.games.sonne.medicine import aid, dressing, drugs, food, operations, supplies
from rules.games.sonne.rolls import SonneScene
from rules.games.sonne.settings import SETTINGS
from rules.games.sonne.topics import TOPICS
from rules.games.sonne.vocabulary import FOLDER
from rules.text.phrases import Phrase

_COMBAT = (attack, movement, manoeuvres, damage, chains)
_MEDICINE = (aid, dressing, operations, drugs, food, poison)
_OUT_OF_COMBAT = (checks, trade, levels, learning)


class Sonne(System[Survivor]):
    id = "sonne"
    folder = FOLDER
    character_type = Survivor
    actions = (
        *(action for module in (*_COMBAT, *_MEDICINE, *_OUT_OF_COMBAT) for action in module.ACTIONS),
        *bag_actions(backpack_cost, rule_for=supplies.treatment_order),
    )
    goods = GOODS
    settings = SETTINGS
    topics = TOPICS
    bestiary = BESTIARY
    hazards = on_the_map.HAZARDS
    usual_cover = on_the_map.USUAL_COVER
    loose_fields = ("attributes",)
    form = (("attributes",), ("level", "tagged", "skill_points"), ("traits", "perks"), ("armour", "weapons"))

    with_health = staticmethod(harm.with_health)
    weapons = staticmethod(gear.ARMOURY.labels)
    checks = staticmethod(validation.checks_of)
    vet = staticmethod(validation.validate)
    warnings = staticmethod(validation.warnings)
    level_earned = staticmethod(validation.level_earned)
    afflict = staticmethod(harm.add_condition)
    relieve = staticmethod(harm.remove_condition)
    reach = staticmethod(on_the_map.reach)
    stride = staticmethod(on_the_map.stride)
    initiative = staticmethod(rounds.initiative)
    turn_points = staticmethod(rounds.turn_points)
    begin_turn = staticmethod(rounds.begin_turn)
    end_turn = staticmethod(rounds.end_turn)
    end_round = staticmethod(rounds.end_round)
    leave_fight = staticmethod(rounds.leave_fight)
    time_danger = staticmethod(recovery.danger)
    pass_time = staticmethod(recovery.pass_time)

    def health(self, character: Survivor, settings: Choices) -> Health:
        return Stats(character, settings).health

    def derived(self, character: Survivor, settings: Choices) -> dict[str, Any]:
        return describe.derived(Stats(character, settings))

    def describe(self, character: Survivor, settings: Choices) -> Sequence[Section]:
        return describe.describe(Stats(character, settings))

    def figure(self, character: Survivor, settings: Choices) -> Mapping[str, int]:
        return describe.figure(character)

    def repacked(self, before: Survivor, after: Survivor) -> Survivor:
        return gear.reset_unknown_skills(ammunition.record_empty_calibres(before, after))

    def load_remark(self, character: Survivor, settings: Choices) -> Phrase:
        return describe.load(Stats(character, settings))

    def ordinary_target(self) -> dict[str, Any]:
        return {"name": "?", "npc": True}

    def fight_remark(self, scene: SonneScene, character: Survivor) -> Phrase | None:
        return describe.fight_remark(character)
