"""The process after a restore, and on a damaged file."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.storage.engines import database_url as parsed
from bot.storage.engines import sqlite_file
from tests.support.cast import FOX, NAIL
from tests.support.loopback import Table, until
from tests.support.loopback.models import snowflake
from tests.support.loopback.process import RENTGEN
from tests.support.loopback.stored import wait_for_posts


def digests(text):
    return re.findall(r"\b[0-9a-f]{64}\b", text)


def program(new_bot, bot, command):
    other = new_bot(f"{RENTGEN} {command}", DATABASE_URL=bot.settings["DATABASE_URL"])
    return other.launch().exit_code(), other.log


def test_a_restore_renews_the_keys_and_refuses_lost_buttons(new_bot, discord, database_url, tmp_path):
    bot = new_bot(DATABASE_URL=database_url).start()
    table, backup = Table(discord, "sonne", "en"), tmp_path / "backup.db"
    table.add(NAIL, owner=table.player)
    kept = table.do("roll", by=table.player, dice="Medicine").messages[0]
    assert program(new_bot, bot, f"backup {backup}")[0] == 0
    revealed = digests(table.do("verify reveal").text)[0]
    lost = Table(discord, "sonne", "en")
    lost.add(NAIL, owner=lost.player)
    lost_post = lost.do("roll", by=lost.player, dice="Medicine").messages[0]
    assert "Stop it" in program(new_bot, bot, f"restore {backup}")[1]
    bot.kill()

    assert program(new_bot, bot, f"restore {backup}")[0] == 0
    bot.start()

    notice = until(lambda: [post for post in table.public() if "restored" in post.text], "the notice")[0]
    assert "Гвоздь" in discord.click(table.player, kept, kept.buttons["Details"]).wait().text
    other = Table(discord, "sonne", "en")
    other.add(FOX, owner=other.player)
    other.do("roll", by=other.player, dice="Medicine")
    assert "Лиса" not in discord.click(lost.player, lost_post, lost_post.buttons["Details"]).wait().text

    table.do("roll", dice="10d100")
    earlier, _, current, commitment, _ = digests(table.do("verify reveal").text)
    assert earlier == revealed != current
    assert commitment == digests(notice.text)[0]
    (dice := tmp_path / "dice.jsonl").write_bytes(table.do("verify journal").file)
    code, said = program(new_bot, bot, f"verify {dice}")
    assert (code, "Not yet checkable: 0" in said) == (0, True)

    bot.kill()
    bot.start().stop()
    assert bot.log.count("new dice keys") == 1


def test_a_lost_post_is_not_taken_for_the_new_one_with_its_number(new_bot, discord, tmp_path):
    bot = new_bot().start()
    table, backup = Table(discord, "sonne", "en"), tmp_path / "backup.db"
    assert program(new_bot, bot, f"backup {backup}")[0] == 0
    [lost] = table.do("roll", dice="1d1").messages
    bot.kill()
    assert program(new_bot, bot, f"restore {backup}")[0] == 0
    # As if the restore took no time, so that the post is within the clocks' error of the next.
    del discord.messages[lost.id]
    lost.id = snowflake()
    discord.messages[lost.id] = lost
    wait_for_posts(bot.start())

    discord.refused_in_outage, discord.outage = 0, True
    table.send("roll", dice="1d1")
    until(lambda: discord.refused_in_outage, "the reply is refused")
    bot.kill()
    discord.calm()
    wait_for_posts(bot.start())

    assert [post.entry for post in table.public()].count(lost.entry) == 2


def test_two_notices_that_begin_alike_are_both_posted(new_bot, discord, tmp_path):
    bot = new_bot().start()
    table = Table(discord, "sonne", "en")
    wait_for_posts(bot)
    discord.outage = True
    for name in ("first.db", "second.db"):
        bot.kill()
        assert program(new_bot, bot, f"backup {tmp_path / name}")[0] == 0
        assert program(new_bot, bot, f"restore {tmp_path / name}")[0] == 0
        bot.start()
    discord.calm()
    wait_for_posts(bot)

    _, last = [post for post in table.public() if "restored" in post.text]
    assert digests(last.text)[0] in table.do("verify show").text


def test_a_damaged_file_stops_the_bot_and_the_newest_backup_is_named(new_bot, discord, database_url):
    if (file := sqlite_file(parsed(database_url))) is None:
        pytest.skip("only SQLite is a file")
    bot = new_bot(DATABASE_URL=database_url, BACKUP_HOURS="0").start()
    Table(discord, "sonne", "en")
    assert not [path for path in file.parent.glob(f"{file.name}*") if path.stat().st_mode & 0o077]
    bot.stop()
    folder = file.parent / "backups"
    assert not folder.exists()
    del bot.settings["BACKUP_HOURS"]
    bot.start()
    [backup] = until(lambda: list(folder.glob("*.db")), "a backup")
    bot.stop()
    with closing(sqlite3.connect(file)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'journal'")
    whole = file.read_bytes()
    zeroed = whole[: (page - 1) * 4096] + bytes(4096) + whole[page * 4096 :]

    for data, command, fault in ((zeroed, "run", "is damaged"), (b"", "doctor", "is empty")):
        file.write_bytes(data)
        code, said = program(new_bot, bot, command)
        assert (code, fault in said, str(backup) in said, file.read_bytes() == data) == (1, True, True, True)
    file.unlink()
    code, said = program(new_bot, bot, "run")
    assert (code, "is gone" in said, file.exists()) == (1, True, False)
