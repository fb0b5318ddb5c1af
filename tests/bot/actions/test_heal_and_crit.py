import pytest

from bot.services.actions import treatments
from tests.support.cast import CASSIA, CRITICAL
from tests.support.panel import Panel
from tests.support.table import buttons_of, text_of


async def test_with_no_treatment_only_those_that_apply_are_offered(table):
    await table.do("gm damage", target="Гвоздь", amount=5)
    calm = buttons_of((await table.do("heal", by=table.other, target="Гвоздь")).messages[0])
    await table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    offer = await table.do("heal", by=table.other, target="Гвоздь")
    assert offer.private
    assert [any("кров" in label for label in labels) for labels in (calm, buttons_of(offer.messages[0]))] == [
        False,
        True,
    ]


async def test_an_offered_treatment_is_given_once_however_often_it_is_tapped(table):
    await table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    await table.do("heal", by=table.other, target="Гвоздь")
    assert not (await table.press(table.other, "кров")).private
    after = await table.sheet("Гвоздь")
    assert (await table.press(table.other, "кров")).private
    assert await table.sheet("Гвоздь") == after


async def test_dressing_and_purging(table):
    await table.do("gm damage", target="Гвоздь", amount=13)
    await table.do("heal", as_="Лиса", target="Гвоздь", treatment="dress", faces="test=30 amount=6")
    await table.do("gm radiation", target="Гвоздь", amount=300)
    await table.do("heal", as_="Лиса", target="Гвоздь", treatment="purge", faces="test=40 amount=5,7")
    await table.world.restart()
    state = (await table.sheet("Гвоздь"))["state"]
    # Endurance 7 resists 14% of the dose, and the purge removes the roll.
    assert state["radiation"] == 258 - 40
    assert [wound["bandaged"] for wound in state["wounds"]] == [7, 12]


async def test_time_stops_for_someone_who_bleeds_and_moves_for_the_others(table):
    await table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    assert "Гвоздь" in (await table.do("time advance", span="3ч")).text
    assert (await table.press(table.player, "Продолжить")).private
    await table.press(table.gm, "Отменить")
    assert await table.hp("Гвоздь") == 42
    await table.do("time advance", span="1д 2ч 30м", who="Лиса")
    clocks = []
    for name in ("Лиса", "Гвоздь"):
        await table.do("sheet show", character=name)
        await table.press(table.gm, "Способности")
        clocks.append(text_of(table.channel.history(viewer=table.gm)[-1]))
    assert "день 2, 10:30" in clocks[0]
    assert "день 1, 08:00" in clocks[1]


@pytest.mark.parametrize("system", [None, "sonne", "duel", "heresy"])
async def test_tables_and_chains_are_looked_up_in_any_channel(world, system):
    table = await world.table(system)
    row = await table.do("crit", by=table.player, type="режущий", location="рука", value="7")
    chain = await table.do("crit", by=table.player, location="тело")
    assert (row.private, chain.private) == (False, False)
    assert "усталость" in row.text.lower()
    assert "одышка" in chain.text.lower()
    assert (
        "Строка таблицы по броску"
        in (await table.do("crit", type="energy", location="leg", value="1к5+2")).text
    )


async def test_a_row_is_applied_only_in_its_own_game(world, table):
    row = {"type": "impact", "location": "body", "value": "2"}
    assert "Dark Heresy" in (await table.do("crit", target="Гвоздь", **row)).text
    heresy = await world.table("heresy")
    await heresy.add(CASSIA)
    await heresy.do("crit", target="Кассия", **row)
    state = (await heresy.sheet("Кассия"))["state"]
    assert (state["fatigue"], state["damage"], state["critical"]) == (1, 0, 0)


@pytest.mark.parametrize(
    "options",
    [
        {"value": "3"},
        {"type": "energy"},
        {"type": "energy", "value": "0"},
        {"type": "energy", "value": "x"},
        {"type": "y"},
    ],
)
async def test_a_look_up_that_names_no_row_is_refused(table, options):
    assert (await table.do("crit", location="head", **options)).private


async def test_a_helpless_medic_is_offered_nothing(table):
    await table.do("gm damage", target="Гвоздь", amount=5)
    await table.do("gm condition", target="Лиса", name="unconscious")
    reply = await table.do("heal", by=table.other, target="Гвоздь")
    assert reply.private
    assert "Лиса" in reply.text
    assert not reply.messages[0].message.components


async def test_treatments_that_have_no_room_for_a_button_are_in_a_menu(table, monkeypatch):
    monkeypatch.setattr(treatments, "_MOST_BUTTONS", 1)
    await table.do("gm damage", target="Гвоздь", amount=5)
    await table.do("gm condition", target="Гвоздь", name="bleeding")
    offer = Panel.of(table, table.other, await table.do("heal", by=table.other, target="Гвоздь"))
    assert len(offer.buttons) == 1
    assert not (await offer.choose("Перевязка")).private
