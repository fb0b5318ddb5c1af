"""Where each release's fixtures lie, and the server that they were played on. These ids never change."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import zip_longest
from math import inf
from pathlib import Path

from tests.support.loopback import Bot, Channel, Discord, Message, Reply, Table, User
from tests.support.loopback.limits import walk

RELEASES = Path(__file__).parents[1] / "storage" / "releases"
GUILD = 1_300_000_000_000_000_000
CHANNELS = {"sonne": GUILD + 1, "heresy": GUILD + 2, "duel": GUILD + 3}
# Since 0.3.0. The thread is a private one of the vault's channel.
LATER_CHANNELS = {"vault": GUILD + 4, "acolytes": GUILD + 5, "asking": GUILD + 6, "ready": GUILD + 7}
THREAD = GUILD + 8
_SEATS = {"gm": GUILD + 11, "player": GUILD + 12, "other": GUILD + 13}
_FORM_SUBMIT, _LABEL = 5, 18


@dataclass(frozen=True)
class Press:
    """A press of a posted button, or a pick of a menu's `value`."""

    channel: int
    seat: str
    route: str
    value: str | None = None
    private: bool = False  # the message was shown to this seat alone

    def send(self, discord: Discord) -> Reply:
        user = User(self.seat, id=_SEATS[self.seat])
        message = Message(self.channel, {}, {}, user.id if self.private else None)
        discord.messages[message.id] = message
        if self.value is None:
            return discord.click(user, message, self.route).wait()
        return discord.select(user, message, self.route, self.value).wait()


class _Server(Discord):
    def __init__(self) -> None:
        super().__init__(guilds=1)
        self.guilds, self.deadline = [GUILD], inf

    def submit(self, opened: Reply, *values: str) -> Reply:
        """Send a form, with its first boxes filled."""
        boxes = [part for part in walk(opened.data["components"]) if "custom_id" in part]
        filled = zip_longest(boxes, values, fillvalue="")
        rows = [{"type": _LABEL, "component": box | {"value": value}} for box, value in filled]
        data = {"custom_id": opened.data["custom_id"], "components": rows}
        return self._interact(opened.user, opened.channel, _FORM_SUBMIT, data).wait()


@contextmanager
def hosted(home: Path, **settings: str) -> Iterator[tuple[Bot, dict[str, Table]]]:
    """The running bot, and a table for each campaign. The tables have no campaigns but the database's."""
    discord = _Server()
    tables = {name: table_at(discord, channel) for name, channel in (CHANNELS | LATER_CHANNELS).items()}
    vault = tables["vault"].channel
    discord.channels[THREAD] = Channel(GUILD, vault, id=THREAD, private=True, joined=True)
    bot = Bot(discord, home, **settings).start()
    try:
        yield bot, tables
    finally:
        bot.stop()
        discord.close()


def table_at(discord: Discord, channel: int | None = None) -> Table:
    """Seat the fixtures' people in that channel, or in a new one."""
    table = Table(discord, None)
    if channel:
        table.channel = discord.channels[channel] = Channel(GUILD, id=channel)
    table.gm, table.player, table.other = (User(name, id=user) for name, user in _SEATS.items())
    return table
