"""The web table in Chromium, on the screen of a phone.

Playwright scrolls to whatever it is told to tap, so `tap` first asserts that a person could see it.
"""

import json
import re
import shutil
from contextlib import AsyncExitStack
from datetime import datetime, timedelta

import pytest
from PIL import Image
from playwright.async_api import async_playwright, expect

from bot.play.web.server import serve_page
from bot.text.cards import CHECKED, Tone
from rules.registry import SYSTEMS
from tests.support.cast import NAIL

WIDTH, HEIGHT = 390, 700
ATTRIBUTES = ("Strength", "Perception", "Endurance", "Charisma", "Intelligence", "Agility", "Luck")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")
expect.set_options(timeout=60_000)


class Phone:
    def __init__(self, page):
        self.page, self.line = page, page.locator("#line")
        self.posts, self.offers = page.locator("article"), page.locator("#suggestions button")

    async def sees(self, element):
        await expect(element).to_be_in_viewport(ratio=0.99)
        box = await element.bounding_box()
        assert 0 <= box["x"] <= box["x"] + box["width"] <= WIDTH
        assert await element.evaluate("one => one.scrollWidth <= one.clientWidth + 1"), "its text is cut"

    async def tap(self, element):
        await self.sees(element)
        await element.tap()

    async def choose(self, label):
        await self.tap(self.offers.filter(has_text=label).first)

    async def send(self, line):
        await self.line.fill(line)
        await self.tap(self.page.locator("#send"))

    async def is_in(self, channel):
        await expect(self.page.locator("#channel :checked")).to_have_text(channel)

    async def attach(self, path):
        async with self.page.expect_file_chooser() as chooser:
            await self.tap(self.page.locator("#clip"))
        await (await chooser.value).set_files(path)
        await self.sees(self.page.locator("#chosen", has_text=path.name))

    async def reads(self, text):
        """In the newest post, whose end is on the screen."""
        await expect(self.posts.last).to_contain_text(text)
        await self.sees(self.posts.last.locator("> :last-child"))


@pytest.fixture
async def phones(empty_session):
    """Opens the table from a seat: 0 is the GM's."""
    errors = []
    async with async_playwright() as playwright, AsyncExitStack() as stack:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        addresses = []

        async def open_at(seat=""):
            if not addresses:
                addresses.append(await stack.enter_async_context(serve_page(empty_session)))
            page = await browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, has_touch=True)
            page.on("pageerror", lambda error: errors.append(error))
            await page.goto(f"{addresses[0]}?seat={seat}")
            await page.wait_for_selector("#posts[data-version]", state="attached")
            return Phone(page)

        yield open_at
        await browser.close()
    assert not errors


async def test_an_attack_by_taps_alone(empty_session, phones):
    await empty_session.set_up(SYSTEMS["sonne"], "ru")
    phone = await phones()
    await phone.sees(phone.page.locator("#welcome"))
    await phone.tap(phone.page.locator("#slash"))
    await phone.choose("атака")
    for mummy in ("Мумия-1", "Мумия-2"):
        await phone.sees(phone.offers.filter(has_text=mummy).first)
    await phone.choose("Мумия-2")
    for option, value in (("оружие", "Орёл"), ("прицел", "голов")):
        await phone.choose(option)
        await phone.choose(value)
    await expect(phone.line).to_have_value(re.compile("^/атака цель:Мумия-2 оружие:Орёл прицел:"))
    for control in ("#line", "#clear", "#send"):
        await phone.sees(phone.page.locator(control))
    await phone.tap(phone.page.locator("#send"))
    await phone.reads("Гвоздь → Мумия-2")

    await phone.line.fill("/ли")
    await expect(phone.offers).to_have_text([re.compile("^лист")])
    await phone.send("/сказать На стене текст: «Беги»")
    await expect(phone.posts.filter(has_text="На стене текст: «Беги»")).to_have_count(1)


async def test_each_seat_has_its_own_page(session, phones):
    player, gm = await phones(), await phones()
    await gm.page.locator("#seat").select_option(label="GM")
    await gm.page.wait_for_url("**/?seat=0&*")
    await gm.page.wait_for_selector("#posts[data-version]", state="attached")
    await gm.send("/gm damge the-traitor-is-Fox")
    await gm.sees(gm.page.locator("#mistake").filter(has_text="needs one of these"))
    await expect(gm.line).to_have_value("/gm damge the-traitor-is-Fox")

    await gm.send("/odds 20d20kh10")
    await player.send("<b>I jump</b> [[1d1+3]]")
    await expect(gm.page.locator("article img")).not_to_have_js_property("naturalWidth", 0)
    await expect(player.posts.filter(has_text="<b>I jump</b>").first).to_be_visible()
    await session.host.env.advance_time(100)
    await player.send("/roll 1d1+776")
    await gm.reads("777")
    await gm.page.reload()
    await gm.reads("777")
    await expect(gm.page.locator("#seat")).to_have_value("0")
    await player.reads("777")
    assert not re.search("damge|traitor|needs one of|20d20", await player.page.locator("body").inner_text())


async def test_files_and_forms(session, phones, tmp_path):
    (sheet := tmp_path / "raven.json").write_text(json.dumps(NAIL | {"name": "Raven"}))
    phone = await phones()
    await phone.send(f"/sheet import {sheet}")
    await phone.sees(phone.page.locator("#mistake").filter(has_text="To attach a file"))
    await phone.line.fill("/sheet imp")
    await phone.choose("import")
    async with phone.page.expect_file_chooser() as chooser:
        await phone.tap(phone.page.locator("#attach"))
    await (await chooser.value).set_files(sheet)
    await phone.tap(phone.page.locator("#send"))
    await expect(phone.posts.filter(has_text="Raven").first).to_be_visible()

    await phone.send("/sheet export Raven")
    async with phone.page.expect_download() as download:
        await phone.tap(phone.page.locator("a.file"))
    assert "name: Raven" in (await (await download.value).path()).read_text()

    await phone.send("/sheet new")
    await phone.page.locator("dialog textarea").first.fill("Magpie")
    await phone.page.locator("dialog textarea").nth(1).fill("\n".join(f"{name} 5" for name in ATTRIBUTES))
    await phone.page.locator("dialog button.primary").tap()
    await expect(phone.posts.filter(has_text="Magpie").first).to_be_visible()


@pytest.mark.parametrize(
    ("game", "enemy"), [("sonne", "Mummy-2"), ("heresy", "Heretic"), ("duel", "Bruiser")]
)
async def test_a_turn_on_a_map_by_taps_alone(empty_session, play, phones, game, enemy):
    await empty_session.set_up(SYSTEMS[game], "en")
    hero = empty_session.table.seat.name
    await play("seat GM", "/map new 8x6", f"/map place {hero} at:B2", f"/map place {enemy} at:B3")
    # In a duel the slowest declares first.
    faces = {hero: " faces:initiative=1", enemy: " faces:initiative=100"} if game == "duel" else {}
    await play(
        "/fight start order:sides", *(f"/fight add {name}{faces.get(name, '')}" for name in (hero, enemy))
    )
    phone = await phones(1)
    await expect(phone.page.locator("article img").last).not_to_have_js_property("naturalWidth", 0)
    assert (await phone.page.locator("article img").last.bounding_box())["width"] > 0.8 * WIDTH

    await phone.page.get_by_role("button", name="My turn").last.tap()
    await phone.reads(f"→ {enemy}")
    panel = phone.page.locator("article.private").last
    targets = panel.locator(".menu").first
    await phone.tap(targets.locator("summary"))
    await phone.tap(targets.get_by_role("button", name=enemy))
    await expect(phone.page.locator("#busy")).to_be_hidden()
    await expect(targets.locator("summary")).to_contain_text(enemy)
    await phone.tap(panel.get_by_role("button", name="Attack", exact=True))
    await expect(phone.page.locator("article:not(.private)", has_text=f"→ {enemy}").last).to_be_in_viewport()


async def test_an_idle_page_follows_a_tracker_that_moves(session, play, phones):
    await play("seat GM", "/map new 8x6", "/map place Nail at:B2", "/fight start", "/fight add *")
    player, gm = await phones(1), await phones(0)
    for number in range(2, 6):
        await gm.send("/fight round")
        tracker = player.page.locator("article:has(img)", has_text=f"Round {number}")
        await expect(tracker.locator("img")).not_to_have_js_property("naturalWidth", 0)
        await player.sees(tracker.get_by_role("button", name="My turn"))


async def test_a_private_thread_is_made_by_taps_and_seen_by_its_seats_alone(session, phones):
    nail, fox = await phones(1), await phones(2)
    await nail.tap(nail.page.locator("#actions"))
    await nail.choose("private")
    await nail.choose("thread")
    await nail.send(await nail.line.input_value() + "plot")
    await nail.is_in("🔒🧵 plot")
    await nail.sees(nail.page.locator("#note", has_text="GM, Nail"))
    await nail.send("The poison is ready.")
    await nail.reads("poison")
    address = nail.page.url.replace("seat=1", "seat=2")
    await fox.page.goto(address)
    await expect(fox.page.locator("#channel option")).to_have_text(["# game"])
    assert "poison" not in await fox.page.content()

    await nail.send("invite Fox")
    await fox.page.locator("#channel").select_option(label="🔒🧵 plot")
    await fox.reads("poison")
    await nail.send("dismiss Fox")
    await fox.is_in("# game")


async def test_the_tables_own_words_are_done_and_never_posted(session, phones):
    phone, first_bot = await phones(), session.host.bot
    note, mistake = phone.page.locator("#note"), phone.page.locator("#mistake")
    for line, place, text in (
        ("Restart", note, "has restarted"),
        ("/wait 72h", note, "has passed"),
        ("save x", mistake, "only in the terminal"),
        ("game examples/games/lantern.yaml", mistake, "put > before it"),
        ("wait here", mistake, "put > before it"),
    ):
        await phone.send(line)
        await phone.sees(place.filter(has_text=text))
    assert session.host.bot is not first_bot
    await phone.send("> wait here")
    await phone.reads("wait here")
    await phone.send("Wait for me!")
    await phone.reads("Wait for me!")
    await expect(phone.posts.last).to_contain_text(
        f"{datetime.now().astimezone() + timedelta(days=3):%d.%m.%Y}"
    )
    stories = [post.content for post in session.table.channel.history() if not post.author.bot]
    assert stories == ["wait here", "Wait for me!"]

    await phone.send("channel tavern")
    await phone.is_in("# tavern")
    await phone.send("язык ru")
    await phone.is_in("# игра")


async def test_the_result_of_each_action_in_the_panel_is_on_the_screen(session, play, phones):
    await play("/turn")
    phone = await phones(1)
    panel = phone.page.locator("article.private").last
    menu = panel.locator(".menu").last
    for attribute in ATTRIBUTES[:5]:
        # The results push the panel up, so the player scrolls back to it.
        await menu.locator("summary").tap()
        await menu.get_by_role("button", name="Roll a test…").tap()
        await phone.sees(panel.get_by_role("button", name="Back", exact=True))
        await phone.tap(menu.locator("summary"))
        await menu.get_by_role("button", name=attribute).tap()
        await phone.reads(f"Nail · {attribute}")


async def test_a_result_is_not_pushed_off_the_screen_by_the_tracker_after_it(session, play, phones):
    await play("seat GM", "/map new 8x20", "/map place Nail at:B2")
    phone = await phones(0)
    await phone.send("/fight start")
    await expect(phone.posts.last.locator("img")).not_to_have_js_property("naturalWidth", 0)
    await phone.sees(phone.posts.filter(has_text="A fight begins"))


async def test_a_form_with_lists_and_ticks(session, phones, mixed_form):
    phone = await phones()
    await phone.page.get_by_role("button", name="Open").tap()
    form = phone.page.locator("dialog")
    await form.get_by_label("Name").fill("Raven")
    for label in ("Bridge", "Rope", "Lamp", "Hidden"):
        await phone.tap(form.get_by_label(label))
    await form.get_by_label("Home").select_option(label="Town 11")
    await phone.tap(form.locator("button.primary"))
    await phone.reads("Taken.")
    assert mixed_form == ["Raven", "bridge", "rope\nlamp", "11", CHECKED]


async def test_a_picture_is_attached_to_a_post_and_shown(session, phones, tmp_path):
    phone = await phones()
    for width, name in ((40, "a.webp"), (50, "b.jpg")):
        Image.new("RGB", (width, 30), "olive").save(tmp_path / name)
        await phone.attach(tmp_path / name)
        await phone.send("/roll 1d6")
        await phone.sees(phone.page.locator("#mistake", has_text="takes no file"))
        await phone.send("The map.")
        await expect(phone.posts.last.locator("img")).to_have_js_property("naturalWidth", width)


async def test_from_an_empty_channel_to_a_first_attack(empty_session, phones, tmp_path):
    """A newcomer's way, in Russian: nothing is typed but names and numbers, and nothing is refused."""
    await empty_session.set_up(SYSTEMS["sonne"], "ru")
    await empty_session.table.enter("новая")
    gm, player = await phones(0), await phones(1)
    await player.is_in("# новая")
    await expect(gm.posts).to_have_count(0)

    async def press(label):
        await player.tap(player.posts.get_by_role("button", name=label).last)

    async def shot(phone, name):
        await phone.page.screenshot(path=tmp_path / f"{name}.png")

    await shot(gm, "0-empty")
    await gm.line.fill("/камп")
    for label in ("кампания", "создать"):
        await gm.choose(label)
    await expect(gm.line).to_have_value(re.compile("название:$"))
    await gm.line.press_sequentially("Пустошь ")
    await gm.choose("игра")
    await shot(gm, "1-create")
    await gm.choose("Sonne")
    await gm.tap(gm.page.locator("#send"))
    await player.reads("начинается")
    await shot(player, "2-first-post")

    await press("Создать персонажа")
    form = player.page.locator("dialog")
    await form.get_by_label("Имя").fill("Марта")
    await player.tap(form.locator("button.primary"))
    await player.reads("Набор")
    await shot(player, "3-overview")
    for page in ("Характеристики", "Особенности"):
        await press(page)
        await player.reads(f"Марта · {page}")
        await shot(player, f"4-{page}")
    await player.tap(player.posts.last.locator("summary"))
    await shot(player, "5-traits")
    for trait in ("Громила", "Ковбой"):
        await player.posts.last.get_by_label(trait).check()
    await expect(player.posts.last.get_by_label("Камикадзе")).to_be_disabled()
    await player.tap(player.posts.last.locator(".menu button"))
    await player.reads("Выбрано: 2 из 2")
    await press("Готово")
    await gm.reads("Марта")

    await gm.send("/мастер нип имя:Пёс здоровье:14 атака:60 урон:5")
    await player.reads("Пёс")
    await shot(player, "6-monster")
    await press("Мой ход")
    await player.reads("Нож → Пёс")
    await shot(player, "7-panel")
    await press("Атак")
    await expect(gm.posts.filter(has_text="Марта → Пёс")).to_have_count(1)
    await shot(player, "8-attack")
    for phone in (gm, player):
        await expect(phone.page.locator(f".private .embed[style*='{Tone.WAITING.value:06x}']")).to_have_count(
            0
        )
        await expect(phone.page.locator("#mistake")).to_be_empty()
