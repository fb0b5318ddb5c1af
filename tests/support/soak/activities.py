"""What is played in the soak run."""

from tests.support.cast import CRITICAL, NAIL, RAIDER
from tests.support.soak.activity import DUMMY, Activity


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


ACTIVITIES = (Wounds,)
