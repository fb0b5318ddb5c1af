"""Play one player through twin campaigns, to compare all that they get from each."""

import re
from itertools import zip_longest
from random import Random

from rules.core import keyed_dice
from tests.support.cast import ANSELM, BRUNO, CASSIA, HERETIC, NAIL, RAIDER
from tests.support.commands import INTEGER, TEXT, controls
from tests.support.table import text_of

LURKER = "Засадник"
CASTS = {"sonne": (NAIL, RAIDER), "heresy": (CASSIA, HERETIC), "duel": (ANSELM, BRUNO)}
NAMING = ("target", "who", "character", "as", "against", "to")


def shown(message):
    """Only keys, people, channels and links differ between any two tables."""
    labels = (getattr(item, "label", None) or [it.label for it in item.options] for item in controls(message))
    sizes = (file.size for file in message.attachments)
    text = " ".join(map(str, [message.author.name, text_of(message), *sizes, *labels]))
    return re.sub(r"[0-9a-f]{64}|<[@#]\d+>|\(https://\S+\)", "·", text)


class Screen:
    """The channel as the player sees it. It follows events, since the history is slow to read."""

    def __init__(self, table):
        self.table, self._messages = table, {}
        for message in self.history():
            self._put(message)
        for listener in (self.on_message, self.on_raw_message_edit, self.on_raw_message_delete):
            table.world.bot.add_listener(listener)

    def history(self):
        return self.table.channel.history(viewer=self.table.player)

    @property
    def texts(self):
        return [text for _, (_, text) in sorted(self._messages.items())]

    @property
    def controls(self):
        return [(post, item) for _, (post, _) in sorted(self._messages.items()) for item in controls(post)]

    def take(self, result):
        """Add the replies to the player, of which Discord sends no event."""
        for reply in filter(None, (result.response, *result.followups)):
            self._put(reply.message)

    async def on_message(self, message):
        if not message.flags.ephemeral:
            self._put(message)

    async def on_raw_message_edit(self, event):
        await self.on_message(event.message)

    async def on_raw_message_delete(self, event):
        self._messages.pop(event.message_id, None)

    def _put(self, message):
        if message.channel.id == self.table.channel.id:
            self._messages[message.id] = message, shown(message)


def roll_alike(monkeypatch):
    """A die depends on who throws it and why, but not on the table."""
    monkeypatch.setattr(
        keyed_dice, "draw", lambda _key, slot, sides: Random(repr(slot[1:5])).randrange(sides)
    )


async def typed(rng, tables, names, path, options):
    """Options as a player might fill them. Both tables must offer the same."""
    filled = {}
    for option in options:
        name = option["name"]
        if option.get("autocomplete"):
            first, second = [await one.suggest(path, name, by=one.player, **filled) for one in tables]
            assert first == second
        if not (option.get("required") or (name in NAMING and rng.random() < 0.4)):
            continue
        if name in NAMING:
            filled[f"{name}_"] = rng.choice(names)
        elif option.get("choices"):
            filled[f"{name}_"] = rng.choice(option["choices"])["value"]
        elif option["type"] == TEXT:
            filled[f"{name}_"] = rng.choice((option.get("autocomplete") and first) or ["1d6", LURKER])
        elif option["type"] == INTEGER:
            filled[f"{name}_"] = 1
        else:
            return None
    return filled


async def press_something(rng, screens):
    offered = [screen.controls for screen in screens]
    if not offered[0]:
        return
    place, pick = rng.randrange(max(0, len(offered[0]) - 8), len(offered[0])), rng.random()
    for screen, (post, item) in zip(screens, (one[place] for one in offered), strict=True):
        player = screen.table.player
        if options := getattr(item, "options", None):
            value = options[int(pick * len(options))].value
            screen.take(await player.select(post, [value], custom_id=item.custom_id))
        else:
            screen.take(await player.click(post, custom_id=item.custom_id))


def first_difference(screens):
    pairs = zip_longest(*(screen.texts for screen in screens))
    return next((pair for pair in pairs if pair[0] != pair[1]), None)


async def play_alike(rng, tables, names, commands, between):
    """Give each command as the player in both campaigns, press something, and run `between`."""
    rng.shuffle(commands)
    screens = [Screen(table) for table in tables]
    for path, options in commands:
        if (filled := await typed(rng, tables, names, path, options)) is not None:
            for screen in screens:
                screen.take((await screen.table.do(path, by=screen.table.player, **filled)).result)
        assert first_difference(screens) is None, (path, filled, first_difference(screens))
        await press_something(rng, screens)
        await between()
    assert first_difference(screens) is None
    for screen in screens:
        assert screen.texts == [shown(message) for message in screen.history()]
