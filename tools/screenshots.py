"""Takes the pictures in docs/images from the web table, at the width of a phone.

    python -m tools.screenshots [NAME ...]

It drives the `chromium` on PATH, or else Playwright's own (`playwright install chromium`).
"""

import asyncio
import io
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from playwright.async_api import Browser, async_playwright

from bot.play.screen import Screen
from bot.play.session import Session
from bot.play.table import run_local_bot
from bot.play.web.server import serve_page
from rules.registry import SYSTEMS

IMAGES = Path(__file__).parent.parent / "docs" / "images"

# Tall enough that no post is scrolled out of sight.
_WIDTH, _HEIGHT, _SCALE = 390, 3000, 2
_NAMES = {
    "en": {"hero": "Nail", "medic": "Fox", "mummy": "Mummy"},
    "ru": {"hero": "Гвоздь", "medic": "Лиса", "mummy": "Мумия"},
}
_UNWORN = "wear=100,100,100"
_SHOT = "/attack {mummy}-1 as:{hero} aim:head faces:hit=15 power=70 crit=6 crit_bonus=4,5 limb=3,4,2,1,2,3"
_BLOW = "/attack {hero} as:{mummy}-2 faces:hit=3 power=70 crit=6 endurance=9,8,2 limb=5,4,5"
_EXCHANGE = ("seat gm", f"{_SHOT} {_UNWORN}", f"{_BLOW} {_UNWORN}")
_ROUND = (
    *("seat gm", "/map new 10x7", "/map draw wall area:F1-F3", "/map draw cover area:C6 G6"),
    *("/map draw rough area:H5-I6", "/map place {hero} at:D3", "/map place {medic} at:C5"),
    *("/map place {mummy}-1 at:H4", "/map place {mummy}-2 at:E4", "/fight start", "/fight add *"),
    f"/attack {{mummy}}-2 as:{{hero}} faces:hit=41 power=70 {_UNWORN}",
    *("seat {hero}", "/turn", "/fight done", "seat {medic}", "/fight done", "seat gm"),
    *(f"/attack {{hero}} as:{{mummy}}-2 faces:hit=41 power=70 {_UNWORN}", "/fight round", "seat {hero}"),
)
_PLAN = Path(__file__).parent / "screenshot-plan.txt"
_WALK = (
    "/act follow target:{hero} as:{medic}",
    *(f"/act move to:{to} as:{{hero}}" for to in ("G4", "K4", "K7")),
)
_EXPLORING = (
    *("seat gm", f"/map new file:{_PLAN.name} light:6", "/map place {hero}, {medic} at:@"),
    *("/map place {mummy}-1 at:M10", "/map place {mummy}-2 at:C10", *_WALK),
)


@dataclass(frozen=True)
class Scene:
    lines: tuple[str, ...]
    posts: str = "article"  # a selector
    count: int = 1  # of the newest of them


_IN_BOTH_LANGUAGES = {
    "attack": Scene(_EXCHANGE, count=2),
    "panel": Scene((*_ROUND, "/turn")),
    "tracker": Scene(_ROUND, "article:not(.private):has(img)"),
    "sheet": Scene((*_EXCHANGE, "seat {hero}", "/sheet show")),
}
SCENES = {
    **{f"{name}-{language}": scene for name, scene in _IN_BOTH_LANGUAGES.items() for language in _NAMES},
    "odds-en": Scene(("/odds 4d6kh3",)),
    "builder-en": Scene(("/sheet build Raven",)),
    "fog-en": Scene(_EXPLORING, "article:not(.private):has(img)"),
}


async def photograph(browser: Browser, address: str, scene: Scene) -> Image.Image:
    page = await browser.new_page(viewport={"width": _WIDTH, "height": _HEIGHT}, device_scale_factor=_SCALE)
    await page.goto(address)
    await page.wait_for_selector("#posts[data-version]")
    await page.evaluate("Promise.all([...document.images].map(image => image.decode()))")
    posts = (await page.locator(scene.posts).all())[-scene.count :]
    first, last = [await post.bounding_box() for post in (posts[0], posts[-1])]
    picture = await page.screenshot(clip=first | {"height": last["y"] + last["height"] - first["y"]})
    await page.close()
    return Image.open(io.BytesIO(picture))


async def take(names: list[str]) -> None:
    async with run_local_bot() as host, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        session = Session(host, Screen(io.StringIO()))
        session.folder = _PLAN.parent
        for name in names:
            scene, language, path = SCENES[name], name.rpartition("-")[2], IMAGES / f"{name}.png"
            await session.set_up(SYSTEMS["sonne"], language)
            for line in scene.lines:
                await session.run(line.format_map(_NAMES[language]))
            async with serve_page(session) as address:
                picture = await photograph(browser, address, scene)
            picture.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)
            print(f"{path.name}: {path.stat().st_size // 1024} KB")


def main(names: list[str]) -> None:
    if unknown := set(names) - set(SCENES):
        sys.exit(f"Unknown: {', '.join(sorted(unknown))}. The pictures are: {', '.join(SCENES)}.")
    asyncio.run(take(names or list(SCENES)))


if __name__ == "__main__":
    main(sys.argv[1:])
