"""One kind of play in a campaign of its own, and what must hold of every campaign after faults."""

import re
from collections import Counter
from dataclasses import dataclass, field
from types import SimpleNamespace

import sqlalchemy as sa

from bot.storage.model.audiences import Numbering, SecretRun
from bot.storage.schema import campaigns, journal, parts
from tests.support.loopback import Table

# No player may ever be shown these: an NPC's health, and a hidden character's name.
SECRET_HEALTH, SECRET_NAME = 8_765, "Засада"
_SECRETS = re.compile(rf"\b{SECRET_HEALTH}\b|{SECRET_NAME}")
DUMMY = {"name": "Чучело", "npc": True, "fixed": {"max_hp": SECRET_HEALTH}}


@dataclass
class Audit:
    counts: Counter = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def expect(self, what, found, wanted):
        if found != wanted:
            self.faults.append(f"{what}: {found}, not {wanted}")


class Activity:
    """A subclass lays its table, makes commands with known traces in `act`, and looks for them in `check`."""

    def __init__(self, discord, random):
        self.discord, self.random = discord, random
        self.table = Table(discord, None, guild=random.randrange(len(discord.guilds)))
        self.sent = []  # each reply, with what its command was to do
        self.lay()

    def create(self, system="sonne", **options):
        self.prepare(
            "campaign create", name=f"c{self.table.channel.id}", system=system, language="ru", **options
        )

    def command(self, path, **options):
        """The GM's, with options named as Discord has them."""
        return self.discord.slash(self.table.gm, self.table.channel, path, options)

    def prepare(self, path, **options):
        reply = self.table.do(path, **options)
        assert any(message.entry for message in reply.messages), f"/{path}: {reply.text}"
        return reply

    def step(self):
        self.sent.append(self.act())
        return self.sent[-1][0]

    def examine(self, host, audit):
        name, table = type(self).__name__, self.table
        here = campaigns.c.name == f"c{table.channel.id}"
        columns = sa.select(journal.c.origin, journal.c.number, journal.c.kind)
        rows = host.execute(columns.join(campaigns).where(here).order_by(journal.c.number))
        audit.expect(
            f"{name}: the journal's numbers", [row.number for row in rows], [*range(1, len(rows) + 1)]
        )
        # From here on an entry has the number that its post shows. Secret ones have no post.
        runs = sa.select(parts.c.number, parts.c.document).where(parts.c.part == "secret-entries")
        found = host.execute(runs.join(campaigns).where(here))
        numbering = Numbering({number: SecretRun(**document) for number, document in found})
        self.rows = [
            SimpleNamespace(origin=row.origin, number=numbering.open_count(row.number), kind=row.kind)
            for row in rows
            if not numbering.is_secret(row.number)
        ]
        entries = {row.origin: row.number for row in self.rows}
        stored = {entries[key]: it for reply, it in self.sent if (key := reply.payload["id"]) in entries}
        answered = {post.entry for reply, _ in self.sent for post in reply.messages if post.viewer is None}
        numbers, posts = list(range(1, len(self.rows) + 1)), Counter(post.entry for post in table.public())
        audit.counts.update({"commands sent": len(self.sent), f"entries: {name}": len(numbers)})
        audit.expect(f"{name}: one entry for each origin", sorted(entries.values()), numbers)
        audit.expect(f"{name}: answered and not stored", answered - {0, *numbers}, set())
        audit.expect(f"{name}: posted twice", [entry for entry in numbers if posts[entry] > 1], [])
        audit.expect(f"{name}: not posted", [entry for entry in self.posted(stored) if not posts[entry]], [])
        seen = {message.text for message in self.discord.seen_by(table.player, table.channel)}
        audit.expect(f"{name}: leaks", [text for text in seen if _SECRETS.search(text)], [])
        self.check(dict(sorted(stored.items())), audit)

    def posted(self, stored):
        """The entries that have a post of their own."""
        return [row.number for row in self.rows]
