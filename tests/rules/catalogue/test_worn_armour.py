"""The best piece counts at each location, and wear stays with it."""

from rules.core.effects import sum_effects
from rules.games.heresy.character import profile
from rules.games.sonne.character import gear
from rules.registry import get_game
from rules.sheets.reading import read_mapping


def character(game, **fields):
    system = get_game(game, "")
    return read_mapping(system, system.default_target_sheet() | fields, {})


def test_in_sonne_the_best_piece_counts_and_wears():
    helmet = {"name": "Helmet", "armour": {"head": 40}, "armour_class": {"head": 2}, "worn": True}
    raider = character("sonne", armour=20, items=[helmet, {"name": "Plate", "armour": 90}])
    assert [gear.armour_at(raider, aim) for aim in ("head", "body", None)] == [40, 20, 20]
    assert [gear.armour_class_at(raider, aim) for aim in ("head", None)] == [2, 0]
    worn = gear.with_armour_at(raider, "head", 15)
    assert (worn.armour, worn.items[0].armour, gear.armour_at(worn, "head")) == (20, {"head": 15}, 20)


def test_in_heresy_only_a_piece_that_is_not_primitive_doubles():
    mail = {"name": "Mail", "armour": 5, "primitive_armour": True, "worn": True}
    guard = character("heresy", items=[mail, {"name": "Flak", "armour": {"body": 3}, "worn": True}])
    assert profile.armour_at(guard, "body") == 5
    assert [profile.armour_against_primitive(guard, location) for location in ("body", "head")] == [6, 5]


def test_in_heresy_destroyed_armour_is_gone_from_every_piece_at_that_location():
    guard = character("heresy", armour=2, items=[{"name": "Mail", "armour": 5, "worn": True}])
    struck = profile.with_armour(guard, "head", 0)
    assert [profile.armour_at(struck, location) for location in ("head", "body")] == [0, 5]


def test_a_things_effect_holds_only_while_it_is_worn():
    boots = {"name": "Boots", "while_worn": "скорость +5"}
    wearers = [character("duel", npc=True, items=[boots | {"worn": worn}]) for worn in (True, False)]
    assert [sum_effects(wearer, "speed").total for wearer in wearers] == [5, 0]
