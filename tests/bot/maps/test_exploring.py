"""Exploring through the commands and the panel."""

import re
from unittest.mock import AsyncMock

import discord
import pytest

from tests.support.cast import FOX, NAIL, RAIDER
from tests.support.panel import Panel
from tests.support.table import buttons_of, text_of
from tests.support.twin_plans import NPCS, PARTY, twins

VAULT = "#########\n#@..#...#\n#...+.1.#\n#...#...#\n##+######\n#...#\n#####\n1: A generator hums.\n"
JUNCTION = "#########\n#.......#\n####.####\n####.####\n####@####"


async def seated(world, language="en"):
    table = await world.table("sonne", language)
    await table.add(NAIL, owner=table.player)
    await table.add(FOX, owner=table.other)
    return table


@pytest.fixture
async def table(world):
    table = await seated(world)
    await table.do("map new", file=("plan.txt", VAULT.encode()))
    await table.do("map place", by=table.player, who="Гвоздь", at_="@")
    await table.do("map place", by=table.other, who="Лиса", at_="@")
    return table


@pytest.fixture
async def ambush(table):
    await table.add(RAIDER, at=await table.closed_channel())
    assert (await table.do("map place", who="Рейдер", at_="H2")).private
    return table


async def walk(table, to, by=None):
    return await table.do("act", by=by or table.player, action="move", to=to)


async def legend(table, by=None):
    return (await table.do("map show", by=by)).text.replace("\\", "")


async def cells(table, by=None):
    return dict(re.findall(r"` (\S+) · ([A-Z]+\d+)", await legend(table, by)))


async def test_the_panel_shows_the_map_and_a_door_is_one_tap(table):
    panel = await Panel.open(table, table.player)
    assert panel.buttons == ["South door, C5", "East door, E3", "Search around B2", "Follow Лиса"]
    assert panel.message.attachments
    await panel.press("East door, E3")
    post = table.public()[-1]
    assert ("A generator hums." in text_of(post), len(post.attachments)) == (True, 1)
    await walk(table, "D3")
    assert not table.public()[-1].attachments


@pytest.mark.parametrize("release", ["button", "message", "command", "speech"])
async def test_a_new_npc_calls_the_gm_and_the_party_waits_for_them(ambush, release):
    table = ambush
    seen = await walk(table, "E3")
    assert f"<@{table.gm.id}>" in seen.text
    assert "Рейдер" in seen.text
    await table.world.restart()
    await table.player.send(table.channel, "Hello?")
    await table.do("map draw", kind="cover", area="G4")
    assert (await table.press(table.player, "Go on")).private
    assert "waits for the GM" in (await walk(table, "B4", table.other)).text
    match release:
        case "button":
            await table.press(table.gm, "Go on")
        case "message":
            await table.gm.send(table.channel, "He looks up.")
        case "command":
            await table.do("roll", dice="d6")
        case "speech":
            await table.do("say", text="Halt!", as_="Рейдер")
    assert not (await walk(table, "B4", table.other)).private
    assert not any("Go on" in buttons_of(message) for message in table.public())


async def test_an_npc_is_unknown_until_seen_and_loses_its_cell_out_of_sight(ambush):
    table = ambush
    assert (await table.do("act", action="move", to="G2", as_="Рейдер")).private
    assert "Рейдер" not in table.seen_by(table.player) + str(
        await table.suggest("attack", "target", by=table.player)
    )
    await walk(table, "E3")
    await table.do("fight start")
    await table.do("fight add", who="Гвоздь, Рейдер")
    await walk(table, "D3")
    await table.do("act", by=table.player, action="close")
    assert "Рейдер" in (await table.do("fight show", by=table.player)).text
    assert "Рейдер" not in await cells(table, table.player)
    assert (await table.do("attack", by=table.player, target="Рейдер")).text == "Рейдер is out of sight."
    assert (await table.do("act", action="move", to="H4", as_="Рейдер")).private


async def test_undoing_one_players_move_leaves_the_others(table):
    first = await walk(table, "E3")
    await walk(table, "C5", table.other)
    await table.do("gm undo", entry=first.entry)
    assert await cells(table) == {"Гвоздь": "B2", "Лиса": "C5"}
    assert "Door: E3" in await legend(table, table.player)
    assert "not explored" in (await walk(table, "G3")).text


async def test_an_amended_move_takes_back_its_door_and_its_sight(table):
    moved = await walk(table, "E3")
    await table.do("gm amend", entry=moved.entry, to="C5")
    assert (await cells(table))["Гвоздь"] == "C5"
    assert "Door: E3" in await legend(table, table.player)
    assert "not explored" in (await walk(table, "G3")).text


async def test_a_gms_note_and_a_searchs_die_reach_only_the_gm(table):
    await table.do("map draw", kind="gm_note", area="C6", text="It is a mimic")
    await walk(table, "C5")
    assert "mimic" in (await table.do("log")).text
    assert "mimic" not in (await table.do("log", by=table.player)).text + await legend(table, table.player)
    await table.do("act", by=table.player, action="search")
    assert "d10" in (await table.press(table.gm, "Details")).text
    assert "d10" not in (await table.press(table.player, "Details")).text
    assert "mimic" not in table.seen_by(table.player)


async def test_reveal_and_conceal(table):
    before = await (await table.do("map show", by=table.player)).file()
    await table.do("map reveal", area="E1-I5")
    assert await (await table.do("map show", by=table.player)).file() != before
    assert (await table.do("map conceal", area="E1-I5")).private
    assert await (await table.do("map show", by=table.player)).file() == before


async def test_a_player_stays_within_what_is_explored(table):
    await table.do("map place", who="Гвоздь", at_="-")
    refusals = [
        await table.do("map place", by=table.player, who="Гвоздь", at_=cell) for cell in ("G3", "I3", "Z9")
    ]
    assert len({reply.text for reply in refusals}) == 1
    assert not (await table.do("map place", by=table.player, who="Гвоздь", at_="D4")).private
    assert "only the GM" in (await table.do("map place", by=table.player, who="Гвоздь", at_="-")).text


async def test_a_saved_map_keeps_its_doors_npcs_and_what_was_explored(ambush):
    table = ambush
    await walk(table, "C5")
    assert (await table.do("map save", name="Vault")).private
    for size in range(2, 7):
        replaced = await table.do("map new", size=f"{size}x2")
    names = re.findall(r"\*\*(\S+)\*\* · 🗺️", (await table.do("map list")).text.replace("\\", ""))
    assert (names[0], len(names), names[-1] in replaced.text.replace("\\", "")) == ("Vault", 4, True)
    assert await table.suggest("map load", "name", by=table.player) == []
    assert (await table.do("map load", name="vault")).private
    assert await cells(table) == {"Рейдер": "H2"}
    assert "Open door: C5" in await legend(table, table.player)
    await table.do("map delete", name="Vault")
    assert "No map is saved" in (await table.do("map load", name="Vault")).text


async def test_a_pasted_plan_is_kept_when_it_is_refused(world):
    table = await seated(world)
    refusal = await table.fill(await table.do("map new", light=3), VAULT.replace("+", "?", 1))
    assert refusal.private
    assert "Line 3, column 5" in refusal.text
    again = await table.press(table.gm, "Correct")
    assert "?" in str(again.result.modal)
    await table.fill(again, VAULT)
    assert "9×7" in await legend(table)
    assert "9×7" not in table.seen_by(table.player)


@pytest.mark.parametrize("seed", range(2))
async def test_players_get_the_same_bytes_from_maps_that_differ_out_of_sight(world, seed):
    *worlds, script = twins(seed, steps=10)
    transcripts = []
    for twin in worlds:
        table, got = await seated(world, "ru"), []
        await table.add(*(RAIDER | {"name": name} for name in NPCS), at=await table.closed_channel())
        await table.do("map new", file=("plan.txt", twin.plan.encode()), light=twin.light)
        await table.do("map draw", kind="trap", area=" ".join(twin.traps), text="Snap", dice="1")
        for name, cell in (twin.npcs | PARTY).items():
            await table.do("map place", who=name, at_=cell)
        # The two campaigns roll different dice.
        for actor, action, to in (step for step in script if step[1] in ("move", "open", "close")):
            by = table.player if actor == "Гвоздь" else table.other
            reply = await table.do("act", by=by, action=action, **({"to": to} if to else {}))
            shown, panel = await table.do("map show", by=by), await Panel.open(table, by)
            suggested = await table.suggest("act", "to", by=by, action="move")
            got.append(
                (re.sub(r"<@\d+>", "", reply.text), shown.text, await shown.file(), panel.labels, suggested)
            )
            await table.gm.send(table.channel, "…")
        transcripts.append(got)
    assert transcripts[0] == transcripts[1]


async def shut_in_the_south_room(table):
    await table.do("map place", who="Лиса", at_="-")
    await walk(table, "C5")
    await walk(table, "C6")
    await table.do("act", by=table.player, action="close")


async def test_what_a_gm_draws_out_of_sight_shows_once_it_is_seen_or_revealed(table):
    async def shown():
        reply = await table.do("map show", by=table.player)
        return reply.text, await reply.file()

    await shut_in_the_south_room(table)
    before = await shown()
    for kind, area in (("wall", "B3"), ("cover", "B3 D2"), ("clear", "E3"), ("door", "A3"), ("fire", "D2")):
        await table.do("map draw", kind=kind, area=area)
    await table.world.restart()
    assert await shown() == before
    await table.do("map reveal", area="D2")
    assert "Fire: D2" in await legend(table, table.player)
    assert "Door: C5 E3" in await legend(table, table.player)
    assert (await walk(table, "C5")).messages[0].attachments
    assert "E3" not in await legend(table, table.player)


async def test_a_move_stops_at_a_wall_that_the_party_has_not_seen_built(world):
    table = await seated(world)
    await table.do("map new", file=("plan.txt", JUNCTION.encode()))
    await table.do("map reveal", area="A1-I5")
    await table.do("map place", who="Гвоздь", at_="@")
    await table.do("map draw", kind="wall", area="G2")
    await walk(table, "H2")
    assert await cells(table) == {"Гвоздь": "F2"}


async def test_an_npc_that_crosses_the_partys_sight_is_noticed(world):
    table = await seated(world)
    await table.add(RAIDER, at=await table.closed_channel())
    await table.do("map new", file=("plan.txt", JUNCTION.encode()))
    await table.do("map place", who="Рейдер", at_="B2")
    await table.do("map place", who="Гвоздь", at_="@")
    for goal in ("H2", "B2"):
        await table.do("act", action="move", to=goal, as_="Рейдер")
        post = text_of(table.public()[-1])
        assert ("Рейдер" in post, "E2" in post, "goes out of sight" in post) == (True, True, True)
        assert not re.search("B2|H2", post)
        assert await cells(table, table.player) == {"Гвоздь": "E5"}


async def test_a_gms_note_is_sent_to_the_gm_and_leaves_no_trace_in_the_post(table):
    await table.do("map draw", kind="gm_note", area="C6", text="It is a mimic")
    plain, noted = await walk(table, "E3", table.other), await walk(table, "C5")
    assert buttons_of(noted.messages[0]) == buttons_of(plain.messages[0])
    assert "<@" not in noted.text
    direct = await table.world.bot.create_dm(discord.Object(table.gm.id))
    assert ["It is a mimic" in text_of(message) async for message in direct.history()] == [True]


async def test_talk_reads_no_database_while_nobody_waits(table, monkeypatch):
    reads = AsyncMock()
    with monkeypatch.context() as patch:
        patch.setattr(table.world.bot.runner.database, "read", reads)
        await table.player.send(table.channel, "Hello?")
    reads.assert_not_called()


async def test_a_player_places_only_a_character_who_is_off_the_map(world):
    table = await seated(world)
    await table.do("map new", size="8x8")
    refused = [
        (await table.do("map place", by=table.player, who="Гвоздь", at_=cell)).private
        for cell in ("B2", "H7", "-", "H7")
    ]
    assert refused == [False, True, False, False]


async def test_doors_keep_their_buttons_beside_an_attack(table):
    await table.add(RAIDER)
    assert {"Attack", "South door, C5", "East door, E3"} <= set(
        (await Panel.open(table, table.player)).buttons
    )


async def test_everyone_at_the_entrance_means_the_party(world):
    table = await seated(world)
    await table.add(RAIDER)
    await table.do("map new", file=("vault.txt", b"#####\n#@..#\n#####\n"))
    await table.do("map place", who="*", at_="@")
    assert set(await cells(table, table.gm)) == {"Гвоздь", "Лиса"}


async def test_a_fighter_who_sees_no_enemy_can_head_for_a_door_by_taps(table):
    await table.do("fight start")
    await table.do("fight add", who="Гвоздь")
    before = (await cells(table, table.player))["Гвоздь"]
    await (await Panel.open(table, table.player)).choose("Walk", "South door")
    assert (await cells(table, table.player))["Гвоздь"] != before
