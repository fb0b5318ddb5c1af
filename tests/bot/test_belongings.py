"""/bag, /gm loot and /gm award, and a table's own conditions, through the commands."""

import asyncio
import random
from collections import Counter
from contextlib import suppress
from itertools import count

from bot.services.belongings import bag
from bot.services.core import Caller
from rules.text.phrases import Refusal
from tests.support.cast import ANSELM, BRUNO, NAIL, RAIDER
from tests.support.table import Reply

RICH = RAIDER | {"name": "Главарь", "items": [{"name": "Самородок", "count": 3}], "money": 30}


def counts(sheet):
    items = ({"name": item} if isinstance(item, str) else item for item in sheet.get("items", []))
    return {item["name"]: item.get("count", 1) for item in items}


async def pick(table, by, value):
    seen = reversed(table.channel.history(viewer=by))
    menu = next(one for one in seen if "take:" in str(getattr(one, "message", one).components))
    return Reply(await by.select(menu, [value]))


async def test_loot_is_secret_and_then_taken_from_its_menu_once(table):
    await table.add(RICH)
    await table.do("bag give", as_="Главарь", item="самородок", target="Рейдер")
    await table.do("bag add", as_="Главарь", item="Ключ")
    await table.do("gm award", who="Главарь", item="Карта")
    await table.do("bag show", by=table.player, character="Главарь")
    assert await table.suggest("bag give", "item", by=table.player, as_="Главарь") == []
    assert not any(word in table.seen_by(table.player) for word in ("Самородок", "Ключ", "Карта"))

    await table.do("gm condition", target="Главарь, Рейдер", name="dead")
    assert "Самородок ×3" in (await table.do("gm loot", target="Главарь, Рейдер")).text
    assert not (await pick(table, table.player, "=Самородок")).private
    assert "уже забрали" in (await pick(table, table.other, "=Самородок")).text
    assert counts(await table.sheet("Гвоздь")) == {"Самородок": 3}


async def test_a_star_loots_no_player_and_awards_no_npc(table):
    await table.do("gm condition", target="Рейдер", name="dead")
    await table.do("gm loot", target="*")
    await table.do("gm award", who="*", money=10, split=True)
    sheets = await table.sheet("*")
    assert [(one["money"], len(one.get("weapons", []))) for one in sheets] == [(5, 1), (5, 0), (0, 0)]
    assert (await table.do("gm loot", target="Гвоздь")).private


async def test_money_answers_to_its_new_name(table):
    await table.do("campaign set", option="money", value="Патроны")
    await table.do("bag add", by=table.player, item="патроны", count=7)
    assert await table.suggest("bag give", "item", "пат", by=table.player) == ["7 патронов"]
    assert "2 патрона" in (await table.do("bag drop", by=table.player, item="крышки", count=2)).text
    assert "Патроны: **5**" in (await table.do("bag show", by=table.player)).text


async def test_a_long_bag_is_paged_to_its_end(table):
    await table.add(RICH | {"items": [f"Очень длинное название вещи номер {n}" for n in range(120)]})
    await table.do("gm loot", target="Главарь")
    await table.do("bag show", by=table.player)
    assert "номер 119" in (await table.press(table.player, "Дальше")).text


async def test_on_a_map_things_pass_between_neighbours(table):
    await table.do("map new", size="6x6")
    for who, at in (("Гвоздь", "A1"), ("Лиса", "D1")):
        await table.do("map place", who=who, at_=at)
    assert (await table.do("bag give", by=table.player, item="Орёл", target="Лиса")).private
    await table.do("map place", who="Лиса", at_="B1")
    assert not (await table.do("bag give", by=table.player, item="Орёл", target="Лиса")).private


async def test_races_and_undos_make_and_lose_nothing(table):
    await table.add(RICH)
    rng, players = random.Random(7), [table.player, table.other]
    await table.do("gm loot", target="Главарь")

    origins = count()

    async def step(by):
        """Past Discord, which the simulation lets only one person use at a time."""
        action = rng.choice(["take", "take", "drop", "give"])
        item, number = rng.choice(["Самородок", "money", "Дубина"]), rng.choice([1, 1, 2])
        target = ("Лиса" if by is table.player else "Гвоздь") if action == "give" else None
        caller = Caller(user=by.id, guild=table.guild.id, channel=table.channel.id, origin=str(next(origins)))
        with suppress(Refusal):
            await table.world.bot.runner.change(
                caller, lambda context: bag.move_or_use(context, action, item, number, None, target)
            )

    async def mark():
        return (await table.do("bag add", as_="Рейдер", item="Метка")).entry

    for _ in range(10):
        first = await mark()
        await asyncio.gather(*map(step, players * 3))
        entry = rng.randint(first, await mark())
        if (await table.do("gm undo", entry=entry, cascade=True)).private:
            assert not (await table.press(table.gm, "Отменить")).private
    for item in ("Самородок", "money", "Дубина"):
        while not (await table.do("bag take", as_="Главарь", item=item)).private:
            pass
    total = Counter()
    for sheet in await table.sheet("*"):
        total += Counter(counts(sheet), money=sheet["money"], weapons=len(sheet.get("weapons", [])))
    assert (total["Самородок"], total["money"], total["weapons"]) == (3, 30, 3)


async def test_a_condition_is_remembered_suggested_lifted_and_undone(world):
    table = await world.table("duel")
    await table.add(ANSELM, BRUNO)

    async def passes(face):
        return (
            "успех" in (await table.do("roll", dice="фехтование", as_="Ансельм", faces=f"test={face}")).text
        )

    assert (await table.do("gm condition", target="Бруно", name="Похмелье")).private
    made = await table.do("gm condition", target="Бруно", name="Похмелье", effect="проверки -15")
    assert "все проверки −15" in made.text
    assert await table.suggest("gm condition", "name", "похм") == ["Похмелье"]
    assert "Похмелье" in (await table.do("gm condition", target="Ансельм", name="похмеле")).text
    await table.do("gm condition", target="Ансельм", name="похмелье")
    await table.do("gm condition", target="Ансельм", name="Прижат", effect="-")
    assert [await passes(40), await passes(41)] == [True, False]
    await table.do("gm condition", target="Ансельм", name="ПОХМЕЛЬЕ", remove=True)
    assert await passes(55)
    assert [held["label"] for held in (await table.sheet("Ансельм"))["state"]["conditions"]] == ["Прижат"]
    await table.do("gm condition", target="Ансельм", name="на земле", effect="фехтование -1")
    assert not await passes(55)
    await table.do("gm undo", entry=made.entry)
    assert await table.suggest("gm condition", "name", "похм") == []


async def test_a_gms_dice_keep_their_faces_when_amended(table):
    assert (await table.do("gm damage", target="Гвоздь")).private
    await table.do("gm damage", target="Гвоздь", dice="2d6", amount=1, faces="amount=2,3")
    await table.do("gm amend", target="Рейдер")
    assert (await table.hp("Гвоздь"), await table.hp("Рейдер")) == (55, 54)


async def test_a_players_numbers_are_the_gms_to_give_or_stand_in_the_post(table):
    await table.do("gm damage", target="Гвоздь", amount=9)
    assert (
        await table.do("heal", by=table.player, target="Гвоздь", treatment="drug", options="heals=9")
    ).private
    attack = await table.do("attack", by=table.player, target="Рейдер", modifier=70, options="night")
    assert "указывает: модификатор +70, ночь" in attack.text


async def test_a_tie_in_one_duel_leaves_another_alone(world):
    table = await world.table("duel")
    await table.add(ANSELM, BRUNO)
    elsewhere = await table.thread()
    for at, who in ((table.channel, "Ансельм"), (elsewhere, "Бруно")):
        await table.do("fight start", at=at)
        joined = await table.do("fight add", at=at, who=who, faces="initiative=50")
    assert "Ансельм" not in joined.text + (await table.press(table.gm, "Подробн", elsewhere)).text


async def test_under_approval_a_players_addition_waits(table):
    await table.do("campaign set", option="sheet_edits", value="approved")
    await table.do("bag add", by=table.player, item="Фляга", count=2, weight=0.5)
    assert counts(await table.sheet("Гвоздь")) == {}
    await table.press(table.gm, "Принять")
    assert (await table.sheet("Гвоздь"))["items"] == [{"name": "Фляга", "count": 2, "weight": 0.5}]


async def test_an_addition_is_read_as_a_sheet_would_read_it(table):
    await table.do("bag add", by=table.player, item="Гвоздь ×3", weight=2.0)
    await table.do("bag add", by=table.player, item="гвоздь")
    assert (await table.sheet("Гвоздь"))["items"] == [{"name": "Гвоздь", "count": 4, "weight": 2}]


async def test_the_patients_drugs_are_offered_unless_they_are_an_npcs(table):
    drugs = {"drugs": [{"name": "Стимпак", "heals": "2d10"}]}
    await table.add(RAIDER | drugs | {"name": "Главарь"}, NAIL | drugs | {"name": "Брат"})
    offers = [
        await table.suggest("heal", "options", "предмет=", by=table.player, target=name, treatment="drug")
        for name in ("Брат", "Главарь")
    ]
    assert offers == [["предмет=Стимпак"], ["предмет="]]


async def test_the_pile_and_the_tables_conditions_go_with_an_export(world, table):
    await table.do("gm loot", target="Рейдер")
    await table.do("gm condition", target="Рейдер", name="Прижат", effect="-")
    await table.do("gm condition", target="Рейдер", name="Прижат", remove=True)
    archive = await (await table.do("campaign export")).file()
    copy = await world.table()
    await copy.do("campaign import", file=("game.jsonl.gz", archive))
    await copy.do("bag take", as_="Лиса", item="Дубина")
    assert (await copy.sheet("Лиса"))["weapons"] == [RAIDER["weapons"][0] | {"damage": "6"}]
    assert await copy.suggest("gm condition", "name", "приж") == ["Прижат"]
