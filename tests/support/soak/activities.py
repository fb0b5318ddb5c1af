"""What is played in the soak run."""

import re
from collections import Counter

from tests.support.cast import CRITICAL, NAIL, RAIDER
from tests.support.loopback import until
from tests.support.loopback.models import VIEW_CHANNEL
from tests.support.soak.activity import DUMMY, SECRET_NAME, Activity


class Wounds(Activity):
    """Damage to a whole group, or else a critical on a victim of its own, copied to the crit channel."""

    VICTIMS = 30
    # Health, damage to the body and whether he bleeds, before and after the raider's critical.
    UNHURT, CLUBBED = (55, 0, False), (42, 14, True)

    def lay(self):
        self.create()
        self.crits = self.discord.channel(self.discord.guilds.index(self.table.channel.guild_id))
        self.prepare("campaign set", option="crit_channel", value=f"<#{self.crits.id}>")
        self.victims = [f"Гвоздь-{number}" for number in range(self.VICTIMS)]
        dummies = (DUMMY | {"name": f"Чучело-{number}"} for number in range(3))
        self.table.add(RAIDER, *dummies, *(NAIL | {"name": name} for name in self.victims))

    def act(self):
        if self.victims and self.random.random() < 1 / 2:
            victim = self.victims.pop()
            return self.table.send("attack", as_="Рейдер", target=victim, faces=CRITICAL), victim
        amount = self.random.randint(1, 9)
        return self.table.send("gm damage", target="Чучело-*", amount=amount), amount

    def check(self, stored, audit):
        criticals = [entry for entry, done in stored.items() if isinstance(done, str)]
        audit.expect("crit posts", sorted(post.entry for post in self.table.public(self.crits)), criticals)
        wounds = [done for done in stored.values() if isinstance(done, int)]
        for sheet in self.table.sheet("*"):
            name, state = sheet["name"], sheet.get("state", {})
            if name.startswith("Чучело"):
                audit.expect(name, [wound["open"] for wound in state.get("wounds", [])], wounds)
            elif name.startswith("Гвоздь"):
                bleeds = any(condition["id"] == "bleeding" for condition in state.get("conditions", []))
                found = (sheet["derived"]["hp"], state.get("limbs", {}).get("body", 0), bleeds)
                audit.expect(name, found, self.CLUBBED if name in stored.values() else self.UNHURT)


class Moves(Activity):
    """A fight on a map with an ambush. Each new round moves the tracker, and each step redraws it."""

    def lay(self):
        self.create()
        self.table.add(NAIL, owner=self.table.player)
        self.table.add(DUMMY)
        self.table.add(DUMMY | {"name": SECRET_NAME, "hidden": True})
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


class Requests(Activity):
    """The GM asks for rolls, and the player presses the button of any recent request, again and again."""

    def lay(self):
        self.create()
        self.table.add(NAIL, owner=self.table.player)
        self.buttons = {}

    def act(self):
        self.buttons |= {
            post.entry: (post, it) for post in self.table.public() if (it := post.buttons.get("Бросить"))
        }
        if not self.buttons or self.random.random() < 1 / 3:
            return self.table.send("gm ask", check="1d1+77776"), None
        request = self.random.choice(sorted(self.buttons)[-3:])
        return self.discord.click(self.table.player, *self.buttons[request]), request

    def posted(self, stored):
        return [entry for entry, request in stored.items() if request is None]

    def check(self, stored, audit):
        shown = {post.entry: post.text.count("77777") for post in self.table.public()}
        audit.expect("requests rolled twice", [entry for entry, rolls in shown.items() if rolls > 1], [])
        audit.expect("rolls shown", sum(shown.values()), sum("/" in row.origin for row in self.rows))


class Gifts(Activity):
    """Money changes hands, and three ropes go to the pile and back, whether or not one is there."""

    PURSE = 100_000

    def lay(self):
        self.create()
        rich = NAIL | {"money": self.PURSE}
        self.table.add(rich | {"items": [{"name": "Верёвка", "count": 3}]}, rich | {"name": "Лиса"})

    def act(self):
        if self.random.random() < 1 / 2:
            verb = self.random.choice(("drop", "take"))
            return self.table.send(f"bag {verb}", item="Верёвка", as_="Гвоздь"), (
                0,
                1 if verb == "take" else -1,
            )
        count, sign = self.random.randint(1, 99), self.random.choice((1, -1))
        giver, target = ("Лиса", "Гвоздь")[::sign]
        return self.table.send("bag give", item="money", target=target, count=count, as_=giver), (
            sign * count,
            0,
        )

    def check(self, stored, audit):
        gained, ropes = (sum(change[part] for change in stored.values()) for part in (0, 1))
        nail, fox = self.table.sheet("Гвоздь"), self.table.sheet("Лиса")
        audit.expect("purses", (nail["money"], fox["money"]), (self.PURSE + gained, self.PURSE - gained))
        for _ in range(-ropes):
            self.prepare("bag take", item="Верёвка", as_="Гвоздь")
        audit.expect("a fourth rope", self.table.do("bag take", item="Верёвка", as_="Гвоздь").private, True)
        audit.expect("ropes", [item["count"] for item in self.table.sheet("Гвоздь")["items"]], [3])


class Trades(Activity):
    """A customer buys and sells three candles, whether or not one is left."""

    PURSE, ASKED, PAID = 100_000, 10, 5

    def lay(self):
        self.create("duel")
        self.prepare("catalogue add", text=f"Огарок, цена {self.ASKED}")
        trader = {"name": "Лавочник", "npc": True, "max_hp": 10, "money": self.PURSE}
        self.table.add(trader | {"items": ["Огарок ×3"]}, trader | {"name": "Покупатель"})
        self.prepare("shop open", who="Лавочник")

    def act(self):
        verb = self.random.choice(("buy", "sell"))
        return self.table.send(f"shop {verb}", item="Огарок", as_="Покупатель"), verb

    def check(self, stored, audit):
        bought, sold = (list(stored.values()).count(verb) for verb in ("buy", "sell"))
        spent = bought * self.ASKED - sold * self.PAID
        sheets = [self.table.sheet(name) for name in ("Покупатель", "Лавочник")]
        audit.expect("purses", [sheet["money"] for sheet in sheets], [self.PURSE - spent, self.PURSE + spent])
        held = [sum(item.get("count", 1) for item in sheet.get("items", [])) for sheet in sheets]
        audit.expect("candles", held, [bought - sold, 3 - bought + sold])


class Presses(Activity):
    """The player opens the panel and presses Attack, often twice on one drawing or on one long redrawn."""

    def lay(self):
        self.create()
        self.table.add(NAIL | {"weapons": []}, owner=self.table.player)
        self.table.add(DUMMY)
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


class ClosedChannel(Activity):
    """Attacks, the last from the panel, in a channel that the bot cannot see."""

    def lay(self):
        self.discord.deny(self.table.channel, VIEW_CHANNEL)
        self.create()
        self.table.add(NAIL | {"weapons": []}, owner=self.table.player)
        self.table.add(DUMMY)

    def act(self):
        reply = self.table.send("attack", by=self.table.player, target="Чучело")
        return reply, reply

    def check(self, stored, audit):
        self.table.do("turn", by=self.table.player)
        self.table.press(self.table.player, "Атаковать").wait()
        last = len(self.rows) + 1
        until(lambda: any(post.entry == last for post in self.table.public()), "the panel's post")

    def posted(self, stored):
        """A kill before the first response leaves no way into the channel."""
        return [entry for entry, reply in stored.items() if reply.acknowledged]


class PrivateThread(Gifts):
    """The same gifts, in a private thread that the bot has been let into."""

    def lay(self):
        self.table.channel = self.discord.private_thread(self.table.channel)
        self.discord.let_in(self.table.channel)
        super().lay()


class UploadedGame(Activity):
    """Each restart must build the game again from its stored file."""

    RULES = """
game: Счёты
stats: {might: {name: Мощь}}
pools: {life: {name: Жизнь, max: 100000}}
health: life
attack:
  strike:
    name: Удар
    steps: [{hurt: modifier}]
"""

    def lay(self):
        self.create("own", rules=("game.yaml", self.RULES.encode()))
        self.table.add({"name": "Гвоздь"}, {"name": "Лиса"})

    def act(self):
        amount = self.random.randint(1, 99)
        return self.table.send("attack", as_="Лиса", target="Гвоздь", modifier=amount), amount

    def check(self, stored, audit):
        audit.expect("health", self.table.hp("Гвоздь"), 100_000 - sum(stored.values()))


ACTIVITIES = (Wounds, Presses, Moves, Requests, Gifts, Trades, ClosedChannel, PrivateThread, UploadedGame)
