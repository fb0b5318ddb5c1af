import pytest

from tests.support.cast import CASSIA, HERETIC
from tests.support.panel import Panel
from tests.support.table import buttons_of

# 2 + 2 + Strength Bonus 3, less armour 3 - 2 and Toughness Bonus 3, unless the dodge of 32 succeeds.
FAILED_DODGE = "hit=34 reaction=53 damage=2"


@pytest.fixture
async def table(world):
    table = await world.table("heresy", "en")
    await table.add(HERETIC)
    await table.add(CASSIA | {"defence": "ask"}, owner=table.player)
    return table


async def damage(table):
    return (await table.sheet("Кассия"))["state"]["damage"]


async def attack(table, faces=FAILED_DODGE, attacker="Еретик"):
    return await table.do("attack", as_=attacker, target="Кассия", faces=faces)


async def test_a_question_pings_its_player_outlives_a_restart_and_loses_its_buttons(table):
    asked = await attack(table)
    assert asked.messages[0].content == table.player.mention
    await table.world.restart()
    await table.world.wait(hours=24 * 9)
    assert (await table.press(table.other, "Dodge")).private
    assert await damage(table) == 0
    assert not (await table.press(table.player, "Dodge")).private
    assert await damage(table) == 3
    post = next(post for post in table.public() if post.id == asked.messages[0].id)
    assert buttons_of(post) == ["Details"]


async def test_fight_show_lists_open_questions_whose_buttons_work_once(table):
    await attack(table)
    assert "Кассия" in (await table.do("fight show", by=table.player)).text
    for private in (False, True):
        assert (await table.press(table.player, "1 · Dodge")).private == private
    assert await damage(table) == 3


async def test_the_gm_forces_an_answer(table):
    await attack(table, "hit=34 reaction=10 damage=2")
    await table.do("gm resolve", choice="none")
    assert await damage(table) == 3


async def test_a_deadline_takes_the_standing_choice(table):
    await table.do("campaign set", option="answer_hours", value="12")
    await attack(table)
    await table.world.wait(hours=11)
    assert await damage(table) == 0
    await table.world.wait(hours=1)
    assert await damage(table) == 3
    assert "Time is up" in table.seen_by(table.player)


async def test_ending_the_round_settles_open_defences(table):
    await table.do("fight start")
    await table.do("fight add", who="*")
    await attack(table)
    await table.do("fight round")
    assert await damage(table) == 3


async def test_undoing_an_answer_reopens_the_question_on_the_same_dice(table):
    await attack(table, "hit=34 reaction=53")
    await table.press(table.player, "Dodge")
    first = await table.sheet("Кассия")
    await table.do("gm undo")
    assert await damage(table) == 0
    await table.press(table.player, "Dodge")
    assert await table.sheet("Кассия") == first


async def test_undoing_an_action_withdraws_its_question(table):
    await attack(table)
    await table.do("gm undo")
    assert "no open questions" in (await table.do("gm resolve")).text


async def test_the_questions_of_a_group_take_its_faces_in_turn(table):
    await table.do("gm spawn", template="Еретик", count=6)
    await attack(table, "hit=34,34,34,34,34,34 damage=1,1,1,1,1,2", "Еретик-*")
    for _ in range(6):
        await table.press(table.player, "No defence")
    state = (await table.sheet("Кассия"))["state"]
    assert (state["damage"], state["critical"]) == (12, 1)


async def test_a_player_chooses_a_standing_defence(table):
    await table.do("fight defend", by=table.player, defence="none")
    await attack(table)
    assert await damage(table) == 3


async def test_the_gm_picks_who_was_near(table):
    await table.do("crit", type="explosive", location="leg", value="9", target="Еретик", faces="damage=6")
    assert (await table.press(table.player, "Pick")).private
    menu = (await table.press(table.gm, "Pick")).messages[0]
    [option] = [
        option for option in menu.message.components[0].children[0].options if option.label == "Кассия"
    ]
    await table.gm.select(menu, [option.value])
    # 6 + 2, less armour 3 and Toughness Bonus 3.
    assert await damage(table) == 2


async def test_the_picker_keeps_its_ticks_over_pages_and_offers_only_those_in_the_fight(table):
    crowd = [HERETIC | {"name": f"Зевака-{n}", "armour": 0} for n in range(1, 31)]
    await table.add(*crowd, HERETIC | {"name": "Заготовка"})
    await table.do("fight start")
    await table.do("fight add", who="Еретик, Зевака-*")
    await table.do("crit", type="explosive", location="leg", value="9", target="Еретик", faces="damage=6,6")
    picker = Panel.of(table, table.gm, await table.press(table.gm, "Pick"))

    async def tick(*labels):
        values = [option.value for option in picker.menus[0].options if option.label in labels]
        await table.gm.select(picker.message, values)

    first = picker.labels
    await tick("Зевака-2", "More characters…")
    assert picker.chosen == ["Зевака-2"]
    assert {*first, *picker.labels} == {"More characters…", *(one["name"] for one in crowd)}
    await tick("Зевака-2", "Зевака-30")
    assert [one["name"] for one in await table.sheet("Зевака-*") if one["derived"]["hp"] < 12] == [
        "Зевака-2",
        "Зевака-30",
    ]
