"""The campaigns that every release has played: one of each built-in game, and one of a GM's file."""

import io
from pathlib import Path

from PIL import Image

from tests.support.cast import ANSELM, BRUNO, CASSIA, CRITICAL, FOX, HERETIC, NAIL, RAIDER
from tests.support.loopback import Table, until
from tools.release_fixtures.recording import post


def roll_and_reveal(table: Table, skill: str) -> None:
    """What every game has. The dice are the campaign's own, so that there is something to verify."""
    post(table, "roll", by=table.player, dice="4d6kh3 + 1d100 # наудачу")
    post(table, "roll", by=table.player, dice="2d10", secret="private")
    post(table, "roll", by=table.player, dice=skill)
    post(table, "gm amend", modifier=10)
    post(table, "time advance", span="2h")
    post(table, "gm undo")
    post(table, "verify reveal")
    post(table, "roll", dice="1d20", secret="blind")


def furnish(table: Table) -> None:
    """One of each part that a campaign keeps beside its characters."""
    Image.new("RGB", (80, 60), "tan").save(picture := io.BytesIO(), "PNG")
    table.do("map new", size="8x6", picture=("map.png", picture.getvalue()))
    table.do("map draw", kind="wall", area="D1-D2")
    table.do("map place", who="Гвоздь, Рейдер", at_="B4")
    post(table, "table add", name="Находки", rows="гайка; [[1d1]] патрон")
    post(table, "gm award", who="Лиса", money=25, item="Верёвка", count=2)
    post(table, "bag drop", by=table.other, item="Верёвка", count=1)
    post(table, "gm condition", target="Лиса", name="Похмелье", effect="проверки -10")
    table.do("gm spawn", template="Рейдер", hidden=True)
    table.do("turn", by=table.player)


def play_sonne(table: Table) -> None:
    post(table, "campaign create", name="Пустошь", system="sonne", language="ru")
    post(table, "campaign set", option="quiet_hours", value="23-8")
    table.add(NAIL, owner=table.player)
    table.add(FOX, owner=table.other)
    table.add(RAIDER)
    table.do("macro save", by=table.player, name="Удар", dice="2d1+40")
    roll_and_reveal(table, "Выживание")
    post(table, "gm spawn", template="Рейдер", count=2)
    post(table, "sheet archive", character="Рейдер-2")
    post(table, "gm radiation", target="Лиса", amount=300)
    post(table, "gm damage", target="Лиса", amount=4, location="left_arm")
    post(table, "heal", by=table.other, target="Лиса", treatment="dress")
    furnish(table)
    post(table, "fight start")
    post(table, "fight add", who="*")
    post(table, "attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)


def play_heresy(table: Table) -> None:
    post(table, "campaign create", name="Hive", system="heresy", language="en")
    post(table, "campaign texts", file=("rows.yaml", b"energy:\n  head:\n    1: In my own words\n"))
    table.add(CASSIA | {"defence": "ask"}, owner=table.player)
    table.add(HERETIC)
    roll_and_reveal(table, "dodge")
    post(table, "gm damage", target="Кассия", amount=2)
    post(table, "crit", location="body", type="impact", value="1", target="Еретик")
    post(table, "fight start")
    post(table, "fight add", who="*")
    post(table, "attack", as_="Еретик", target="Кассия", faces="hit=34 reaction=53 damage=2")


def play_duel(table: Table) -> None:
    post(table, "campaign create", name="Застава", system="duel", language="ru")
    table.add(ANSELM, owner=table.player)
    table.add(BRUNO)
    roll_and_reveal(table, "Медицина")
    post(table, "gm damage", target="Ансельм", amount=2)
    post(table, "fight start")
    post(table, "fight add", who="Ансельм", faces="initiative=70")
    post(table, "fight add", who="Бруно", faces="initiative=20")
    post(table, "attack", as_="Бруно", target="Ансельм", faces="hit=50 damage=4 soak=90")


def play_uploaded(table: Table) -> None:
    rules = ("lantern.yaml", Path("examples/games/lantern.yaml").read_bytes())
    post(table, "campaign create", name="Barrow", system="own", language="en", rules=rules)
    table.add({"name": "Ida"}, {"name": "Wight", "npc": True})
    post(table, "attack", as_="Wight", target="Ida", faces="hit=19 damage=3")


def leave_a_post_unsent(table: Table) -> None:
    outage = table.discord.trouble(f"POST /channels/{table.channel.id}/messages", 401, times=float("inf"))
    table.discord.say(table.player, table.channel, "Гвоздь лезет на стену [[2к1+70]]")
    until(lambda: outage.met, "the bot tries to answer the post")
