"""/campaign export, import and erase."""

import gzip

import discord
import pytest

from bot.storage import bulk, schema
from rules.registry import NAMED_GAMES, named_game
from tests.bot.archives import count, digests, exported, lines_of, restore, stored, with_open_question
from tests.support.cast import CRITICAL, RAIDER
from tests.support.table import text_of


async def test_a_campaign_moves_whole_to_another_server(world, table):
    await table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    await table.do("gm radiation", target="Лиса", amount=300)
    await table.do("time advance", span="2h", who="Лиса")
    await table.do("sheet archive", character="Рейдер")
    await table.do("campaign set", option="quiet_hours", value="23-8")
    new = await world.table(language="en")

    reply = await restore(new, await exported(table), by=new.other)

    old, moved = await stored(table), await stored(new)
    assert not reply.private
    assert reply.entry == old.last_entry + 1
    assert "продолжается здесь" in reply.text
    assert moved.members == old.members
    assert (moved.name, moved.language, moved.clock) == (old.name, "ru", old.clock)
    assert moved.settings == {"quiet_hours": "23-8"}
    assert (moved.gms, moved.channels) == ((new.other.id,), {new.channel.id})


async def test_the_journal_survives_a_second_move(world, table):
    await table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    await table.do("gm amend", modifier=5)
    await table.do("gm undo")
    await table.do("roll", dice="4dF + 2d10 # *жирно*", secret="private", by=table.player)
    first, new = await exported(table), await world.table()
    await restore(new, first)
    moved = gzip.decompress(first).replace(str(table.channel.id).encode(), str(new.channel.id).encode())
    assert lines_of(await exported(new))[1:-1] == lines_of(moved)[1:]


async def test_stats_that_are_words_or_have_a_number_for_each_word_move(world):
    old, new = await world.table("fantasy"), await world.table()
    await old.add({"name": "Осрик", "stats": {"calling": "cleric", "resists": {"fire": 50, "general": 10}}})
    await restore(new, await exported(old))
    assert (await stored(new)).members == (await stored(old)).members != {}


@pytest.mark.parametrize("game", NAMED_GAMES)
async def test_each_games_sample_party_moves(world, game):
    old, new = await world.table(game), await world.table()
    await old.do("sheet import", file=("party.yaml", named_game(game).sample_party("ru")))
    await restore(new, await exported(old))
    assert (await stored(new)).members == (await stored(old)).members != {}


async def test_the_gms_texts_move(world):
    old, new = await world.table("heresy"), await world.table()
    await old.do("campaign texts", file=("a.yaml", "energy:\n  head:\n    1: Своими словами\n".encode()))
    await restore(new, await exported(old))
    assert "Своими словами" in (await new.do("crit", location="head", type="energy", value="1")).text


async def test_only_the_gm_exports_privately_and_also_after_closing(table):
    refused = await table.do("campaign export", by=table.player)
    assert refused.private
    assert not refused.messages[0].attachments
    await table.do("campaign close")
    reply = await table.do("campaign export")
    assert reply.private
    assert lines_of(await reply.file())[0]["name"] == "Пустошь"


async def test_an_archive_has_revealed_keys_and_only_the_commitments_of_others(table):
    await table.do("verify reveal")
    text, keys = gzip.decompress(await exported(table)).decode(), (await stored(table)).keys.values()
    assert [key.secret in text for key in keys] == [True, False, False]
    assert all(key.commitment in text for key in keys)
    assert "token" not in text


async def test_an_import_starts_new_keys_and_cannot_amend_old_dice(world, table):
    await table.do("attack", as_="Рейдер", target="Гвоздь")
    new = await world.table()
    await restore(new, await exported(table))
    reply = await new.press(new.gm, "Подробнее")
    old = {key.commitment for key in (await stored(table)).keys.values()}
    assert len(set(digests(reply.text)) - old) == 2
    assert "сменился" in (await new.do("gm amend", modifier=10)).text
    assert "Ключ остался там" in (await new.do("verify show")).text


async def test_undo_reaches_back_past_the_import(world, table):
    await table.do("gm damage", target="Рейдер", amount=7)
    await table.do("gm damage", target="Рейдер", amount=5)
    new = await world.table()
    await restore(new, await exported(table))
    before = len(table.public())
    await new.do("gm undo")
    assert await new.hp("Рейдер") == 53
    await new.do("gm undo")
    assert (await new.hp("Рейдер"), await table.hp("Рейдер")) == (60, 48)
    assert len(table.public()) == before


async def test_the_latest_fight_goes_on_and_no_undo_revives_another(world, table):
    thread = await table.thread()
    first = await table.do("fight start", at=thread)
    await table.do("fight add", who="Лиса", at=thread)
    await table.do("fight start")
    await table.do("fight add", who="Гвоздь")
    await table.do("fight add", who="Рейдер")
    await table.do("fight next")
    new = await world.table()

    assert "Остальные (1) завершены" in (await restore(new, await exported(table))).text

    tracker = text_of(new.public()[-1]).splitlines()
    assert [("Рейдер" in line) for line in tracker if "▶" in line] == [True]
    await new.do("gm undo")
    assert any("▶" in line and "Гвоздь" in line for line in (await new.do("fight show")).text.splitlines())
    await new.do("gm undo", entry=first.entry)
    moved = await stored(new)
    assert list(moved.fights) == [new.channel.id]
    assert [member.character.name for member in moved.members.values() if member.character.fighter] == [
        "Гвоздь",
        "Рейдер",
    ]


async def test_undoing_the_end_of_a_fight_brings_it_back_in_the_new_channel(world, table):
    await table.do("fight start")
    await table.do("fight add", who="*")
    await table.do("fight end")
    new = await world.table()
    await restore(new, await exported(table))
    await new.do("gm undo")
    assert list((await stored(new)).fights) == [new.channel.id]
    assert not (await new.do("fight next")).private


async def test_the_crit_channel_is_gone_from_the_past_too(world, table):
    crits = table.guild.create_text_channel("криты")
    await world.env.settle()
    await table.do("campaign set", option="crit_channel", value=f"<#{crits.id}>")
    await table.do("campaign set", option="reminder_hours", value="12")
    assert (await stored(table)).settings["crit_channel"] == crits.id
    new = await world.table()
    await restore(new, await exported(table))
    assert (await stored(new)).settings == {"reminder_hours": 12}
    await new.do("gm undo")
    assert (await stored(new)).settings == {}


async def test_questions_are_dropped_and_no_undo_reopens_one(world):
    old, new = await with_open_question(world), await world.table()
    await old.do("gm resolve", choice="dodge")
    await old.do("attack", as_="Еретик", target="Кассия", faces="hit=34")
    assert (await stored(old)).questions
    await restore(new, await exported(old))
    assert await new.hp("Кассия") < 12
    await new.do("gm undo")
    await new.do("gm undo")
    assert await new.hp("Кассия") == 12
    assert not (await stored(new)).questions


async def test_an_import_needs_a_channel_with_no_open_campaign(table):
    archive = await exported(table)
    assert "уже идёт" in (await restore(table, archive)).text
    await table.do("gm damage", target="Рейдер", amount=7)
    await table.do("campaign close")
    await restore(table, archive)
    assert await table.hp("Рейдер") == 60


async def test_an_import_needs_the_founders_role(world, table):
    new = await world.table(beside=table)
    founders = new.guild.create_role("основатели")
    managers = new.guild.create_role("админы", permissions=discord.Permissions(manage_guild=True))
    manager, founder = new.seat("manager", roles=[managers]), new.seat("founder", roles=[founders])
    await world.env.settle()
    await new.do("campaign restrict", role=founders, by=manager)
    archive = await exported(table)
    assert "только участники с ролью" in (await restore(new, archive)).text
    assert not (await restore(new, archive, by=founder)).private


async def test_an_archive_too_large_for_discord_points_to_the_host(world, monkeypatch):
    table = await world.table("sonne", "en")
    await table.add(RAIDER)
    monkeypatch.setattr("bot.cogs.campaign._MOST_ARCHIVE_BYTES", 100)
    assert "`rentgen import`" in (await restore(await world.table(language="en"), await exported(table))).text

    monkeypatch.setattr(discord.Interaction, "filesize_limit", property(lambda _: 100, lambda *_: None))
    reply = await table.do("campaign export")
    assert f"`rentgen export {(await stored(table)).id} " in reply.text
    assert "`rentgen verify`" in (await table.do("verify journal")).text


@pytest.mark.logs_errors
async def test_an_import_that_fails_half_way_leaves_nothing(world, table, monkeypatch):
    archive, new, entries = await exported(table), await world.table(), await count(world, schema.journal)
    monkeypatch.setattr(bulk, "finish_import", lambda *_: 1 / 0)
    assert (await restore(new, archive)).private
    assert (await count(world, schema.campaigns), await count(world, schema.journal)) == (1, entries)


async def test_what_a_crash_left_of_an_import_goes_once_nobody_can_be_writing_it(world):
    await world.bot.runner.database.write(lambda store: bulk.start_import(store, 1, world.now))
    await world.restart()
    assert await count(world, schema.campaigns) == 1
    await world.wait(hours=7)
    await world.restart()
    assert await count(world, schema.campaigns) == 0


async def test_erasing_waits_for_the_button_and_leaves_no_row(world, table, monkeypatch):
    monkeypatch.setattr(bulk, "PAGE", 2)
    await table.do("gm damage", target="Рейдер", amount=7)
    await table.do("fight start")
    assert "только мастер" in (await table.do("campaign erase", by=table.player)).text
    assert (await table.do("campaign erase")).private
    assert await table.hp("Рейдер") == 53

    reply = await table.press(table.gm, "Стереть")

    assert not reply.private
    assert [await count(world, one) for one in schema.metadata.sorted_tables] == [0] * len(
        schema.metadata.tables
    )
    assert "нет кампании" in (await table.do("campaign show")).text


async def test_an_old_erase_button_spares_later_play_and_later_campaigns(world, table):
    neighbour = await world.table("duel", beside=table)
    await table.do("campaign erase")
    await table.do("gm damage", target="Рейдер", amount=7)
    assert "навсегда?" in (await table.press(table.gm, "Стереть")).text
    assert await table.hp("Рейдер") == 53
    await table.press(table.gm, "Стереть")
    await table.do("campaign create", name="Новая", system="sonne")
    await table.press(table.gm, "Стереть")
    assert ((await stored(table)).name, (await stored(neighbour)).system) == ("Новая", "duel")
