"""What each release stored and exported must open, whole, in every later one."""

import asyncio
import json
import shutil
import tomllib
from pathlib import Path

import pytest
import yaml

from bot.secrecy.viewer import Viewer
from bot.storage import backups, engines
from bot.storage.database import Database
from bot.storage.migrating import migrate
from bot.storage.model.documents import to_document
from bot.views.details import details_card
from bot.views.entries import post_card
from rules.text.glossary import LANGUAGES
from tests.storage.samples import contents
from tests.support.loopback import Message, Table, until
from tests.support.releases import CHANNELS, GUILD, RELEASES, hosted


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
async def restored(release, url, tmp_path):
    """The release's database, not yet migrated, as docs/data.md says to restore one."""
    file = shutil.copyfile(release / "rentgen.db", engines.sqlite_file(url) or tmp_path / "old.db")
    if not engines.sqlite_file(url):
        await backups.copy(engines.sqlite_url(file), url)
    return url


def holds(now, then):
    """A later release may add keys, but every value of the earlier one stays."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items() if key != "derived")
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def assert_sheets_are_whole(release, game, table):
    then = yaml.safe_load((release / f"{game}-sheets.yaml").read_bytes())
    assert holds(table.sheet("*"), then)


async def worded(url, channel):
    """Each entry's post and details, in every language. A fault of wording is logged, which fails a test."""

    def word(store):
        campaign = store.campaign_at(GUILD, channel)
        entries = store.journal(campaign.id).page(2 * campaign.last_entry)[::-1]
        assert [entry.number for entry in entries] == list(range(1, campaign.last_entry + 1))
        texts = [post_card(entry, campaign).text for entry in entries]
        for entry in entries:
            for language in LANGUAGES:
                gm = Viewer(campaign=campaign, channel=channel, language=language, is_gm=True)
                texts.append(details_card(entry, gm).text)
        return "\n".join(texts)

    database = Database(url)
    try:
        return await database.read(word)
    finally:
        await database.close()


def complaints(bot):
    return [*(line for line in bot.log.splitlines() if " ERROR " in line), *bot.discord.faults]


def finish_the_exchange(duel):
    """Бруно's declared thrust is stored, and lands once Ансельм has declared too."""
    before = duel.hp("Ансельм")
    duel.do("attack", as_="Ансельм", target="Бруно", faces="hit=90")
    assert duel.hp("Ансельм") < before == 12 - 2


def take_the_critical_back(sonne):
    assert sonne.hp("Гвоздь") == 55 - 13
    sonne.do("gm undo")
    assert sonne.hp("Гвоздь") == 55


def test_this_release_has_its_fixtures():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    assert (RELEASES / project["project"]["version"]).is_dir(), "run: python -m tools.release_fixtures"


async def test_every_stored_record_is_read_without_loss(release, restored):
    await migrate(restored)
    rows = await contents(restored)
    later = {"files"} if release.name == "0.1.0" else set()
    assert {name for name, held in rows.items() if not held} == {"guilds", "departures", *later}
    database = Database(restored)
    campaigns = [
        await database.read(lambda store, at=at: store.campaign_at(GUILD, at)) for at in CHANNELS.values()
    ]
    await database.close()
    for name, part in {"fights": "fights", "questions": "questions", "dice_keys": "keys"}.items():
        read = [to_document(record) for one in campaigns for _, record in sorted(getattr(one, part).items())]
        assert holds(read, [row.document for row in rows[name]])


async def test_every_entry_is_worded(restored):
    await migrate(restored)
    sonne, heresy, duel = [await worded(restored, channel) for channel in CHANNELS.values()]
    assert "55 → 42" in sonne
    assert "12 → 10" in heresy
    assert "12 → 10" in duel


def test_play_goes_on_in_the_database(release, restored, database_url, tmp_path):
    with hosted(tmp_path / "home", DATABASE_URL=database_url) as (bot, tables):
        sonne, heresy, duel = tables.values()
        until(lambda: any("= **72**" in post.text for post in sonne.public()), "the unsent post arrives")
        for game, table in tables.items():
            assert_sheets_are_whole(release, game, table)
        assert "= **42**" in sonne.do("roll", by=sonne.player, dice="Удар").text
        take_the_critical_back(sonne)
        finish_the_exchange(duel)

        dodge = json.loads((release / "buttons.json").read_bytes())["Dodge"]
        bot.discord.click(heresy.player, Message(heresy.channel.id, {}, {}), dodge).wait()
        # 2 + 2 + Strength Bonus 3, less armour 3 - 2 and Toughness Bonus 3, on top of the 2 she had.
        assert heresy.sheet("Кассия")["state"]["damage"] == 2 + 3
    assert complaints(bot) == []


# One of each kind that 0.1.0 posted, with what its answer must hold, in an order in which all can work.
FIRST_BUTTONS = {
    "details:1:21:0": "#21",
    "help:dice": "4к6",
    "rule:sonne:radiation": "Sonne · радиация",
    "log:1:0::10": "#9",
    "sheets:1:0": "Лиса",
    "pick:1:99": "уже ответили",
    "sheet-again:1:1": "Гвоздь",
    "spawn-again:1:mummy:2": "Мумия",
    "undo:1:21:21": "отменяет #21",
    "treat:1:2:2:dress:": "Лиса",
    "erase:1:1": "Стереть кампанию",
}


@pytest.mark.parametrize("release", [RELEASES / "0.1.0"], ids=["0.1.0"])
def test_the_first_buttons_still_work(restored, database_url, tmp_path):
    with hosted(tmp_path / "home", DATABASE_URL=database_url) as (bot, tables):
        table = tables["sonne"]
        for route, expected in FIRST_BUTTONS.items():
            reply = bot.discord.click(table.gm, Message(table.channel.id, {}, {}), route).wait()
            assert expected in (reply.text or reply.data["title"]), route
    assert complaints(bot) == []


def test_play_goes_on_from_the_exports(release, url, database_url, tmp_path):
    with hosted(tmp_path / "home", DATABASE_URL=database_url) as (bot, old):
        tables = {game: Table(bot.discord, None) for game in old}
        for game, table in tables.items():
            archive = release / f"{game}.jsonl.gz"
            assert not table.do("campaign import", file=(archive.name, archive.read_bytes())).private
            assert_sheets_are_whole(release, game, table)
        sonne, heresy, duel = tables.values()
        take_the_critical_back(sonne)
        finish_the_exchange(duel)
        assert "In my own words" in heresy.do("crit", location="head", type="energy", value="1").text
    assert complaints(bot) == []
    assert all(asyncio.run(worded(url, table.channel.id)) for table in tables.values())


@pytest.mark.parametrize(
    "archive", sorted(RELEASES.glob("*/uploaded.jsonl.gz")), ids=lambda it: it.parent.name
)
def test_an_uploaded_game_goes_on_from_its_export(archive, tmp_path):
    with hosted(tmp_path / "home") as (bot, _):
        table = Table(bot.discord, None)
        table.do("campaign import", file=(archive.name, archive.read_bytes()))
        assert table.hp("Ida") == 10 + 2 * 1 - 3
        table.do("gm undo")
        assert table.hp("Ida") == 10 + 2 * 1
    assert complaints(bot) == []


@pytest.mark.parametrize("game", CHANNELS)
@pytest.mark.parametrize("name", ["{}.jsonl.gz", "{}-dice.jsonl"])
async def test_the_dice_still_verify(release, rentgen, game, name):
    code, text = await rentgen("verify", release / name.format(game))
    assert (code, "Every recomputed die matches" in text) == (0, True)
