"""/map through its commands. Гвоздь has 8 AP and steps for 2."""

import io
import re

import pytest
from PIL import Image

from tests.support.cast import FOX, NAIL, RAIDER
from tests.support.table import text_of

LURKER = RAIDER | {"name": "Упырь"}


@pytest.fixture
async def table(world):
    table = await world.table("sonne", "en")
    await table.add(NAIL, owner=table.player)
    await table.add(FOX, owner=table.other)
    await table.add(RAIDER, LURKER)
    await table.do("map new", size="12х8")
    await table.do("map place", who="Гвоздь", at_="a1")
    return table


async def cells(table, **options):
    legend = (await table.do("map show", **options)).text
    return dict(re.findall(r"` (\S+) · ([A-Z]+\d+)", legend.replace("\\", "")))


async def picture(table, by):
    return await (await table.do("map show", by=by)).file()


async def fight(table, raider_at):
    await table.do("map place", who="Рейдер", at_=raider_at)
    await table.do("fight start")
    await table.do("fight add", who="Гвоздь, Рейдер")


async def tracker_picture(table):
    await table.world.wait()
    [tracker] = [message for message in table.public() if "○" in text_of(message)]
    return await tracker.attachments[0].read() if tracker.attachments else None


def upload(size=(64, 48), colour="red", kind="PNG", mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind)
    return f"map.{kind.lower()}", file.getvalue()


async def test_the_legend_gives_cells_distances_and_terrain(table):
    await table.do("map place", who="Рейдер", at_="С4")
    await table.do("map draw", kind="wall", area="B1-B3, H8")
    await table.do("map draw", kind="cover", area="C4", value=3)
    shown = await table.do("map show", by=table.player)
    assert shown.private
    assert "Рейдер · C4 · 4 hexes (8 m), behind a wall, in cover" in shown.text
    assert "Wall: B1-B3 H8" in shown.text
    assert "Cover 3: C4" in shown.text


async def test_a_group_fills_the_nearest_free_cells_on_its_side_of_a_wall(table):
    await table.do("map draw", kind="wall", area="B1-B8")
    await table.do("map place", who="Лиса, Рейдер, Упырь", at_="A1")
    assert await cells(table) == {"Гвоздь": "A1", "Лиса": "A2", "Рейдер": "A3", "Упырь": "A4"}
    await table.do("map place", who="Рейдер, Упырь", at_="-")
    assert await cells(table) == {"Гвоздь": "A1", "Лиса": "A2"}


async def test_a_player_places_only_their_own_character_and_only_before_a_fight(table):
    await table.do("map place", by=table.player, who="Гвоздь", at_="-")
    assert not (await table.do("map place", by=table.player, who="Гвоздь", at_="B2")).private
    assert (await table.do("map place", by=table.player, who="Лиса", at_="B3")).private
    await fight(table, "H8")
    assert (await table.do("map place", by=table.player, who="Гвоздь", at_="H7")).private
    assert await cells(table) == {"Гвоздь": "B2", "Рейдер": "H8"}


async def test_bad_input_is_refused_by_its_cause_and_changes_nothing(table):
    await table.do("map draw", kind="wall", area="D4")
    before = (await table.do("map show")).text
    for path, options, cause in [
        ("new", {"size": "101x8"}, "100"),
        ("new", {"size": "big"}, "not a size"),
        ("new", {"size": "8x8", "picture": ("map.png", b"text")}, "not a PNG"),
        ("new", {"size": "8x8", "picture": upload(kind="GIF")}, "not a PNG"),
        ("new", {"size": "8x8", "picture": ("map.png", bytes(8 << 20) + b"!")}, "8 M"),
        ("new", {"size": "8x8", "picture": upload((5001, 5000), 0, mode="1")}, "25 million"),
        ("new", {"size": "8x8", "by": table.player}, "GM"),
        ("off", {"by": table.player}, "GM"),
        ("draw", {"kind": "fire", "area": "C3", "by": table.player}, "GM"),
        ("draw", {"kind": "wall", "area": "C3 Z9"}, "A1 to L8"),
        ("draw", {"kind": "wall", "area": "A1-A3"}, "Гвоздь stands at A1"),
        ("draw", {"kind": "radiation", "area": "C3"}, "needs a `value`"),
        ("draw", {"kind": "rough", "area": "C3", "value": 2}, "Only cover, radiation and a locked door"),
        ("place", {"who": "Лиса", "at_": "D4"}, "is a wall"),
        ("place", {"who": "Лиса", "at_": "A1"}, "already at A1"),
        ("place", {"who": "Лиса", "at_": "here"}, "not a cell"),
    ]:
        reply = await table.do(f"map {path}", **options)
        assert reply.private
        assert cause in reply.text
    assert (await table.do("map show")).text == before


@pytest.mark.parametrize("command", [("map off", {}), ("map new", {"size": "4x4"})])
async def test_a_map_goes_with_its_tokens_and_undo_brings_all_back(table, command):
    await table.do("map draw", kind="rough", area="C3")
    before = (await table.do("map show")).text
    await table.do(command[0], **command[1])
    assert await cells(table) == {}
    await table.do("gm undo")
    assert (await table.do("map show")).text == before


async def test_a_thread_has_its_own_map(table):
    thread = await table.thread()
    assert "no map" in (await table.do("map show", at=thread)).text
    await table.do("map new", at=thread, size="5x5")
    await table.do("map place", at=thread, who="Лиса", at_="E5")
    assert (await cells(table), await cells(table, at=thread)) == ({"Гвоздь": "A1"}, {"Лиса": "E5"})


async def test_the_trackers_picture_follows_a_move_its_undoing_and_the_maps_end(table):
    await fight(table, "H8")
    first = await tracker_picture(table)
    moved = await table.do("act", by=table.player, action="move", to="С1")
    assert "A1 → **C1**" in moved.text
    assert await tracker_picture(table) != first
    await table.do("gm undo")
    assert await tracker_picture(table) == first
    await table.do("map off")
    assert await tracker_picture(table) is None


async def test_an_amended_attack_keeps_the_maps_distance_until_the_gm_gives_one(table):
    await fight(table, "L8")
    shot = await table.do("attack", by=table.player, target="Рейдер", distance=1)

    async def ranged(**changes):
        await table.do("gm amend", **changes)
        return (await table.press(table.gm, "Details")).text

    assert not shot.private
    await table.do("map place", who="Рейдер", at_="A8")
    assert "−15" in (await ranged(modifier=1)).replace("− ", "−")
    assert "−15" not in (await ranged(distance=8)).replace("− ", "−")
    assert (await cells(table))["Рейдер"] == "A8"


async def test_a_move_is_amended_to_another_place_at_that_ones_price(table):
    await fight(table, "A5")
    await table.do("act", by=table.player, action="move", to="B1")
    await table.do("gm amend", to="Рейдер")
    assert (await cells(table))["Гвоздь"] == "A4"
    assert "2 AP" in (await table.do("fight show", by=table.player)).text


async def test_the_hidden_and_the_archived_leave_no_trace_for_players(table):
    legend, drawn = (await table.do("map show", by=table.player)).text, await picture(table, table.player)
    await table.do("map place", who="Лиса", at_="F5")
    await table.do("sheet archive", character="Лиса")
    await table.do("gm hide", who="Упырь")
    posts = len(table.public())
    assert (await table.do("map place", who="Упырь", at_="C1")).private
    assert len(table.public()) == posts
    assert (await table.do("map show", by=table.player)).text == legend
    assert await picture(table, table.player) == drawn
    assert await table.suggest("act", "to", by=table.player, action="move") == []
    assert await cells(table) == {"Гвоздь": "A1", "Упырь": "C1"}

    met = await table.do("act", by=table.player, action="move", to="C1")
    assert "Упырь" in met.text
    assert await cells(table, by=table.player) == {"Гвоздь": "B1", "Упырь": "C1"}


async def test_players_learn_of_radiation_only_when_someone_is_dosed(table):
    await fight(table, "H8")
    drawn = await picture(table, table.player)
    assert (await table.do("map draw", kind="radiation", area="A1-A2 F5", value=100)).private
    assert await picture(table, table.player) == drawn
    assert "adiation" not in (await table.do("log", by=table.player)).text + table.seen_by(table.player)
    await table.do("fight done", by=table.player)
    assert (await table.do("map show", by=table.player)).text.endswith("Radiation 100: A1-A2")
    assert (await table.sheet("Гвоздь"))["state"]["radiation"] == 86


async def test_where_to_go_is_suggested(table):
    await table.do("map draw", kind="cover", area="A3")
    await fight(table, "A8")
    offered = await table.suggest("act", "to", by=table.player, action="move")
    assert offered[0] == "Towards Рейдер (A5)"
    assert offered[-2:] == ["Into cover (A3)", "Рейдер · A8"]
    assert await table.suggest("act", "to", "d7", by=table.player, action="move") == ["D7"]


async def test_a_map_and_its_picture_survive_a_restart_and_an_export(table):
    await table.do("map new", size="6x4", grid="square", scale=1.5, picture=upload(kind="WEBP"))
    await table.do("map place", who="Рейдер", at_="B2")
    await table.do("map draw", kind="wall", area="A4")
    before = await table.do("map show")
    red, green, _ = Image.open(io.BytesIO(await before.file())).getpixel((700, 80))
    assert (red > 240, green < 15, "1.5 m" in before.text) == (True, True, True)

    await table.world.restart()
    archive = await (await table.do("campaign export")).file()
    again = await table.world.table(language="en")
    await again.do("campaign import", file=("campaign.jsonl.gz", archive))
    after = await again.do("map show")
    assert (after.text, await after.file()) == (before.text, await before.file())
