"""Private threads beside an open channel."""

from tests.support.cast import FOX, NAIL
from tests.support.soak.activity import Activity
from tests.support.soak.journal import label_of
from tests.support.soak.leaks import DUMMY, SECRET_NAME


class PrivateThreads(Activity):
    """The GM and one player act in private threads, while the other player looks wherever he can.

    The bot has been let into one thread. It can post in the other only through replies.
    """

    LOOKS = ("log", "sheet list", "turn", "table list", "verify journal")

    def lay(self):
        self.create()
        self.add(NAIL, owner=self.table.player)
        self.add(FOX, owner=self.table.other)
        self.crits = self.add_crit_channel()
        channel = self.table.channel
        self.thread, self.unjoined = (self.discord.private_thread(channel) for _ in range(2))
        self.discord.let_in(self.thread)
        self.closed_channels = [self.thread, self.unjoined]
        self.other_channels += self.closed_channels
        self.table.channel = self.thread
        self.add(*(DUMMY | {"name": f"{SECRET_NAME}-{number}"} for number in (1, 2)))
        self.prepare("table add", name=SECRET_NAME, rows=f"{SECRET_NAME} слева; {SECRET_NAME} справа")
        self.table.channel = channel

    def act(self):
        """Make a command, whose intent is the channel of its post and the wound that it deals."""
        table, thread, amount = self.table, self.thread, self.random.randint(1, 9)
        wound = {"target": f"{SECRET_NAME}-1", "amount": amount}
        match self.random.randrange(9):
            case 0 | 1:
                return table.send("gm damage", at=thread, **wound), (thread, amount)
            case 2:
                return table.send("gm damage", **wound), (None, amount)
            case 3:
                return table.send("crit", at=thread, location="body", target=f"{SECRET_NAME}-2"), (thread, 0)
            case 4:
                return table.send("table roll", at=thread, name=SECRET_NAME), (thread, 0)
            case 5 | 6:
                where = self.random.choice(self.closed_channels)
                return table.send("roll", by=table.other, at=where, dice=f"d20 # {SECRET_NAME}"), (where, 0)
            case 7:
                return table.send("roll", by=table.player, dice="d20"), (table.channel, 0)
        return table.send(self.random.choice(self.LOOKS), by=table.player), None

    def settle(self):
        table = self.table
        replies = [table.send(path, by=table.player) for path in (*self.LOOKS, "campaign story")]
        for path, option in (("attack", "target"), ("table roll", "name")):
            replies.append(self.discord.slash(table.player, table.channel, path, {option: ""}, option))
        for reply in replies:
            self.track(reply).wait()

    def check(self, stored, audit):
        def made_in(channel):
            return {label for label, (where, _) in stored.items() if where is channel}

        secret = {row.label for row in self.rows if row.secret}
        audit.expect("open entries", stored.keys() - secret, made_in(self.table.channel))
        audit.expect("not posted in the thread", made_in(self.thread) - self._labels(self.thread), set())
        audit.expect(
            "posted in the wrong thread", self._labels(self.unjoined) - made_in(self.unjoined), set()
        )
        audit.expect("secret entries in the open channel", secret & self._labels(self.table.channel), set())
        audit.expect("copies in the crit channel", self._labels(self.crits), set())
        wounds = self.table.sheet(f"{SECRET_NAME}-1").get("state", {}).get("wounds", [])
        audit.expect("wounds", [wound["open"] for wound in wounds], [it for _, it in stored.values() if it])

    def _labels(self, channel):
        return set(map(label_of, self.posts(channel))) - {""}
