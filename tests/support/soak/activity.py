"""One kind of play in a campaign of its own, and what must hold of every campaign after faults."""

from collections import Counter

from tests.support.loopback import Table
from tests.support.soak.journal import label_of, origins_of, read_rows
from tests.support.soak.leaks import leaks


class Activity:
    """A subclass lays its table, makes commands with known traces in `act`, and looks for them in `check`.

    `act` returns a reply and the command's intent. `check` gets the intents of the stored commands, in
    order, by their entries' labels.
    """

    def __init__(self, discord, random):
        self.discord, self.random = discord, random
        self.table = Table(discord, None, guild=random.randrange(len(discord.guilds)))
        self.name = f"c{self.table.channel.id}"
        self.other_channels = []  # that the campaign posts in
        self.closed_channels = []  # those of them that the player may not view
        self.sent = []  # each reply, with its intent
        self.rows = []  # as of the last audit
        self.audited = set()  # origins of the commands that an audit has found stored
        self.lost = set()  # ids of the posts whose entries a restore has lost
        self._leaks = set()
        self.lay()

    def create(self, system="sonne", **options):
        self.prepare("campaign create", name=self.name, system=system, language="ru", **options)

    def command(self, path, **options):
        """Send the GM's command, with options named as Discord has them."""
        return self.discord.slash(self.table.gm, self.table.channel, path, options)

    def prepare(self, path, **options):
        reply = self.table.do(path, **options)
        assert any(map(label_of, reply.messages)), f"/{path}: {reply.text}"
        return reply

    def add(self, *sheets, owner=None):
        reply = self.table.add(*sheets, owner=owner)
        assert any(map(label_of, reply.messages)), reply.text

    def add_crit_channel(self):
        channel = self.discord.channel(self.discord.guilds.index(self.table.channel.guild_id))
        self.prepare("campaign set", option="crit_channel", value=f"<#{channel.id}>")
        self.other_channels.append(channel)
        return channel

    def track(self, reply, intent=None):
        self.sent.append((reply, intent))
        return reply

    def step(self):
        return self.track(*self.act())

    def settle(self):
        """Finish what is still open, before an audit."""

    def posts(self, channel=None):
        return [post for post in self.table.public(channel) if post.id not in self.lost]

    def posted(self, stored):
        """Return the labels of the entries that have a post of their own in the first channel."""
        return [row.label for row in self.rows if not row.secret]

    def watch(self):
        """Note any secret that the player can see now, since a later edit may remove it."""
        player = self.table.player
        viewed = {self.table.channel.id, player.id, *(channel.id for channel in self.other_channels)}
        viewed -= {channel.id for channel in self.closed_channels}
        messages = list(self.discord.messages.values())
        seen = [one for one in messages if one.channel_id in viewed and one.viewer in (None, player.id)]
        self._leaks |= leaks(seen, [reply for reply, _ in self.sent if reply.user is player])

    def stored_commands(self):
        """Return the row, the reply and the intent of each command that has an entry, in stored order."""
        sent = {origin: (reply, intent) for reply, intent in self.sent for origin in origins_of(reply)}
        return [(row, *sent[row.origin]) for row in self.rows if row.origin in sent]

    def examine(self, host, audit):
        self.rows = read_rows(host, self.name)
        commands = self.stored_commands()
        self.audited |= {row.origin for row, _, _ in commands}
        stored = {row.label: intent for row, _, intent in commands}
        audit.expect("numbers", [row.position for row in self.rows], [*range(1, len(self.rows) + 1)])
        self._examine_posts(stored, audit)
        pressed = {
            int(reply.payload["message"]["id"]) for _, reply, _ in commands if "message" in reply.payload
        }
        audit.expect("lost posts whose buttons worked", pressed & self.lost, set())
        self.check(stored, audit)
        self.watch()
        audit.expect("leaks", self._leaks, set())

    def _examine_posts(self, stored, audit):
        origins, labels = {row.origin for row in self.rows}, {row.label for row in self.rows}
        unstored = [
            reply.text
            for reply, _ in self.sent
            if any(post.viewer is None and label_of(post) for post in reply.messages)
            and origins.isdisjoint(origins_of(reply))
        ]
        audit.expect("answered and not stored", unstored, [])
        for channel in (self.table.channel, *self.other_channels):
            posts = Counter(filter(None, map(label_of, self.posts(channel))))
            audit.expect("posted twice", [label for label, count in posts.items() if count > 1], [])
            audit.expect("posted and not stored", posts.keys() - labels, set())
        audit.expect("not posted", set(self.posted(stored)) - set(map(label_of, self.posts())), set())

    def go_back_to(self, rows):
        """Forget the commands and the posts that a restore to these rows has lost."""
        origins, labels = {row.origin for row in rows}, {"", *(row.label for row in rows)}
        self.rows = rows
        self.sent = [(reply, it) for reply, it in self.sent if not origins.isdisjoint(origins_of(reply))]
        for channel in (self.table.channel, *self.other_channels):
            self.lost |= {post.id for post in self.posts(channel) if label_of(post) not in labels}
