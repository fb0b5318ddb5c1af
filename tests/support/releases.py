"""Where each release's fixtures lie, and the server that they were played on. These ids never change."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.support.loopback import Bot, Channel, Discord, Table, User

RELEASES = Path(__file__).parents[1] / "storage" / "releases"
GUILD = 1_300_000_000_000_000_000
CHANNELS = {"sonne": GUILD + 1, "heresy": GUILD + 2, "duel": GUILD + 3}
_SEATS = {"gm": GUILD + 11, "player": GUILD + 12, "other": GUILD + 13}


@contextmanager
def hosted(home: Path, **settings: str) -> Iterator[tuple[Bot, dict[str, Table]]]:
    """The running bot, and a table for each game. The tables have no campaigns but the database's."""
    discord = Discord(guilds=1)
    discord.guilds = [GUILD]
    tables = {game: _table(discord, channel) for game, channel in CHANNELS.items()}
    bot = Bot(discord, home, **settings).start()
    try:
        yield bot, tables
    finally:
        bot.stop()
        discord.close()


def _table(discord: Discord, channel: int) -> Table:
    table = Table(discord, None)
    table.channel = discord.channels[channel] = Channel(GUILD, id=channel)
    table.gm, table.player, table.other = (User(name, id=user) for name, user in _SEATS.items())
    return table
