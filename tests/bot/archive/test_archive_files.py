"""`rentgen export` and `rentgen import`, and archives that no export wrote."""

import copy
import gzip
import io
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.services.archive import exporting
from bot.services.archive.reading import unpack
from bot.storage import bulk, schema
from bot.storage.archive import ARCHIVE, VERSIONS
from bot.storage.json_lines import DISCORD_LIMITS, Limits
from rules.text.phrases import Refusal
from tests.bot.archives import count, exported, file_of, lines_of, restore, stored
from tests.support.cast import CRITICAL
from tests.support.table import text_of

# Lines of the archive of `played`.
HEAD, NAIL, FOX, ATTACK, SETTING, UNDO = 0, 1, 2, 10, 11, 12


def nested(depth):
    return ["phrase", "roll-comment", {"text": ["list", [nested(depth - 1)]]}] if depth else "дно"


# A line, a place in it, and a value that play cannot put there.
FORGERIES = [
    (HEAD, "system", "chess"),
    (HEAD, "language", "la"),
    (HEAD, "name", "я" * 81),
    (HEAD, "name", "a\x00"),
    (HEAD, "gms", [1]),
    (HEAD, "clock", 2**70),
    (HEAD, "characters", 10**6),
    (HEAD, "last_character", 1),
    (HEAD, "last_entry", 8),
    (HEAD, "settings/quiet_hours", "always"),
    (HEAD, "settings/utc_offset", 99),
    (HEAD, "settings/reminder_hours", "12"),
    (HEAD, "settings/unheard_of", 1),
    (HEAD, "keys/0/secret", "0" * 64),
    (HEAD, "keys/1/first_entry", 500),
    (HEAD, "fights", []),
    (HEAD, "fights/0/fight/members", [1, 2, 3]),
    (HEAD, "fights/0/fight/order", "chaos"),
    (NAIL, "owner", -1),
    (NAIL, "archived", True),
    (NAIL, "character/level", 10**9),
    (NAIL, "character/weapons/0/damage", "999d9999"),
    (NAIL, "character/state/wounds/0/location", "tail"),
    (NAIL, "character/state/radiation", 2**64),
    (NAIL, "character/state/poisons", [{"interval": 0}]),
    (FOX, "character/id", 1),
    (FOX, "character/name", "ГВОЗДЬ"),
    (ATTACK, "number", 8),
    (ATTACK, "origin", "timer-20"),
    (ATTACK, "undone_by", 99),
    (ATTACK, "involved", [77]),
    (ATTACK, "created", 1e300),
    (ATTACK, "document/system", "chess"),
    (ATTACK, "document/lines", [5]),
    (ATTACK, "document/lines", [["sum", [[None, None]]]]),
    (ATTACK, "document/lines", [nested(20)]),
    (ATTACK, "document/dice/0", ["short"]),
    (ATTACK, "document/command/root", "x"),
    (ATTACK, "document/command/cup", 5),
    (ATTACK, "document/before/character:1/sheet/id", 2),
    (ATTACK, "document/before/character:1/sheet/level", 10**9),
    (ATTACK, "document/before/character:77", None),
    (ATTACK, "document/before/character:01", None),
    (ATTACK, "document/before/channels", {"channels": [1]}),
    (ATTACK, "document/before/clock", {"clock": 0, "id": 1}),
    (SETTING, "document/before/settings/guild_id", 1),
    (UNDO, "document/takes_back", []),
    (UNDO, "document/takes_back", [9]),
    (UNDO, "document/takes_back", [1] * 5000),
]


@pytest.fixture
async def played(table):
    await table.do("fight start")
    await table.do("fight add", who="Гвоздь")
    await table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    await table.do("campaign set", option="utc_offset", value="5")
    await table.do("gm undo")
    return table


def forged(lines, line, place, value):
    lines = copy.deepcopy(lines)
    *parents, last = (int(step) if step.isdigit() else step for step in place.split("/"))
    holder = lines[line]
    for step in parents:
        holder = holder[step]
    holder[last] = value
    return file_of(lines)


def refusal_of(data, limits=DISCORD_LIMITS):
    try:
        with TemporaryDirectory() as folder:
            unpack(io.BytesIO(data), limits, 1, Path(folder))
    except Refusal as refusal:
        return refusal.phrase.key
    return None


async def test_what_play_cannot_have_stored_is_refused(played):
    lines = lines_of(await exported(played))
    assert refusal_of(file_of(lines)) is None
    assert [case[:2] for case in FORGERIES if refusal_of(forged(lines, *case)) != "archive-damaged"] == []
    assert refusal_of(forged(lines, SETTING, "origin", lines[ATTACK]["origin"])) == "archive-damaged"


async def test_a_file_cut_anywhere_is_refused(played):
    packed = await exported(played)
    plain = gzip.decompress(packed)
    cuts = [packed[:size] for size in (2, 100, len(packed) // 2, len(packed) - 1)]
    cuts += [plain[:-30], b"".join(plain.splitlines(keepends=True)[:-1])]
    assert set(map(refusal_of, cuts)) == {"archive-truncated"}


async def test_bombs_and_deep_nesting_are_refused(played):
    head = file_of(lines_of(await exported(played))[:1])
    assert refusal_of(gzip.compress(head + b"\n" * (30 << 20))) == "archive-too-large"
    assert refusal_of(head + b"[" * 100_000 + b"\n") == "archive-damaged"
    assert refusal_of(head, Limits(line=100, whole=1 << 20)) == "archive-too-large"
    assert refusal_of(head, Limits(line=1 << 20, whole=100)) == "archive-too-large"


async def test_each_refusal_says_why_and_stores_nothing(world, played):
    lines, new = lines_of(await exported(played)), await world.table(language="en")
    for data, reason in (
        (b"", "not a Rentgen file"),
        ("name: Гвоздь".encode("cp1251"), "not a Rentgen file"),
        (await (await played.do("verify journal")).file(), "only the dice"),
        (forged(lines, HEAD, "version", VERSIONS[ARCHIVE] + 1), "newer release"),
        (forged(lines, UNDO, "undone_by", 1), "line 13 (undone\\_by)"),
        (file_of(lines[:-1]), "cut short"),
    ):
        reply = await restore(new, data)
        assert reply.private
        assert reason in reply.text
    assert await count(world, schema.campaigns) == 1
    assert await count(world, schema.journal) == (await stored(played)).last_entry


async def test_an_export_is_of_one_moment_while_play_goes_on(world, played, monkeypatch):
    before, pages = await exported(played), bulk.journal_pages

    async def interrupted(*arguments):
        async for rows in pages(*arguments, size=2):
            yield rows
            if rows[0].number == 1:
                await played.do("gm undo", entry=9)
                await played.do("gm damage", target="Лиса", amount=1)

    monkeypatch.setattr(bulk, "journal_pages", interrupted)
    await exporting.write_archive(world.bot.runner.database, await stored(played), file := io.BytesIO())

    assert (await stored(played)).last_entry == 11
    assert lines_of(file.getvalue()) == lines_of(before)


async def test_the_host_moves_a_campaign_by_file(world, played, rentgen, tmp_path):
    new = await world.table()
    assert (await rentgen("export", played.channel.id, "a.gz"))[0] == 0
    assert (await rentgen("export", (await stored(played)).id, "b.gz"))[0] == 0
    assert (tmp_path / "a.gz").read_bytes() == (tmp_path / "b.gz").read_bytes() == await exported(played)

    code, text = await rentgen(
        "import", "a.gz", "--server", new.guild.id, "--channel", new.channel.id, "--gm", new.gm.id
    )

    assert (code, "“Пустошь” is restored" in text) == (0, True)
    await world.wait(seconds=5)
    assert "продолжается здесь" in text_of(new.public()[0])
    assert await new.sheet("*") == await played.sheet("*")


async def test_the_hosts_mistakes_take_nobodys_channel(played, rentgen):
    assert "No campaign has" in (await rentgen("export", 2**62, "a.gz"))[1]
    await rentgen("export", played.channel.id, "a.gz")
    assert "exists" in (await rentgen("export", played.channel.id, "a.gz"))[1]
    for server, reason in ((played.guild.id, "Пустошь"), (5, "is on the server")):
        code, text = await rentgen(
            "import", "a.gz", "--server", server, "--channel", played.channel.id, "--gm", 5
        )
        assert (code, reason in text) == (1, True)
    assert (await stored(played)).gms == (played.gm.id,)
