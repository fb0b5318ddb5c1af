"""Takes the pictures in docs/images from the web table, at the width of a phone.

    pip install playwright
    python -m tools.screenshots [NAME ...]

Playwright is deliberately not a development dependency, since nothing else needs it. It drives the
`chromium` on PATH, or else its own (`playwright install chromium`).
"""

import io
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

IMAGES = Path(__file__).parent.parent / "docs" / "images"

# Tall enough that no message is scrolled out of sight.
_WIDTH, _HEIGHT, _SCALE = 390, 3000, 2
_MARGIN = 8
_NAMES = {
    "en": {"hero": "Nail", "medic": "Fox", "mummy": "Mummy"},
    "ru": {"hero": "Гвоздь", "medic": "Лиса", "mummy": "Мумия"},
}
_UNWORN = "wear=100,100,100"
_SHOT = "/attack {mummy}-1 as:{hero} aim:head faces:hit=15 power=70 crit=6 crit_bonus=4,5 limb=3,4,2,1,2,3"
_BLOW = "/attack {hero} as:{mummy}-1 faces:hit=3 power=70 crit=6 endurance=9,8,2 limb=5,4,5"
_EXCHANGE = ("seat gm", f"{_SHOT} {_UNWORN}", f"{_BLOW} {_UNWORN}")


@dataclass(frozen=True)
class Scene:
    lines: tuple[str, ...]
    messages: slice  # which of the channel's messages are in the picture


_ATTACK = Scene(_EXCHANGE, slice(-2, None))
_TRACKER = Scene(
    (*_EXCHANGE, "/fight start", "/fight add *", "/fight done as:{medic}", "seat {hero}", "/fight show"),
    slice(-1, None),
)
_SHEET = Scene((*_EXCHANGE, "seat {hero}", "/sheet show"), slice(-1, None))
_ODDS = Scene(("/odds 4d6kh3",), slice(-1, None))

SCENES = {
    "attack-en": _ATTACK,
    "attack-ru": _ATTACK,
    "tracker-en": _TRACKER,
    "tracker-ru": _TRACKER,
    "sheet-en": _SHEET,
    "odds-en": _ODDS,
}


@contextmanager
def web_table(scene: Scene, language: str) -> Iterator[str]:
    """Plays the scene with the real program, and gives the address of its table."""
    with TemporaryDirectory() as folder:
        script = Path(folder) / "scene.txt"
        script.write_text("\n".join(scene.lines).format_map(_NAMES[language]), encoding="utf-8")
        program = Path(sys.executable).with_name("rentgen")
        with subprocess.Popen(
            [program, "play", script, "--web", "--language", language],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"BROWSER": "true"},  # or each scene would open a window
        ) as process:
            try:
                found = (re.search(r"http://127\.0\.0\.1\S+", line) for line in process.stdout or ())
                if not (address := next(filter(None, found), None)):
                    sys.exit("The table did not open.")
                yield address[0]
            finally:
                process.terminate()


def photograph(browser: Browser, address: str, messages: slice) -> Image.Image:
    with browser.new_page(viewport={"width": _WIDTH, "height": _HEIGHT}, device_scale_factor=_SCALE) as page:
        page.goto(address)
        page.wait_for_function("() => window.simcordPreview?.ready")
        boxes = [
            box for one in page.locator(".channel-message").all()[messages] if (box := one.bounding_box())
        ]
        top, bottom = boxes[0]["y"] - _MARGIN, boxes[-1]["y"] + boxes[-1]["height"] + _MARGIN
        picture = page.screenshot(clip={"x": 0, "y": top, "width": _WIDTH, "height": bottom - top})
    return Image.open(io.BytesIO(picture))


def main(names: list[str]) -> None:
    if unknown := set(names) - set(SCENES):
        sys.exit(f"Unknown: {', '.join(sorted(unknown))}. The pictures are: {', '.join(SCENES)}.")
    IMAGES.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in names or SCENES:
            scene, path = SCENES[name], IMAGES / f"{name}.png"
            with web_table(scene, language=name.rpartition("-")[2]) as address:
                picture = photograph(browser, address, scene.messages)
            picture.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)
            print(f"{path.name}: {path.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main(sys.argv[1:])
