"""Prices, and the property that no trade makes or loses a thing or a coin."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from rules.catalogue import shop as trading
from rules.catalogue.sheets import equipped
from rules.catalogue.starter import starter_of
from rules.core.rolling import DiceState
from rules.core.system import Scene
from rules.core.things.catalogue import THING, Shop
from rules.engine.inventory.lots import lots_of
from rules.registry import get_game
from rules.text.phrases import Refusal

TRADER, CUSTOMERS = 1, (2, 3)


def market(game, rng):
    """A scene with a trader and two customers, each with some money and some of eight things."""
    system = get_game(game, "")
    catalogue = starter_of(system)
    things = catalogue.of_group(THING)
    names = [entry.name("en") for entry in rng.sample(things, min(8, len(things)))]
    scene = Scene(
        system=system, draw=lambda _slot, _sides: 0, dice_state=DiceState(origin=""), catalogue=catalogue
    )
    for number in (TRADER, *CUSTOMERS):
        items = [{"name": name, "count": rng.randint(1, 3)} for name in rng.sample(names, 3)]
        sheet = system.default_target_sheet() | {"npc": True, "items": items, "money": rng.randint(0, 3000)}
        scene.put(replace(equipped(system, catalogue, sheet, {}), id=number, npc=number == TRADER))
    return scene, names


def totals(scene):
    counts = Counter(money=sum(character.money for character in scene.characters.values()))
    for character in scene.characters.values():
        for lot in lots_of(scene.system, character):
            counts[scene.catalogue.entry_of(lot).name("en"), repr(sorted(lot.unworn.details.items()))] += (
                lot.count
            )
    return counts


@pytest.mark.parametrize("game", ["sonne", "duel", "heresy"])
def test_no_trade_makes_or_loses_a_thing_or_a_coin(game):
    trades = 0
    for seed in range(20):
        rng = random.Random(seed)
        scene, names = market(game, rng)
        start = totals(scene)
        for _ in range(40):
            shop, before = Shop(trader=TRADER, markup=rng.choice([-100, -10, 0, 35])), dict(scene.characters)
            trade = rng.choice([trading.buy, trading.sell])
            try:
                trade(
                    scene, scene.catalogue, shop, rng.choice(CUSTOMERS), rng.choice(names), rng.randint(1, 3)
                )
                trades += 1
            except Refusal:
                assert scene.characters == before, seed
            assert totals(scene) == start, seed
            assert min(character.money for character in scene.characters.values()) >= 0, seed
    assert trades > 100


@pytest.mark.parametrize("game", ["sonne", "duel", "heresy"])
def test_buying_and_selling_back_never_gains_money(game):
    for seed in range(20):
        scene, names = market(game, random.Random(seed))
        for name in names:
            money, shop = scene[2].money, Shop(trader=TRADER, markup=-100)
            with suppress(Refusal):
                trading.buy(scene, scene.catalogue, shop, 2, name, 1)
                trading.sell(scene, scene.catalogue, shop, 2, name, 1)
            assert scene[2].money <= money


@pytest.mark.parametrize(
    ("listed", "markup", "asked", "paid"), [(5, 10, 6, 2), (90, 0, 90, 45), (9, -80, 4, 4)]
)
def test_a_price_is_rounded_up_and_a_trader_pays_half_rounded_down(listed, markup, asked, paid):
    ware = trading.Ware(None, None, listed)
    assert (ware.price(markup), ware.buyback) == (asked, paid)
