"""Attacks, wounds, the panel and the tracker."""

import re
from collections import Counter

from tests.support.cast import CRITICAL, NAIL, RAIDER
from tests.support.loopback.models import VIEW_CHANNEL
from tests.support.soak.activity import Activity
from tests.support.soak.journal import label_of
from tests.support.soak.leaks import DUMMY, SECRET_NAME

_NO_ROOM = "кончилось место на диске"


class Wounds(Activity):
    """Damage to a whole group, or else a critical on a victim of its own, copied to the crit channel."""

    VICTIMS = 30
    # Health, damage to the body and whether he bleeds, before and after the raider's critical.
    UNHURT, CLUBBED = (55, 0, False), (42, 14, True)

    def lay(self):
        self.create()
        self.crits = self.add_crit_channel()
        self.victims = [f"Гвоздь-{number}" for number in range(self.VICTIMS)]
        dummies = (DUMMY | {"name": f"Чучело-{number}"} for number in range(3))
        self.add(RAIDER, *dummies, *(NAIL | {"name": name} for name in self.victims))

    def act(self):
        if self.victims and self.random.random() < 1 / 2:
            victim = self.victims.pop()
            return self.table.send("attack", as_="Рейдер", target=victim, faces=CRITICAL), victim
        amount = self.random.randint(1, 9)
        return self.table.send("gm damage", target="Чучело-*", amount=amount), amount

    def check(self, stored, audit):
        criticals = [entry for entry, done in stored.items() if isinstance(done, str)]
        audit.expect("crit posts", sorted(map(label_of, self.posts(self.crits))), sorted(criticals))
        wounds = [done for done in stored.values() if isinstance(done, int)]
        for sheet in self.table.sheet("*"):
            name, state = sheet["name"], sheet.get("state", {})
            if name.startswith("Чучело"):
                audit.expect(name, [wound["open"] for wound in state.get("wounds", [])], wounds)
            elif name.startswith("Гвоздь"):
                bleeds = any(condition["id"] == "bleeding" for condition in state.get("conditions", []))
                found = (sheet["derived"]["hp"], state.get("limbs", {}).get("body", 0), bleeds)
                audit.expect(name, found, self.CLUBBED if name in stored.values() else self.UNHURT)


class Presses(Activity):
    """The player opens the panel and presses Attack, often twice on one drawing or on one long redrawn."""

    def lay(self):
        self.create()
        self.add(NAIL | {"weapons": []}, owner=self.table.player)
        self.add(DUMMY)
        self.drawings = {}

    def act(self):
        for panel in self.discord.seen_by(self.table.player, self.table.channel):
            if route := panel.buttons.get("Атаковать"):
                self.drawings.setdefault((panel.id, route), panel)
        if not self.drawings or self.random.random() < 1 / 8:
            return self.table.send("turn", by=self.table.player), None
        drawing = self.random.choice(list(self.drawings)[-2:])
        return self.discord.click(self.table.player, self.drawings[drawing], drawing[1]), drawing

    def check(self, stored, audit):
        attacks = Counter(int(row.origin.partition("/")[0]) for row in self.rows if row.kind == "attack")
        pressed = Counter(panel for panel, _ in {drawing for _, drawing in self.sent if drawing})
        audit.expect("attacks beyond the drawings pressed, by panel", attacks - pressed, Counter())


class Moves(Activity):
    """A fight on a map with an ambush. Each new round moves the tracker, and each step redraws it."""

    def lay(self):
        self.create()
        self.add(NAIL, owner=self.table.player)
        self.add(DUMMY)
        self.add(DUMMY | {"name": SECRET_NAME, "hidden": True})
        self.prepare("map new", size="8x6")
        for who, cell in (("Гвоздь", "A1"), ("Чучело", "H6"), (SECRET_NAME, "G6")):
            self.command("map place", who=who, at=cell).wait()
        self.prepare("fight start")
        self.prepare("fight add", who="*")

    def act(self):
        if self.random.random() < 1 / 3:
            return self.table.send("fight next"), None
        cell = f"{self.random.choice('ABCDEFGH')}{self.random.randint(1, 5)}"
        return self.command("map place", who="Гвоздь", at=cell), cell

    def posted(self, stored):
        return [entry for entry, cell in stored.items() if cell]

    def check(self, stored, audit):
        *_, cell = "A1", *filter(None, stored.values())
        legend = self.table.do("map show", by=self.table.player).text.replace("*", "")
        audit.expect("the token", re.findall(r"Гвоздь · ([A-H]\d)", legend)[:1], [cell])
        trackers = [post for post in self.table.public() if post.buttons and not post.entry]
        audit.expect("trackers, by their pictures", [len(post.files) for post in trackers], [1])


class ClosedChannel(Activity):
    """Attacks, the last from the panel, in a channel that the bot cannot see."""

    def lay(self):
        self.discord.deny(self.table.channel, VIEW_CHANNEL)
        self.create()
        self.add(NAIL | {"weapons": []}, owner=self.table.player)
        self.add(DUMMY)

    def act(self):
        reply = self.table.send("attack", by=self.table.player, target="Чучело")
        return reply, reply

    def settle(self):
        # A panel offers no attack once the first has been knocked out.
        self.add(DUMMY | {"name": f"Чучело-{len(self.sent)}"})
        self.table.do("turn", by=self.table.player)
        self.last = self.table.press(self.table.player, "Атаковать").wait()
        self.track(self.last, self.last)

    def check(self, stored, audit):
        audit.expect(
            "the panel's attack is stored", any(reply is self.last for reply in stored.values()), True
        )
        direct = [one for one in list(self.discord.messages.values()) if one.channel_id == self.table.gm.id]
        shown = set(map(label_of, self.posts() + direct))
        audit.expect("neither posted nor handed to the GM", stored.keys() - shown, set())

    def posted(self, stored):
        """A kill before the first response leaves no way into the channel, and so does a refused repeat."""
        return [
            entry
            for entry, reply in stored.items()
            if reply.acknowledged and not (reply.repeated and _NO_ROOM in reply.text)
        ]
