"""Money and things that change hands."""

from tests.support.cast import ANSELM, NAIL
from tests.support.soak.activity import Activity
from tests.support.soak.leaks import SECRET_HEALTH, SECRET_NAME


class Gifts(Activity):
    """Money changes hands, and three ropes go to the pile and back, whether or not one is there."""

    PURSE = 100_000

    def lay(self):
        self.create()
        rich = NAIL | {"money": self.PURSE}
        self.add(rich | {"items": [{"name": "Верёвка", "count": 3}]}, rich | {"name": "Лиса"})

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


class GiftsInThread(Gifts):
    """The same gifts, in a private thread that the bot has been let into."""

    def lay(self):
        self.table.channel = self.discord.private_thread(self.table.channel)
        self.discord.let_in(self.table.channel)
        super().lay()


class Trades(Activity):
    """Two players buy and sell three candles, by command and from the menu, whether or not one is left."""

    PURSE, ASKED, PAID = 100_000, 10, 5

    def lay(self):
        self.create("duel")
        wares = f"Огарок, цена {self.ASKED}; {SECRET_NAME}, цена 1, secret"
        self.prepare("catalogue add", text=wares)
        self.customers = {"Гвоздь": self.table.player, "Лиса": self.table.other}
        for name, owner in self.customers.items():
            self.add(ANSELM | {"name": name, "money": self.PURSE}, owner=owner)
        trader = {"name": "Лавочник", "npc": True, "max_hp": SECRET_HEALTH, "money": self.PURSE}
        self.add(trader | {"items": ["Огарок ×3", SECRET_NAME]})
        self.counter = next(post for post in self.prepare("shop open", who="Лавочник").messages if post.menus)

    def act(self):
        name, user = self.random.choice(list(self.customers.items()))
        verb = self.random.choice(("pick", "buy", "sell", "sell"))
        if verb == "pick":
            (menu,) = self.counter.menus
            reply = self.discord.select(user, self.counter, menu["custom_id"], menu["options"][0]["value"])
        else:
            reply = self.table.send(f"shop {verb}", by=user, item="Огарок")
        return reply, (name, -1, self.PAID) if verb == "sell" else (name, 1, -self.ASKED)

    def check(self, stored, audit):
        wanted = {name: [0, self.PURSE] for name in self.customers} | {"Лавочник": [3, self.PURSE]}
        for name, candles, money in stored.values():
            for who, sign in ((name, 1), ("Лавочник", -1)):
                wanted[who] = [wanted[who][0] + sign * candles, wanted[who][1] + sign * money]
        for sheet in self.table.sheet("*"):
            held = sum(item.get("count", 1) for item in sheet.get("items", []) if item["name"] == "Огарок")
            audit.expect(
                f"candles and money of {sheet['name']}", [held, sheet["money"]], wanted[sheet["name"]]
            )
