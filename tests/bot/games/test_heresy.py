"""Dark Heresy through its commands. Everyone has 12 Wounds, armour 3, Toughness 34 and Agility 32."""

import re

import pytest

from tests.support.cast import CASSIA, HERETIC
from tests.support.table import buttons_of, text_of

AUTOGUN = {"name": "Автоган", "class": "basic", "damage": "1d10+3", "type": "impact", "rate": "S/3/10"}
MORDECAI = CASSIA | {"name": "Мордекай", "skills": {"medicae": 10}}
PASTED = """\
Таблица 1: Критические эффекты Режущего Урона - Рука Крит Эффект

1Перчатка рас-

порота, а её хозяин @everyone огорчён на

2 Раунда.

2Рукав **испорчен**.
"""


@pytest.fixture
async def table(world):
    table = await world.table("heresy", "en")
    await table.add(CASSIA | {"fate": 2, "weapons": [AUTOGUN]}, owner=table.player)
    await table.add(MORDECAI, owner=table.other)
    await table.add(HERETIC)
    return table


async def totals(table, name):
    state = (await table.sheet(name))["state"]
    return state["damage"], state["critical"], state["fatigue"]


async def pick(table, *names):
    menu = (await table.press(table.gm, "Pick")).messages[0]
    offered = {option.label: option.value for option in menu.message.components[0].children[0].options}
    await table.gm.select(menu, [offered[name] for name in names])


async def test_each_hit_of_a_burst_reads_its_own_row_and_an_amendment_keeps_the_dice(table):
    # 34 against 42 + 20 is two degrees: body, body and arm, each for its die + 3 - 6.
    await table.do("attack", as_="Кассия", target="Еретик", move="full", faces="hit=34 damage=9,9,5")
    assert await totals(table, "Еретик") == (12, 2, 1)
    await table.do("gm amend", modifier=-10)
    assert await totals(table, "Еретик") == (12, 0, 0)


async def test_a_critical_is_posted_whole_in_the_crit_channel_and_so_is_its_undoing(table):
    crits = table.guild.create_text_channel("crits")
    await table.do("campaign set", option="crit_channel", value=crits.mention)
    await table.do("gm damage", target="Кассия", amount=12)
    await table.do("crit", type="rending", location="body", value="5")
    reply = await table.do("attack", as_="Еретик", target="Кассия", faces="hit=34 damage=4 fatigue=2")
    assert "Rending damage · body · 5" in reply.text
    assert "fatigue +2" in reply.text
    assert list(map(text_of, table.public(crits))) == [reply.text]
    await table.do("gm undo")
    assert await totals(table, "Кассия") == (12, 0, 0)
    assert f"#{reply.entry}" in text_of(table.public(crits)[-1])
    assert len(table.public(crits)) == 2


async def test_the_gm_picks_bystanders_after_a_restart_and_each_takes_their_own_test(table):
    await table.do("crit", type="impact", location="head", value="9", target="Еретик", faces="agility=32,33")
    await table.world.restart()
    await pick(table, "Кассия", "Мордекай")
    assert [await table.conditions(name) for name in ("Кассия", "Мордекай")] == [set(), {"penalty"}]
    await table.do("gm undo")
    assert await table.conditions("Мордекай") == set()
    await table.press(table.gm, "Pick")
    await table.press(table.gm, "Nobody")
    assert "no open questions" in (await table.do("gm resolve")).text


async def test_a_blast_can_take_a_bystander_to_a_row_of_their_own(table):
    await table.do("gm damage", target="Мордекай", amount=8)
    await table.do("crit", type="explosive", location="leg", value="9", target="Еретик", faces="damage=10")
    # 10 + 2 - 6 leaves 2 critical: the second row of impact to the body.
    await pick(table, "Мордекай")
    assert await totals(table, "Мордекай") == (12, 2, 1)
    assert await totals(table, "Кассия") == (0, 0, 0)


@pytest.mark.parametrize(("button", "fate", "left"), [("Burn Fate", 1, "unconscious"), ("Die", 2, "dead")])
async def test_a_player_with_fate_is_asked_before_dying(table, button, fate, left):
    asked = await table.do("gm damage", target="Кассия", amount=20, type="rending", location="head")
    assert asked.messages[0].content == table.player.mention
    assert buttons_of(asked.messages[0]) == ["Burn Fate", "Die", "Details"]
    await table.world.restart()
    assert (await table.press(table.other, button)).private
    assert (await table.do("attack", as_="Еретик", target="Кассия")).private
    assert await table.conditions("Кассия") == {"dying"}
    await table.press(table.player, button)
    assert ((await table.sheet("Кассия"))["fate"], await table.conditions("Кассия")) == (fate, {left})


async def test_no_fate_is_burned_for_someone_whom_the_gm_has_spared(table):
    await table.do("gm condition", target="Кассия", name="dying")
    await table.do("gm condition", target="Кассия", name="dying", remove=True)
    assert "no longer dying" in (await table.press(table.player, "Burn Fate")).text
    assert (await table.sheet("Кассия"))["fate"] == 2


async def test_amending_a_fatal_hit_to_a_miss_withdraws_the_question_of_fate(table):
    await table.do("gm damage", target="Кассия", amount=12)
    await table.do("attack", as_="Еретик", target="Кассия", faces="hit=50 damage=7")
    assert await table.conditions("Кассия") == {"dying"}
    await table.do("gm amend", modifier=-1)
    assert await table.conditions("Кассия") == set()
    assert "no open questions" in (await table.do("gm resolve")).text


async def test_a_stun_costs_its_victim_the_next_turn_and_no_more(table):
    await table.do("fight start")
    await table.do("fight add", who="Кассия, Еретик")
    await table.do("fight next")
    await table.do("crit", type="impact", location="head", value="5", target="Кассия")
    # Only the +20 against the stunned makes 70 a hit.
    await table.do("attack", as_="Еретик", target="Кассия", faces="hit=70 damage=1")
    assert await totals(table, "Кассия") == (2, 0, 0)
    await table.do("fight next")
    assert (await table.do("attack", by=table.player, target="Еретик")).private
    await table.do("fight round")
    assert await table.conditions("Кассия") == set()


async def test_time_waits_for_the_bleeding_and_then_heals_them(table):
    await table.do("gm damage", target="Кассия", amount=15, type="rending", location="left_leg")
    await table.do("time advance", span="7d", mode="rest")
    await table.press(table.gm, "Cancel")
    heal = {"as_": "Мордекай", "target": "Кассия"}
    await table.do("heal", **heal, treatment="stop_bleeding", faces="test=31")
    assert await table.conditions("Кассия") == {"blood_loss"}
    await table.do("heal", **heal, treatment="stop_bleeding", faces="test=30")
    await table.do("heal", **heal, treatment="first_aid", faces="test=40")
    await table.do("heal", **heal, treatment="care", faces="test=40")
    assert await totals(table, "Кассия") == (12, 2, 1)
    await table.do("time advance", span="7d", mode="rest")
    assert await totals(table, "Кассия") == (12, 0, 0)


async def test_players_learn_none_of_an_npcs_numbers(table):
    numbers = {"ws": 87, "t": 79, "ag": 68}
    await table.add(
        HERETIC | {"name": "Демон", "max_wounds": 913, "characteristics": numbers, "defence": "dodge"}
    )
    await table.do("fight start", order="initiative")
    await table.do("fight add", who="Демон", faces="initiative=1")
    for actor, target in (("Кассия", "Демон"), ("Демон", "Кассия")):
        await table.do("attack", as_=actor, target=target, faces="hit=33 reaction=99 damage=9")
        await table.press(table.player, "Details")
        await table.press(table.gm, "Details")
    for command in ("log", "fight show", "sheet list"):
        await table.do(command, by=table.player)
    secrets = re.compile(r"\b(68|87|911|913)\b")
    assert len(set(secrets.findall(table.seen_by(table.gm)))) == 4
    assert secrets.findall(table.seen_by(table.player)) == []


async def test_uploaded_texts_word_one_campaigns_rows_over_the_same_mechanics(table):
    file = ("tables.txt", PASTED.encode("cp1251"))
    assert (await table.do("campaign texts", by=table.player, file=file)).private
    report = (await table.do("campaign texts", file=file)).text
    assert "Rending damage · arm: 3, 4, 5, 6, 7, 8, 9, 10" in report
    await table.world.restart()
    row = {"type": "rending", "location": "arm"}
    applied = await table.do("crit", **row, value="1", target="Еретик")
    assert "Перчатка распорота" in applied.text
    assert "огорчён на 2 Раунда." in applied.text
    assert (await table.sheet("Еретик"))["state"]["conditions"] == [{"id": "disarmed", "applies_to": ["Меч"]}]
    assert r"Рукав \*\*испорчен\*\*." in (await table.do("crit", **row, value="2")).text
    neighbour = await table.world.table("heresy", beside=table)
    assert "Перчатка" not in (await neighbour.do("crit", **row, value="1")).text
    await table.do("gm undo", entry=applied.entry - 1)
    assert "Перчатка" not in (await table.do("crit", **row, value="1")).text
