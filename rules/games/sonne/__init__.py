"""Hier kommt die Sonne: a forum game that descends from Fallout 2."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from rules.core.character import Health
from rules.core.orders import Choices, Order
from rules.core.system import Section, System
from rules.engine.inventory.actions import bag_actions
from rules.engine.map.actions import exploring_actions
from rules.games.sonne import checks, relevance, trade
from rules.games.sonne import creation as creating
from rules.games.sonne.action_costs import backpack_cost, fixed_cost
from rules.games.sonne.bestiary import BESTIARY, npc_sheet
from rules.games.sonne.body import harm, poison, recovery
from rules.games.sonne.character import ammunition, describe, gear, learning, levels, validation
from rules.games.sonne.character.sheet import DRUGS, FOOD, GOODS, Survivor
from rules.games.sonne.character.stats import stats_for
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
        *exploring_actions(fixed_cost(1)),
        *bag_actions(backpack_cost, rule_for=supplies.treatment_order),
    )
    inventory_fields = GOODS
    thing_kinds = MappingProxyType({**System.thing_kinds, "drug": DRUGS, "food": FOOD})
    settings = SETTINGS
    topics = TOPICS
    bestiary = BESTIARY
    exploring = MappingProxyType({"unlock": "gadgets", "force": "strength", "search": "perception"})
    hazards = on_the_map.HAZARDS
    default_cover = on_the_map.USUAL_COVER
    top_level_fields = ("attributes",)
    form = (("attributes",), ("level", "tagged", "skill_points"), ("traits", "perks"), ("armour", "weapons"))

    with_health = staticmethod(harm.with_health)
    weapons = staticmethod(gear.ARMOURY.labels)
    checks = staticmethod(validation.checks_of)
    validate_sheet = staticmethod(validation.validate)
    creation = staticmethod(creating.creation)
    advancement = staticmethod(creating.advancement)
    npc_sheet = staticmethod(npc_sheet)
    thing_key = staticmethod(ammunition.thing_key)
    barter_markup = staticmethod(trade.barter_markup)
    warnings = staticmethod(validation.warnings)
    level_earned = staticmethod(validation.level_earned)
    add_condition = staticmethod(harm.add_condition)
    remove_condition = staticmethod(harm.remove_condition)
    reach = staticmethod(on_the_map.reach)
    movement_budget = staticmethod(on_the_map.stride)
    initiative = staticmethod(rounds.initiative)
    turn_points = staticmethod(rounds.turn_points)
    begin_turn = staticmethod(rounds.begin_turn)
    end_turn = staticmethod(rounds.end_turn)
    end_round = staticmethod(rounds.end_round)
    leave_fight = staticmethod(rounds.leave_fight)
    time_warning = staticmethod(recovery.danger)
    pass_time = staticmethod(recovery.pass_time)

    def health(self, character: Survivor, settings: Choices) -> Health:
        return stats_for(character, settings).health

    def derived(self, character: Survivor, settings: Choices) -> dict[str, Any]:
        return describe.derived(stats_for(character, settings))

    def describe(self, character: Survivor, settings: Choices) -> Sequence[Section]:
        return describe.describe(stats_for(character, settings))

    def damage_by_location(self, character: Survivor, settings: Choices) -> Mapping[str, int]:
        return describe.figure(character)

    def after_inventory_change(self, before: Survivor, after: Survivor) -> Survivor:
        return gear.reset_unknown_skills(ammunition.record_empty_calibres(before, after))

    def describe_load(self, character: Survivor, settings: Choices) -> Phrase:
        return describe.load(stats_for(character, settings))

    def default_target_sheet(self) -> dict[str, Any]:
        return {"name": "?", "npc": True}

    def can_matter(self, scene: SonneScene, order: Order) -> bool:
        return relevance.can_matter(scene, order)

    def ailments(self, character: Survivor, settings: Choices) -> list[Phrase]:
        return list(describe.ailments(character))

    def tracker_note(self, scene: SonneScene, character: Survivor) -> Phrase | None:
        return describe.fight_remark(character)
