"""A large database: one campaign that was really played, copied row by row."""

import copy
import sqlite3
from contextlib import closing

from benchmarks.load import attack, seated
from tests.support.loopback import Bot, Table

# As many as the bot keeps in memory, so that only the first context to each reads it whole.
ENTRIES, VISITED = 100, 200
_COPIED = ("characters", "wounds", "dice_keys", "journal")


def populate(bot: Bot, campaigns: int) -> list[Table]:
    """Restart the bot on this many campaigns, and return tables spread evenly among them."""
    original = seated(bot, 0)
    while int(attack(original).wait().text.rpartition("#")[2]) < ENTRIES:
        pass
    bot.stop()

    tables = {
        number: copy.copy(original) for number in range(2, campaigns + 1, campaigns // VISITED)[:VISITED]
    }
    for table in tables.values():
        table.channel = bot.discord.channel()
    channels = [(tables[n].channel.id if n in tables else n, n) for n in range(2, campaigns + 1)]
    with closing(sqlite3.connect(bot.home / "bot.db")) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        database.executemany("INSERT INTO channels (channel_id, campaign_id) VALUES (?, ?)", channels)
        _copy(database, "campaigns", "id")
        for name in _COPIED:
            _copy(database, name, "campaign_id")
    bot.start()
    return list(tables.values())


def _copy(database: sqlite3.Connection, table: str, key: str) -> None:
    """A row at a time to every campaign, so that their journals interleave as real ones do."""
    columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
    values = ", ".join("c.campaign_id" if column == key else f't."{column}"' for column in columns)
    database.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table}")
    database.execute(
        f"INSERT INTO {table} SELECT {values} FROM original t CROSS JOIN channels c WHERE c.campaign_id > 1"
    )
    database.execute("DROP TABLE original")
