import io
import re

import pytest
from PIL import Image

from bot.workers.pool import TOO_SLOW, Workers
from rules.text.phrases import Refusal
from tests.support.cast import ANSELM, BRUNO, CASSIA, HERETIC, RAIDER


async def test_an_expression_needs_no_campaign_and_has_a_chart(world):
    table = await world.table(language="en")
    reply = await table.do("odds", dice="2d6>=10")
    assert "Success: **16.7%**\nMean: **7**\nFrom 2 to 12" in reply.text
    assert reply.private
    assert Image.open(io.BytesIO(await reply.file())).format == "WEBP"


async def test_a_check_and_a_macro(table):
    reply = await table.do("odds", by=table.other, dice="Медицина -20")
    assert "Успех: **40%**" in reply.text
    assert "Попыток до успеха в среднем: **2,5**" in reply.text
    await table.do("macro save", by=table.other, name="монета", dice="1к2>=2")
    assert "Успех: **50%**" in (await table.do("odds", by=table.other, dice="монета")).text


async def test_aims_are_compared_and_nothing_changes(table):
    before, posts = await table.sheet("*"), len(table.public())
    reply = await table.do("odds", as_="Рейдер", target="Гвоздь")
    # Fencing 75. Evasion adds to defence, and does not spoil a hit. A leg's armour class is 1.
    assert "**Без прицела, тело**: попадание 75%" in reply.text
    assert "**Левая нога, правая нога**: попадание 67%" in reply.text
    assert (await table.sheet("*"), len(table.public())) == (before, posts)


async def test_a_player_learns_nothing_of_an_npc(table):
    tough = {"name": "Рейдер", "armour": 90, "fixed": {"max_hp": 700, "evasion": 60}}
    ask = {"target": "Рейдер", "aim": "тело", "as_": "Гвоздь"}
    seen = []
    for sheet in (RAIDER, RAIDER | tough):
        await table.add(sheet, replace=True)
        seen.append([(await table.do("odds", by=user, **ask)).text for user in (table.player, table.gm)])
    (player_before, gm_before), (player_after, gm_after) = seen
    assert player_before == player_after
    assert "обычного человека" in player_before
    assert gm_before != gm_after


@pytest.mark.parametrize(
    ("system", "cast", "expected"),
    [
        # Weapon Skill 50.
        ("heresy", (HERETIC, CASSIA), "50%"),
        # Fencing 55, with no defence.
        ("duel", (BRUNO, ANSELM), "55%"),
    ],
)
async def test_attacks_in_the_other_games(world, system, cast, expected):
    table = await world.table(system)
    await table.add(*cast)
    reply = await table.do("odds", as_=cast[0]["name"], target=cast[1]["name"])
    assert f"опадание: **{expected}**" in reply.text or f"**Без прицела**: попадание {expected}" in reply.text


async def test_a_treatment(table):
    await table.do("gm radiation", target="Гвоздь", amount=300)
    reply = await table.do("odds", by=table.other, target="Гвоздь", treatment="purge")
    assert "Лиса** → **Гвоздь" in reply.text
    assert "Успех: **60%**" in reply.text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "Укажите, что оценить"),
        ({"dice": "2к6+"}, "►"),
        ({"dice": "1/(1d2-1)"}, "ноль"),
        ({"dice": "2к6", "target": "Рейдер"}, "что-то одно"),
        ({"dice": "Медицина", "weapon": "Орёл"}, "что-то одно"),
        ({"target": "Гвоздь", "as_": "Рейдер"}, "Рейдер"),
    ],
)
async def test_refusals(table, options, cause):
    reply = await table.do("odds", by=table.player, **options)
    assert reply.private
    assert cause in reply.text
    assert "%" not in reply.text


async def test_a_refusal_about_the_stand_in_says_that_it_is_not_about_the_npc(table):
    await table.do("gm damage", target="Рейдер", amount=10)
    reply = await table.do("odds", by=table.other, target="Рейдер", treatment="dress")
    assert "обычного здорового человека" in reply.text


async def test_the_map_gives_the_distance_unless_the_question_supposes_one(table):
    async def hit(**options):
        reply = await table.do("odds", by=table.player, target="Рейдер", aim="тело", **options)
        return int(re.search(r"Попадание: \*\*(\d+)%", reply.text)[1])

    await table.do("map new", size="12x1")
    await table.do("map place", who="Гвоздь", at_="A1")
    await table.do("map place", who="Рейдер", at_="C1")
    # Small guns 85, and 10 more within his Perception of 6 hexes.
    assert (await hit(), await hit(distance=7)) == (95, 85)


async def test_a_tables_own_condition_counts(table):
    await table.do("gm condition", target="Лиса", name="Мандраж", effect="медицина -25")
    assert "Успех: **35%**" in (await table.do("odds", by=table.other, dice="Медицина")).text


async def test_a_treatment_of_several_rolls_says_what_its_chance_means(table):
    for amount in (1, 2):
        await table.do("gm damage", target="Гвоздь", amount=amount)
    reply = await table.do("odds", by=table.other, target="Гвоздь", treatment="dress")
    assert "Бросков несколько. Хотя бы один удастся" in reply.text


@pytest.mark.parametrize(
    ("options", "advice"),
    [({"dice": "9d6"}, "Упростите выражение"), ({"target": "Гвоздь", "treatment": "dress"}, "часть тела")],
    ids=["dice", "treatment"],
)
async def test_what_takes_too_long_gets_advice_that_fits_it(table, monkeypatch, options, advice):
    async def time_out(*_arguments, **_options):
        raise Refusal(TOO_SLOW)

    monkeypatch.setattr(Workers, "run", time_out)
    await table.do("gm damage", target="Гвоздь", amount=5)
    assert advice in (await table.do("odds", by=table.other, **options)).text
