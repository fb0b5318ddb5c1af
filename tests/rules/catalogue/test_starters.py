"""The starter catalogue of each built-in game."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rules.catalogue.sheets import creature_of, equipped, written_sheet
from rules.catalogue.starter import starter_of
from rules.core.orders import Order, Verb
from rules.core.rolling import DiceState
from rules.core.system import Scene
from rules.core.things.catalogue import AMMUNITION, CREATURE, KIT, THING, WEAPON
from rules.engine.inventory.belongings import carried_by
from rules.engine.perform import find_refusal, validate_order
from rules.games.sonne.character.ammunition import calibre_of
from rules.games.sonne.tables import CALIBRES
from rules.registry import SYSTEMS
from rules.text.glossary import LANGUAGES

CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


@pytest.fixture(params=SYSTEMS)
def game(request):
    return SYSTEMS[request.param]


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


def heroes(game, language, **changes):
    catalogue = starter_of(game)
    for kit in catalogue.of_group(KIT):
        sheet = written_sheet(game, catalogue, kit, language) | {"name": kit.name(language)} | changes
        yield equipped(game, catalogue, sheet, {})


def creatures(game, language):
    catalogue = starter_of(game)
    return [creature_of(game, catalogue, entry, language, {}) for entry in catalogue.of_group(CREATURE)]


def attacks(game, attacker, target, weapon=None):
    """Carry out the first kind of attack that is allowed, and return whether it rolled dice."""
    rng = Random(0)
    scene = Scene(
        system=game,
        draw=lambda _slot, sides: rng.randrange(sides),
        dice_state=DiceState(origin=""),
        characters={1: replace(attacker, id=1), 2: replace(target, id=2)},
    )
    for move in game.actions_of(Verb.ATTACK):
        order = Order(verb=Verb.ATTACK, action=move.id, actor=1, target=2, weapon=weapon)
        if not find_refusal(scene, order):
            move.carry_out(scene, validate_order(scene, order))
            return bool(scene.rolled or scene.questions)
    return False


def test_there_is_enough_for_a_first_month(game):
    sizes = Counter(entry.group for entry in starter_of(game).entries)
    assert sizes[THING] >= 40
    assert (sizes[CREATURE], sizes[KIT]) == (12, 6)


def test_every_entry_is_named_and_described_in_both_languages(game):
    for entry in starter_of(game).entries:
        for texts in (entry.names, entry.about):
            assert CYRILLIC.search(texts["ru"]), entry.names
            assert not CYRILLIC.search(texts["en"]), entry.names
        assert entry.house, entry.names


def test_every_spelling_finds_its_own_entry(game):
    catalogue = starter_of(game)
    for entry in catalogue.entries:
        assert [name for name in entry.spellings if catalogue.find(name, entry.group) is not entry] == []


def test_every_thing_has_a_price_and_can_be_written_on_a_sheet(game, language):
    catalogue = starter_of(game)
    for entry in catalogue.of_group(THING):
        sheet = game.default_target_sheet() | {"npc": True, "items": [entry.name(language)]}
        [lot] = carried_by(game, equipped(game, catalogue, sheet, {})).lots
        assert (lot.name, lot.place) == (entry.name(language), entry.place)
        assert entry.price, entry.names


def test_every_weapon_can_attack(game, language):
    target = creatures(game, language)[0]
    for entry in starter_of(game).entries:
        if entry.kind == WEAPON:
            armed = heroes(game, language, items=[entry.name(language)])
            assert any(attacks(game, hero, target, entry.name(language)) for hero in armed), entry.names


def test_every_kit_is_a_legal_character_who_can_attack(game, language):
    target = creatures(game, language)[0]
    for hero in heroes(game, language):
        assert not hero.npc
        assert list(game.warnings(hero, {})) == [], hero.name
        assert hero.weapons, hero.name
        assert all(attacks(game, hero, target, weapon.name) for weapon in hero.weapons), hero.name


def test_every_creature_can_attack_and_be_attacked(game, language):
    hero = next(heroes(game, language))
    for creature in creatures(game, language):
        assert list(game.warnings(creature, {})) == [], creature.name
        assert attacks(game, creature, hero), creature.name
        assert attacks(game, hero, creature), creature.name


def test_every_creature_says_how_many_are_a_fair_fight(game):
    assert None not in [entry.fair_fight for entry in starter_of(game).of_group(CREATURE)]


def test_kits_and_creatures_carry_only_known_things_named_in_their_language(game, language):
    catalogue = starter_of(game)
    for character in (*heroes(game, language), *creatures(game, language)):
        natural = {weapon.name for weapon in character.weapons if weapon.natural}
        for lot in carried_by(game, character).lots:
            assert bool(CYRILLIC.search(lot.name)) == (language == "ru"), lot.name
            assert catalogue.find(lot.name) or lot.name in natural, lot.name


def test_sonne_has_rounds_and_a_gun_for_every_calibre():
    things = starter_of(SYSTEMS["sonne"]).of_group(THING)
    rounds = [set(map(calibre_of, entry.spellings)) for entry in things if entry.kind == AMMUNITION]
    assert rounds == [{calibre} for calibre in CALIBRES]
    assert {entry.details.get("ammo") for entry in things} >= set(CALIBRES)


def test_sonnes_kits_have_rounds_for_their_guns_and_spend_every_point(language):
    for hero in heroes(SYSTEMS["sonne"], language):
        calibres = {weapon.ammo for weapon in hero.weapons if weapon.ammo}
        assert calibres <= {calibre_of(item.name) for item in hero.items}, hero.name
        assert (sum(hero.attributes.values()), len(hero.tagged)) == (40, 3), hero.name
