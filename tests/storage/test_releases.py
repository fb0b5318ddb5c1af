"""What each release stored and exported must open, whole, in every later one."""

import asyncio
import json
import re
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
from bot.storage.model.parts import BY_NAME
from bot.views.details import details_card
from bot.views.entries import post_card
from rules.text.glossary import LANGUAGES
from tests.storage.samples import contents
from tests.support.loopback import Message, Table, until
from tests.support.releases import CHANNELS, GUILD, LATER_CHANNELS, RELEASES, THREAD, Press, hosted, table_at

# The releases whose fixtures have the later campaigns.
LATER = sorted(file.parent for file in RELEASES.glob("*/presses.json"))
of_later_releases = pytest.mark.parametrize("release", LATER, ids=lambda folder: folder.name)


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


def channels_of(release):
    return CHANNELS | (LATER_CHANNELS if release in LATER else {})


def upload(file):
    return file.name, file.read_bytes()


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


def go_on_in_the_vault(vault):
    """Check the fog, the secrets and the armour, and use the catalogue, the shop, the traps and the key."""

    def as_player(path, **options):
        return vault.do(path, by=vault.player, **options).text.replace("*", "")

    shown = as_player("map show")
    assert all(part in shown for part in ("Гвоздь · E3", "Открытая дверь: E3", "Сработавшая ловушка: D3"))
    assert not re.search("G4|J3|тайник|Потайная", shown)
    assert not re.search("Предатель|заговор|#s", as_player("log") + as_player("sheet list"))
    assert re.search(r"#s\d.*заговор|заговор.*#s\d", vault.do("log").text, re.DOTALL)
    assert holds(vault.sheet("Гвоздь")["items"][0], {"name": "Кираса", "worn": True, "armour": 15})
    assert "21 крышка" in as_player("shop buy", item="коптилка")
    vault.do("gm spawn", template="Упырь")
    assert vault.hp("Упырь-2") == 21

    as_player("act", action="move", to="G4")
    assert vault.hp("Гвоздь") == 55 - 2 - 2
    as_player("act", action="move", to="H3")
    assert "I3" in as_player("act", action="open", to="I3")
    assert "Гвоздь · H3" in as_player("map show")
    assert "Открытая дверь: E3 I3" in as_player("map show")
    vault.do("map load", name="Логово")
    assert "Предатель · C2" in vault.do("map show").text.replace("*", "")


def go_on_in_game_files(asking, ready):
    assert "Тревога 1 → 2" in asking.do("attack", as_="Ида", target="Враг").text.replace("*", "")
    assert ready.hp("Грач") == 12 - (3 + 2)
    # The longsword's die, and 3 for a Strength of 16.
    ready.do("attack", as_="Грач", target="Гоблин-1", faces="test=19 damage=1")
    assert ready.hp("Гоблин-1") == 7 - (1 + 3)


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
        await database.read(lambda store, at=at: store.campaign_at(GUILD, at))
        for at in channels_of(release).values()
    ]
    await database.close()
    campaigns.sort(key=lambda campaign: campaign.id)
    by_id = {campaign.id: campaign for campaign in campaigns}
    for row in rows["parts"]:
        assert holds(to_document(BY_NAME[row.part].of(by_id[row.campaign_id])[row.number]), row.document)
    for name, part in {"fights": "fights", "questions": "questions", "dice_keys": "keys"}.items():
        read = [to_document(record) for one in campaigns for _, record in sorted(getattr(one, part).items())]
        assert holds(read, [row.document for row in rows[name]])


@of_later_releases
async def test_the_later_fixtures_hold_each_new_kind_of_record(restored):
    await migrate(restored)
    assert {row.part for row in (await contents(restored))["parts"]} >= {
        *("audience", "known", "departure", "secret-entries", "secret-questions", "secret-characters"),
        *("catalogue", "revelation", "shop", "drafts", "saved_map", "explorer", "cell", "shared", "restore"),
    }


async def test_every_entry_is_worded(release, restored):
    await migrate(restored)
    sonne, heresy, duel, *_ = [await worded(restored, channel) for channel in channels_of(release).values()]
    assert "55 → 42" in sonne
    assert "12 → 10" in heresy
    assert "12 → 10" in duel


def test_play_goes_on_in_the_database(release, restored, database_url, tmp_path):
    with hosted(tmp_path / "home", DATABASE_URL=database_url) as (bot, tables):
        sonne, heresy, duel = map(tables.get, CHANNELS)
        until(lambda: any("= **72**" in post.text for post in sonne.public()), "the unsent post arrives")
        for name in channels_of(release):
            assert_sheets_are_whole(release, name, tables[name])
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


# One of each kind that 0.2.0 added: who presses, a menu's value, and what the answer must hold.
SECOND_BUTTONS = {
    "turn:1": ("player", None, "Орёл → Рейдер"),
    "tracker:1:1300000000000000001:0": ("gm", None, "Раунд 1"),
    "questions:1:0": ("gm", None, "Открытых вопросов нет"),
    "bag:1:1:0": ("player", None, "Орёл"),
    "sheet-tab:1:1:abilities:0": ("player", None, "Крутость"),
    "sheet-form:1:1:main": ("player", None, "Гвоздь"),
    "table-again:1:Находки": ("gm", None, "Находки"),
    "treatments:1:2:1": ("other", "stop_bleeding:", "остановка кровотечения"),
    "panel:Mt:1:30:26:1:3:6c13fd6c:666f2f46::": ("player", "t4", "Орёл → Рейдер-1"),
    "panel:Mw:1:30:26:1:3:6c13fd6c:666f2f46::": ("player", "w93019754", "Кулаки → Рейдер"),
    "panel:Mm:1:30:26:1:3:6c13fd6c:666f2f46::": ("player", "m3a35b4d9", "6 ОД"),
    "panel:A:1:30:0:3:1:e94a83f6:666f2f46:!:": ("gm", None, "Выполнено"),
    "take:1:1": ("player", "=Верёвка", "берёт из общих вещей: Верёвка"),
    "requested:1:30": ("player", None, "уже ответили"),
    "request-over:1:30": ("gm", None, "уже ответили"),
}


def answer_to(press, discord):
    """Return the text of the reply, or the whole form that opens."""
    reply = press.send(discord)
    return reply.text.replace("*", "") or json.dumps(reply.data, ensure_ascii=False)


@pytest.mark.parametrize("release", [RELEASES / "0.2.0"], ids=["0.2.0"])
def test_the_second_buttons_still_work(restored, database_url, tmp_path):
    with hosted(tmp_path / "home", DATABASE_URL=database_url) as (bot, _):
        answers = {
            route: answer_to(Press(CHANNELS["sonne"], seat, route, value), bot.discord)
            for route, (seat, value, _) in SECOND_BUTTONS.items()
        }
    assert {route: text for route, text in answers.items() if SECOND_BUTTONS[route][2] not in text} == {}
    assert complaints(bot) == []


# What the answer to each press of presses.json must hold, in an order in which all can work.
LATER_BUTTONS = {
    "explore": "Гвоздь · ❤️ 53/55 · E3",
    "go-on": "выбирает",
    "details": "Выживание",
    "catalogue": "страница 2",
    "shop": "ваша цена 21",
    "shop-buy": "Гвоздь покупает: Светильник",
    "requested": "= 88",
    "level-done": "Лиса обновлён",
    "build": "Новый персонаж",
    "build-rename": "Ворон",
    "build-page": "Ворон · Особенности",
    "build-stat": "Сила 5",
    "build-choose": "Сила 4",
    "build-done": "Ворон в игре",
    "build-kit": "Набор: Медик",
    "build-random": "Грач · Обзор",
    "build-pages": "Сыч · Очкарик",
    "build-name-again": "Лиса",
    "catalogue-again": "много",
    "map-plan-again": "#@?#",
    "advance": "У вас есть 300",
    "advance-again": "9000",
    "build-roll": "Перебросов: 1",
    "answer": "Жизнь 100 → 94",  # the die that was rolled before the question, and 2 of Might
    "amount": "amount-typed",
    "answer-menu": "Выбран цвет grey",
    "panel": "1 действие",
    "forget": "Ваши данные удалены",
}


@of_later_releases
def test_the_later_buttons_still_work(release, restored, database_url, tmp_path):
    presses = json.loads((release / "presses.json").read_bytes())
    assert presses.keys() == LATER_BUTTONS.keys()
    with hosted(tmp_path / "home", DATABASE_URL=database_url) as (bot, tables):
        answers = {name: answer_to(Press(**presses[name]), bot.discord) for name in LATER_BUTTONS}
        assert {name: text for name, text in answers.items() if LATER_BUTTONS[name] not in text} == {}
        vault = tables["vault"]
        until(lambda: any("осматривается" in post.text for post in vault.public()), "the search is posted")
        raven = vault.sheet("Ворон")
        assert (raven["attributes"]["strength"], raven["money"]) == (4, 20)
        assert vault.sheet("Лиса")["skill_points"] == {"science": 37 - 32}
    assert complaints(bot) == []


@of_later_releases
def test_the_later_campaigns_go_on_in_the_database(restored, database_url, tmp_path):
    with hosted(tmp_path / "home", DATABASE_URL=database_url) as (bot, tables):
        vault = tables["vault"]
        thread = bot.discord.channels[THREAD]
        assert "заговор" in vault.do("log", by=vault.other, at=thread).text
        go_on_in_the_vault(vault)
        go_on_in_game_files(tables["asking"], tables["ready"])
    assert complaints(bot) == []


def test_play_goes_on_from_the_exports(release, url, database_url, tmp_path):
    with hosted(tmp_path / "home", DATABASE_URL=database_url) as (bot, _):
        tables = {name: table_at(bot.discord) for name in channels_of(release)}
        for game, table in tables.items():
            assert not table.do("campaign import", file=upload(release / f"{game}.jsonl.gz")).private
            assert_sheets_are_whole(release, game, table)
        sonne, heresy, duel = map(tables.get, CHANNELS)
        take_the_critical_back(sonne)
        finish_the_exchange(duel)
        assert "In my own words" in heresy.do("crit", location="head", type="energy", value="1").text
        if release in LATER:
            go_on_in_the_vault(tables["vault"])
            go_on_in_game_files(tables["asking"], tables["ready"])
    assert complaints(bot) == []
    assert all(asyncio.run(worded(url, table.channel.id)) for table in tables.values())


@pytest.mark.parametrize(
    "archive", sorted(RELEASES.glob("*/uploaded.jsonl.gz")), ids=lambda it: it.parent.name
)
def test_an_uploaded_game_goes_on_from_its_export(archive, tmp_path):
    with hosted(tmp_path / "home") as (bot, _):
        table = Table(bot.discord, None)
        table.do("campaign import", file=upload(archive))
        assert table.hp("Ida") == 10 + 2 * 1 - 3
        table.do("gm undo")
        assert table.hp("Ida") == 10 + 2 * 1

        fresh = Table(bot.discord, None)
        rules = ("game.yaml", table.do("campaign rules").file)
        assert not fresh.do("campaign create", name="Again", system="own", rules=rules).private
        fresh.add({"name": "Ida"}, {"name": "Wight", "npc": True})
        fresh.do("attack", as_="Wight", target="Ida", faces="hit=19 damage=3")
        assert fresh.hp("Ida") == 10 + 2 * 1 - 3
    assert complaints(bot) == []


def test_exported_sheets_and_game_files_start_new_campaigns(release, tmp_path):
    systems = {"vault": "sonne", "acolytes": "heresy", "asking": "own", "ready": "own"}
    with hosted(tmp_path / "home") as (bot, old):
        for name in channels_of(release):
            table, system, rules = table_at(bot.discord), systems.get(name, name), {}
            if system == "own":
                old[name].do("campaign import", file=upload(release / f"{name}.jsonl.gz"))
                rules = {"rules": ("game.yaml", old[name].do("campaign rules").file)}
            table.do("campaign create", name=name, system=system, language="ru", **rules)
            reply = table.do("sheet import", file=upload(release / f"{name}-sheets.yaml"))
            assert not reply.private, reply.text
            assert_sheets_are_whole(release, name, table)
    assert complaints(bot) == []


@pytest.mark.parametrize(
    "dice", sorted(RELEASES.glob("*/*-dice.jsonl")), ids=lambda file: f"{file.parent.name}-{file.stem}"
)
@pytest.mark.parametrize("ending", [".jsonl.gz", "-dice.jsonl"])
async def test_the_dice_still_verify(rentgen, dice, ending):
    code, text = await rentgen("verify", dice.with_name(dice.name.replace("-dice.jsonl", ending)))
    assert (code, "Every recomputed die matches" in text) == (0, True)
