"""An uploaded game through the commands. In Lantern, Marta has 16 Life, and a ghoul 10 Life and Guard 11."""

import pytest
import yaml

from tests.bot.archives import exported, restore
from tests.support.own import BASE, LANTERN, source

MARTA = {"name": "Marta", "might": 3, "weapons": [{"name": "Axe", "damage": "1d8"}]}
GHOUL = {"name": "Ghoul", "npc": True, "stats": {"might": 0}}


def file(text):
    return "game.yaml", text.encode()


async def start(world, text=LANTERN, **how):
    table = await world.table(None, "en", **how)
    await table.do("campaign create", name="Hill", system="own", rules=file(text))
    await table.add(MARTA, owner=table.player)
    await table.add(GHOUL)
    return table


@pytest.fixture
async def table(world):
    return await start(world, LANTERN.partition("examples:")[0])


async def strike(table, faces="hit=8 damage=4", **options):
    return await table.do("attack", as_="Marta", target="Ghoul", faces=faces, **options)


async def test_an_attack_is_posted_amended_and_undone(table):
    reply = await strike(table)
    assert "**Marta** → **Ghoul** · Strike · Axe · damage **4**" in reply.text
    assert "Ghoul: Life ↓ (wounded)" in reply.text
    details = (await table.press(table.player, "Details")).text
    assert "1d8 (4)" in details
    assert "11" not in details
    assert "8 + 3 + 0 \\< 11" in (await table.press(table.gm, "Details")).text
    await table.do("gm amend", entry=reply.entry, modifier=-1)
    assert await table.hp("Ghoul") == 10
    await table.do("gm undo")
    assert await table.hp("Ghoul") == 6


async def test_a_critical_row_goes_to_the_crit_channel_and_can_be_looked_up(table):
    crits = table.guild.create_text_channel("crits")
    await table.do("campaign set", option="crit channel", value=f"<#{crits.id}>")
    await strike(table, "hit=20 damage=1 injury=5")
    await table.world.wait()
    assert "A knee gives way" in table.seen_by(table.player, crits)
    assert "ache before rain" in (await table.do("crit", by=table.player, location="Увечья", value="0")).text
    await table.do("crit", location="injuries", value="9", target="Marta")
    assert [await table.conditions(one) for one in ("Ghoul", "Marta")] == [{"limping"}, {"reeling"}]


async def test_the_games_names_are_suggested_and_explained(table):
    assert await table.suggest("attack", "move", "масло") == ["Throw oil"]
    assert "Guard" in await table.suggest("roll", "dice", by=table.player)
    assert "Grace −2" in (await table.do("rule", by=table.player, topic="Limping")).text
    assert "55%" in (await table.do("odds", by=table.player, dice="Wits +1")).text


async def test_a_form_makes_and_edits_a_sheet(table):
    shown = await table.do("sheet new", by=table.other)
    reply = await table.fill(shown, "Finn", "Grace 3", "Bow, 1d6, range 12\nKnife 1d4", by=table.other)
    assert "“Knife 1d4” has dice in its name" in reply.text
    await table.do("gm set", target="Finn", field="Bow.damage", value="2d4")
    await table.do("gm set", target="Finn", field="Oil", value="1")
    assert (await table.do("gm set", target="Finn", field="Grace", value="6")).private
    sheet = await table.sheet("Finn")
    assert sheet["stats"] == {"might": 1, "grace": 3, "wits": 1, "mail": 0}
    assert sheet["weapons"][0] == {"name": "Bow", "damage": "2d4", "range": 12}
    assert sheet["state"]["pools"] == {"life": 12, "oil": 1}
    assert sheet["derived"] == {"hp": 12, "max_hp": 12, "guard": 13}
    await table.add(sheet | {"name": "Twin"})
    assert await table.sheet("Twin") == sheet | {"name": "Twin"}


async def test_a_stat_may_have_the_name_of_a_field_that_the_game_does_not_use(world):
    table = await world.table(None, "en")
    game = "{game: x, stats: {defence: 1, опыт: 2, def: 3}, pools: {hp: defence + def}, health: hp}"
    await table.do("campaign create", name="x", system="own", rules=file(game))
    await table.add({"name": "Ann", "defence": 5, "опыт": 7})
    assert (await table.sheet("Ann"))["stats"] == {"defence": 5, "опыт": 7, "def": 3}


async def test_the_map_uses_range_and_speed_and_a_weapon_changes_hands(table):
    await table.add({"name": "Finn", "weapons": [{"name": "Bow", "damage": "1d6", "range": 4}]})
    await table.do("bag give", as_="Finn", item="Bow", target="Marta")
    await table.do("map new", size="12x3", grid="square")
    for who, cell in (("Marta", "A1"), ("Ghoul", "J1")):
        await table.gm.slash(table.channel, "map place", who=who, at=cell)
    await table.do("fight start")
    await table.do("fight add", who="Marta, Ghoul")
    assert (await table.do("attack", by=table.player, target="Ghoul")).private
    assert (await table.do("act", by=table.player, action="move", to="G1")).private
    assert not (await table.do("act", by=table.player, action="move", to="F1")).private
    assert (await table.do("attack", by=table.player, target="Ghoul", weapon="Axe")).private
    assert "· Bow" in (await table.do("attack", by=table.player, target="Ghoul")).text


async def test_new_rules_apply_and_old_entries_read_as_they_did(world, table):
    await strike(table)
    present = (await (await table.do("campaign rules")).file()).decode()
    changed = present.replace("en: Strike", "en: Swing").replace("stats:\n", "stats:\n  luck: 7\n")
    reply = await table.do("campaign rules", file=file(changed))
    assert "Added: stats.luck\nChanged: attack.strike" in reply.text
    await world.restart()
    await strike(table)
    copy = await world.table(None, "en")
    await restore(copy, await exported(table))
    for one in (table, copy):
        log = (await one.do("log")).text
        assert (log.count("Swing"), log.count("· Strike"), await one.hp("Ghoul")) == (1, 1, 2)
        assert (await one.sheet("Marta"))["stats"]["luck"] == 7


async def test_undoing_new_rules_takes_the_sheets_back_with_them(table):
    reply = await table.do("campaign rules", file=file(LANTERN.replace("stats:\n", "stats:\n  luck: 7\n")))
    await table.add({"name": "Late", "luck": 1})
    assert (await table.do("gm undo", entry=reply.entry)).private, "the new sheet depends on the new rules"
    for _ in range(2):
        await table.do("gm undo")
    assert "luck" not in (await table.sheet("Marta"))["stats"]
    assert b"luck" not in await (await table.do("campaign rules")).file()


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("might", "brawn", ["Marta", "Ghoul"]),
        ("min: -2, max: 5", "min: -2, max: 2", ["Marta"]),
        ("limping", "lame", ["Ghoul"]),
    ],
)
async def test_rules_that_would_lose_a_value_are_refused(table, old, new, named):
    await table.do("gm condition", target="Ghoul", name="limping")
    reply = await table.do("campaign rules", file=file(LANTERN.partition("party:")[0].replace(old, new)))
    assert reply.private
    assert [one for one in ("Marta", "Ghoul") if one in reply.text] == named
    assert (await table.sheet("Marta"))["stats"]["might"] == 3


async def test_what_holds_only_its_default_may_go(world, table):
    await strike(table)
    await table.do("campaign rules", file=file(LANTERN.partition("party:")[0].replace("mail", "plate")))
    copy = await world.table(None, "en")
    await restore(copy, await exported(table))
    for one in (table, copy):
        assert list((await one.sheet("Marta"))["stats"]) == ["might", "grace", "wits", "plate"]


async def test_a_move_with_no_map_is_only_told(table):
    assert "**Marta** · Move" in (await table.do("act", by=table.player, action="move")).text


async def test_one_campaigns_game_never_touches_anothers(world, table):
    other = await start(
        world, LANTERN.replace("10 + 2 * might", "100").replace("Strike", "Jab"), beside=table
    )
    assert "“A total that meets Guard hits”: target.life is 95, not 7" in other.seen_by(other.gm)
    assert "is 95" not in other.seen_by(other.player)
    assert "Jab" in (await strike(other)).text
    assert "Strike" in (await strike(table)).text
    assert (await table.hp("Ghoul"), await other.hp("Ghoul")) == (6, 96)


async def test_the_file_is_the_gms_and_only_for_an_uploaded_game(world, table):
    for options in ({}, {"file": file(LANTERN)}):
        assert "GM" in (await table.do("campaign rules", by=table.player, **options)).text
    bare = await world.table(None, "en")
    for options, said in [
        ({"system": "own"}, "needs its file"),
        ({"system": "duel", "rules": file(LANTERN)}, "takes no file"),
        ({"system": "own", "rules": file(LANTERN.replace("target.guard\n", "target.gard\n"))}, "Line 46"),
    ]:
        reply = await bare.do("campaign create", name="x", **options)
        assert (reply.private, said in reply.text) == (True, True)
    await bare.do("campaign create", name="x", system="duel")
    assert "built in" in (await bare.do("campaign rules")).text


async def test_a_rule_too_long_for_a_message_comes_whole_as_a_file(world):
    rows = {
        number: f"Row {number} leaves a scar that every tavern will talk of for years"
        for number in range(1, 101)
    }
    game = yaml.safe_load(BASE) | {"tables": {"scars": {"critical": True, "rows": rows}}}
    table = await world.table(None, "en")
    await table.do("campaign create", name="Hill", system="own", rules=file(yaml.safe_dump(game)))
    reply = await table.do("rule", topic="tables")
    assert rows[100] not in reply.text
    assert rows[100] in (await reply.file()).decode()


async def test_awards_and_shops_use_the_files_own_money_and_xp(world):
    rules = source(stats="{might: 3, money: 5, xp: {max: 9}}", catalogue="{things: [{name: Rope, price: 2}]}")
    table = await start(world, rules)
    await table.do("gm award", who="Marta", money=10, xp=3)
    assert (await table.do("gm award", who="Marta", xp=7)).private
    await table.do("gm npc", name="Trader", hp=9, more="items: Rope")
    await table.do("shop open", who="Trader")
    await table.do("shop buy", by=table.player, item="Rope")
    sheet = await table.sheet("Marta")
    assert sheet["stats"] == {"might": 3, "money": 13, "xp": 3}
    await table.add(sheet, replace=True)
    copy = await world.table(None, "en")
    await restore(copy, await exported(table))
    for each in (table, copy):
        await each.do("gm award", who="Marta", money=1)
        assert (await each.sheet("Marta"))["stats"]["money"] == 14
