"""The firefight through its commands. Everyone has 12 Wounds and soaks 6."""

import pytest

from tests.support.cast import CASSIA, HERETIC
from tests.support.table import text_of

GUN = {"name": "Gun", "class": "basic", "damage": "1d10+3", "type": "impact", "rate": "S/3/10", "range": 90}
FRAG = {
    "name": "Frag",
    "class": "thrown",
    "damage": "2d10",
    "type": "X",
    "qualities": ["Blast (4)"],
    "count": 2,
}
SHOT = {"as_": "Кассия", "target": "Еретик"}


@pytest.fixture
async def table(world):
    table = await world.table("heresy", "en")
    hero = {
        "weapons": [GUN, FRAG],
        "talents": ["Mighty Shot", "Jaded"],
        "skills": {"Forbidden Lore (Ересь)": 10},
    }
    await table.add(CASSIA | hero, owner=table.player)
    await table.add(HERETIC | {"fear": 2}, HERETIC | {"name": "Культист"})
    return table


async def test_a_players_claim_stands_in_the_post_and_an_amendment_changes_it(table):
    await table.do("attack", faces="hit=24 damage=9", options="cover=4", **SHOT)
    assert await table.hp("Еретик") == 8
    await table.do("gm amend", options="cover=6")
    assert await table.hp("Еретик") == 10
    reply = await table.do(
        "attack", by=table.player, target="Культист", options="cover=8 unaware", modifier=30
    )
    assert "Stated: cover 8, the target is unaware, modifier +30" in reply.text


async def test_a_blast_waits_over_a_restart_and_undo_returns_the_grenade(table):
    await table.do("attack", weapon="Frag", faces="hit=24 damage=4,4,3,3", **SHOT)
    await table.world.restart()
    await table.do("gm resolve", choice="Культист")
    assert (await table.hp("Еретик"), await table.hp("Культист")) == (8, 10)
    await table.do("gm undo")
    await table.do("gm undo")
    assert (await table.sheet("Кассия"))["weapons"][1]["count"] == 2


async def test_a_grenade_on_a_map_asks_nothing_and_does_not_betray_the_hidden(table):
    await table.do("map new", size="8x8", grid="square")
    for name, cell in {"Кассия": "A1", "Еретик": "E1", "Культист": "F2"}.items():
        await table.gm.slash(table.channel, "map place", who=name, at=cell)
    await table.do("gm hide", who="Культист")
    reply = await table.do("attack", weapon="Frag", faces="hit=24 damage=4,4,3,3", **SHOT)
    assert await table.hp("Культист") == 10
    assert "Who else" not in reply.text
    assert "Культист" not in text_of(table.public()[-1])


async def test_a_specialised_skill_is_rolled_in_either_language(table):
    for typed in ("forbidden lore (ересь)", "Запретные знания (Ересь)"):
        assert "Forbidden Lore (Ересь) 40" in (await table.do("roll", by=table.player, dice=typed)).text


async def test_fear_and_corruption_reach_the_sheet(table):
    await table.do("act", action="fear", faces="willpower=50 insanity=3", **SHOT)
    await table.do("sheet edit", character="Кассия", field="corruption", value="4")
    state = (await table.sheet("Кассия"))["state"]
    assert (state["insanity"], state["corruption"]) == (3, 4)


@pytest.mark.parametrize(
    ("typed", "page"), [("pinned", "Suppression"), ("лежит", "Prone"), ("Iron Jaw", "Iron Jaw")]
)
async def test_a_rule_is_found_by_what_it_explains(table, typed, page):
    assert f"Dark Heresy · {page}" in (await table.do("rule", topic=typed)).text


async def test_the_policy_breaks_out_of_a_snare_and_throws_no_grenade(table):
    await table.do("fight start")
    await table.do("fight add", who="*")
    await table.do("gm condition", target="Кассия", name="snared")
    text = (await table.do("fight auto", who="Кассия")).text
    assert "breaks free" in text or "fails to break free" in text
    assert (await table.sheet("Кассия"))["weapons"][1]["count"] == 2
