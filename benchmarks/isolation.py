"""What one table's heaviest commands cost another. Run as `python -m benchmarks.isolation [PART ...]`."""

import io
import json
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image

from benchmarks import load
from benchmarks.long_campaign import ENTRIES, lengthen, play
from benchmarks.story import POSTS, long_history
from tests.support.cast import FOX, NAIL, RAIDER
from tests.support.loopback import Bot, Reply, Table
from tests.support.loopback.messaging import Messaging
from tests.support.own import source

ROUND_TRIP, UPLINK = 0.15, 250_000  # seconds, and bytes a second
ACKNOWLEDGED_WITHIN = 1.0
FIGHTERS, WOUNDS = 1000, 100
Watch = Callable[..., Reply]


def watched(
    bot: Bot, bystander: Table, name: str, send: Callable[[], Reply], until: Callable[[Reply], object] = bool
) -> Reply:
    """Time a command while another table keeps rolling dice and asking small odds, over a home link."""
    bot.discord.round_trip, bot.discord.uplink = ROUND_TRIP, UPLINK
    reply, rolls, odds, resident = send(), [], [], []
    while not rolls or not (reply.done.is_set() and until(reply)):
        if not odds or odds[-1].done.is_set():
            odds.append(bystander.send("odds", by=bystander.other, dice="2d6"))
        rolls.append(bystander.do("roll", dice="1d20"))
        resident.append(bot.megabytes)
        time.sleep(0.02)
    seconds = (reply.answered if until is bool else time.perf_counter()) - reply.sent
    # The tracker and the corrected posts are sent after the reply.
    rolls += [bystander.do("roll", dice="1d20") for _ in range(5)]
    roll, small = (max(asked.wait().answered - asked.sent for asked in replies) for replies in (rolls, odds))
    bot.discord.round_trip = bot.discord.uplink = 0
    # The loopback delays requests, but not the gateway's event.
    acknowledged = ROUND_TRIP / 2 + max(asked.acknowledged - asked.sent for asked in (reply, *rolls, *odds))
    verdict = "meets" if acknowledged <= ACKNOWLEDGED_WITHIN else "MISSES"
    print(
        f"{name:<36}{seconds:6.1f} s{max(resident):5.0f} MB"
        f"   worst /roll {roll:.2f} s, /odds {small:.2f} s, acknowledgement {acknowledged:.2f} s {verdict}"
        f"   {' '.join(reply.text.split())[:50]}",
        flush=True,
    )
    return reply


def journal(bot: Bot, watch: Watch) -> None:
    play(table := Table(bot.discord, "sonne", "en"))
    bot.stop()
    lengthen(bot.home / "bot.db", table.channel.id)
    bot.start()
    table.do("odds", dice="2d6")
    for back in (9_990, 100):
        watch(f"/gm undo, {back:,} entries back", partial(table.send, "gm undo", entry=_attack(table, back)))
    for path in ("verify show", "verify journal"):
        watch(f"/{path}", partial(table.send, path))
    archive = watch(f"/campaign export of {ENTRIES:,}", partial(table.send, "campaign export")).file
    bot.stop()
    bot.start()
    table.do("odds", dice="2d6")
    home = Table(bot.discord, None, "en", guild=2)
    watch("/campaign import", partial(home.send, "campaign import", file=("campaign.jsonl.gz", archive)))
    home.do("campaign erase")
    watch("/campaign erase", partial(home.discord.click, home.gm, *home.button(home.gm, "good")))


def _attack(table: Table, back: int) -> int:
    """The number of a hit about this far back, as the GM's autocomplete offers it."""
    typed = {"entry": str(ENTRIES - back + 20)}
    offered = table.discord.slash(table.gm, table.channel, "gm amend", typed, focused="entry").wait().data
    return next(choice["value"] for choice in offered["choices"] if "A hit" in choice["name"])


def crowd(bot: Bot, watch: Watch) -> None:
    table = Table(bot.discord, "sonne", "en")
    sheets = [
        (RAIDER if n % 2 else NAIL) | {"name": f"{'Рейдер' if n % 2 else 'Боец'}-{n}"}
        for n in range(FIGHTERS)
    ]
    file = ("sheets.json", json.dumps(sheets, ensure_ascii=False).encode())
    watch(f"/sheet import of {FIGHTERS:,}", partial(table.send, "sheet import", file=file))
    table.do("fight start")
    commands = {
        "fight add": {"who": "*"},
        "attack": {"as_": "Боец-*", "target": "Рейдер-*"},
        "fight next": {},
        "turn": {},
        "fight auto": {},
        "gm undo": {},
        "log": {},
        "fight simulate": {},
        "time advance": {"span": "3d"},
        "sheet export": {"character": "*"},
    }
    for path, options in commands.items():
        watch(f"/{path} among them", partial(table.send, path, **options))


def odds(bot: Bot, watch: Watch) -> None:
    table = Table(bot.discord, "sonne", "en")
    wounds = [{"location": "body", "open": 1 + number % 9} for number in range(WOUNDS)]
    table.add(FOX, NAIL | {"fixed": {"max_hp": 900}, "state": {"wounds": wounds}})
    table.add(*(RAIDER | {"name": f"Рейдер-{number}"} for number in range(4)))
    dressing = {"as_": "Лиса", "target": "Гвоздь", "treatment": "dress"}
    watch(f"/odds of dressing {WOUNDS} wounds", partial(table.send, "odds", **dressing))
    table.do("fight start")
    table.do("fight add", who="*")
    watch("/fight simulate", partial(table.send, "fight simulate"))


def pictures(bot: Bot, watch: Watch) -> None:
    table, picture = Table(bot.discord, "sonne", "en"), io.BytesIO()
    Image.effect_noise((1000, 1000), 60).resize((4900, 4900)).save(picture, "JPEG", quality=60)
    table.add(*(RAIDER | {"name": f"Рейдер-{number}"} for number in range(40)))
    watch(
        "/map new, 52×52 on 24 megapixels",
        partial(table.send, "map new", size="52x52", picture=("map.jpg", picture.getvalue())),
    )
    table.do("map place", who="*", at_="Z26")
    watch("/map show", partial(table.send, "map show"))


def game_file(bot: Bot, watch: Watch) -> None:
    steps = ", ".join(f"{{hurt: {number}{'+1' * 148}}}" for number in range(800))
    slow = source(f"[{steps}]").encode()
    table = Table(bot.discord, None, "en")
    create = {"name": "Slow", "system": "own", "rules": ("game.yaml", slow)}
    watch("/campaign create, a slow game file", partial(table.send, "campaign create", **create))
    bot.stop()
    bot.start()
    Table(bot.discord, None).do("odds", dice="2d6")
    watch("its first /roll after a restart", partial(table.send, "roll", dice="1d6"))


def story(bot: Bot, watch: Watch) -> None:
    table = load.seated(bot, 0)
    with patch.object(Messaging, "history", long_history(table, POSTS)):
        watch(
            f"/campaign story of {POSTS:,} posts",
            partial(table.send, "campaign story"),
            until=lambda reply: "История готова" in reply.messages[0].text,
        )


PARTS = {part.__name__: part for part in (journal, crowd, odds, pictures, game_file, story)}

if __name__ == "__main__":
    for chosen in sys.argv[1:] or PARTS:
        with TemporaryDirectory(prefix="rentgen-bench-") as folder, load.serving(Path(folder)) as running:
            neighbour = Table(running.discord, "sonne", guild=1)
            neighbour.do("odds", dice="2d6")
            PARTS[chosen](running, partial(watched, running, neighbour))
