"""Pictures and heavy work: what is uploaded and when, and how much memory it takes."""

import io
import os
import random
import signal
import sys

import pytest
from PIL import Image

from tests.support.loopback import Table, until
from tests.support.loopback.process import descendants
from tests.support.loopback.stored import wait_for_posts

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def upload(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return f"map.{kind.lower()}", file.getvalue()


def painting():
    noise = Image.frombytes("RGB", (260, 260), random.Random(1).randbytes(3 * 260**2))
    return upload(noise.resize((1600, 1600)), "JPEG")


def trackers(bot, table):
    wait_for_posts(bot)
    return [post for post in table.public() if post.buttons and not post.entry]


@pytest.fixture
def fight(bot, table):
    """A fight over a painted map. Gives its tracker."""
    table.do("map new", size="12x10", picture=painting())
    for who, cell in (("Гвоздь", "A1"), ("Рейдер", "D4")):
        bot.discord.slash(table.gm, table.channel, "map place", {"who": who, "at": cell}).wait()
    table.do("fight start")
    table.do("fight add", who="*")
    [tracker] = trackers(bot, table)
    bot.discord.requests.clear()
    return tracker


@pytest.mark.parametrize("command", ["map show", "fight show", "campaign export"])
def test_no_upload_rides_in_the_first_response(bot, table, fight, command):
    file = table.do(command).file
    [acknowledgement] = [size for _, path, size in bot.discord.requests if path.endswith("/callback")]
    assert acknowledgement < 100 < len(file)


def test_a_painted_map_is_sent_as_webp(table, fight):
    file = table.do("map show", by=table.player).file
    assert Image.open(io.BytesIO(file)).format == "WEBP"
    assert len(file) < 400_000


def test_only_a_changed_picture_is_uploaded_again(bot, table, fight):
    files, text = dict(fight.files), fight.text
    table.do("gm damage", target="Гвоздь", amount=1)
    until(lambda: fight.text != text, "the tracker is edited")
    assert fight.files == files != {}
    assert sum(size for _, _, size in bot.discord.requests) < 10_000
    bot.discord.slash(table.gm, table.channel, "map place", {"who": "Гвоздь", "at": "B2"}).wait()
    until(lambda: fight.files != files, "the picture changes")
    assert len(fight.files) == 1


def test_the_bots_own_deletion_brings_no_tracker_back(bot, table, fight):
    bot.discord.round_trip = 0.16
    table.do("fight round")
    [tracker] = trackers(bot, table)
    assert tracker.id > fight.id
    here = f"/channels/{table.channel.id}/messages"
    writes = [method for method, path, _ in bot.discord.requests if path.startswith(here) and method != "GET"]
    assert writes == ["POST", "DELETE"]


@linux_only
def test_the_largest_pictures_at_once_stay_within_600_megabytes(bot):
    pictures = [
        upload(Image.new("RGBA", (5000, 5000), (9, 9, 9, 200)), "PNG", compress_level=1),
        upload(Image.new("RGB", (5000, 5000), "tan"), "JPEG", progressive=True),
        upload(Image.new("RGB", (3000, 3000), "tan"), "WEBP", method=0),
    ]
    tables = [Table(bot.discord, "sonne", "en") for _ in range(2)]
    replies = [table.send("map new", size="52x52", picture=file) for table in tables for file in pictures]
    sizes = []
    until(lambda: sizes.append(bot.megabytes) or all(reply.answered for reply in replies), "answers", 180)
    assert [reply.text for reply in replies if not reply.messages[0].entry] == []
    assert 150 < max(sizes) < 600


def test_a_webp_picture_past_its_limit_is_refused(table):
    picture = upload(Image.new("RGB", (3100, 3000)), "WEBP", method=0)
    assert "at most 9 megapixels" in table.do("map new", size="5x5", picture=picture).text


@linux_only
def test_a_killed_worker_says_to_try_again(bot, table):
    table.do("odds", dice="2d6")
    table.do("fight start")
    table.do("fight add", who="*")
    reply = table.send("fight simulate")

    def workers():
        return [pid for child in descendants(bot.process.pid) for pid in descendants(child)]

    os.kill(until(workers, "a worker starts")[0], signal.SIGKILL)
    assert "Nothing has changed; try again." in reply.wait().text
