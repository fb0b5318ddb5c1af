"""/shop through the commands."""

import asyncio

from bot.services.catalogue import shops
from bot.services.core import Caller
from tests.support.cast import ANSELM, BRUNO, NAIL
from tests.support.table import Reply


async def pick_first(table, by):
    post = next(message for message in reversed(table.public()) if "shop:" in str(message.components))
    return Reply(await by.select(post, [post.components[0].children[0].options[0].value]))


def buy_brigandine(context):
    return shops.buy(context, "Brigandine", 1, None)


async def test_the_menu_buys_one_until_the_shop_closes(duel):
    await duel.add(BRUNO | {"weapons": [], "items": ["Tallow dip ×3", "Love letter"]})
    opened = await duel.do("shop open", who="Бруно", markup=10)
    assert "Tallow dip ×3 — **6**" in opened.text
    assert (
        "Love letter" not in opened.text + (await duel.do("shop buy", by=duel.player, item="Love leter")).text
    )
    assert not (await pick_first(duel, duel.player)).private
    await duel.do("shop close")
    assert "closed" in (await pick_first(duel, duel.player)).text
    assert (await duel.sheet("Ансельм"))["money"] == 94


async def test_of_two_who_buy_the_last_one_only_one_gets_it(world, duel):
    await duel.add(BRUNO | {"items": ["Brigandine"]})
    await duel.add(ANSELM | {"name": "Марта", "money": 100}, owner=duel.other)
    await duel.do("shop open", who="Бруно")
    callers = [
        Caller(user=buyer.id, guild=duel.guild.id, channel=duel.channel.id, origin=str(buyer.id))
        for buyer in (duel.player, duel.other)
    ]
    await asyncio.gather(*(world.bot.runner.change(caller, buy_brigandine) for caller in callers))
    assert sorted([(await duel.sheet(name))["money"] for name in ("Ансельм", "Марта")]) == [10, 100]


async def test_a_secret_thing_has_no_price_for_a_player_who_typed_its_name(duel):
    await duel.add(BRUNO | {"money": 500})
    await duel.do("shop open", who="Бруно")
    await duel.do("bag add", by=duel.player, item="Black key")
    assert "no price" in (await duel.do("shop sell", by=duel.player, item="Black key")).text


async def test_barter_is_added_and_the_buyer_sees_their_price_first(world):
    table = await world.table("sonne")
    await table.do("catalogue add", text="Компас, цена 100")
    await table.add(NAIL | {"money": 500}, owner=table.player)
    await table.add({"name": "Барыга", "npc": True, "fixed": {"barter": 50}, "items": ["Компас ×2"]})
    await table.do("shop open", who="Барыга", markup=10)
    price = 100 + 10 + 50 - 4 * NAIL["attributes"]["charisma"]
    quote = await pick_first(table, table.player)
    assert quote.private
    assert (await table.sheet("Гвоздь"))["money"] == 500
    await table.press(table.player, f"Купить за {price}")
    assert (await table.sheet("Гвоздь"))["money"] == 500 - price
    assert await table.suggest("shop buy", "item", by=table.player) == [f"Компас — {price}"]


async def test_a_secret_thing_is_not_on_sale_until_a_player_has_had_one(duel):
    await duel.add(BRUNO | {"items": ["Black key", "Tallow dip ×3"]})
    assert "not on sale: Black key" in (await duel.do("shop open", who="Бруно")).text
    await duel.do("shop buy", by=duel.player, item="Black kee")
    assert "Black key" not in duel.seen_by(duel.player) + str(duel.public()[-1].components)
    assert await duel.suggest("shop buy", "item", "bla", by=duel.player) == []
    assert (await duel.do("shop buy", by=duel.player, item="Black key")).private
    await duel.do("gm award", who="Ансельм", item="Black key")
    assert not (await duel.do("shop buy", by=duel.player, item="Black key")).private


async def test_a_count_may_be_typed_before_the_name(duel):
    await duel.add(BRUNO | {"items": ["Tallow dip ×3"]})
    await duel.do("shop open", who="Бруно")
    await duel.do("shop buy", by=duel.player, item="3 tallow dip")
    await duel.do("shop sell", by=duel.player, item="2 tallow dip")
    assert (await duel.sheet("Ансельм"))["money"] == 100 - 3 * 5 + 2 * 2
