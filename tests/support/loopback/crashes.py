"""Killing the process in the middle of play, and auditing what is left against what was asked and posted."""

import random
import time
from collections import Counter, deque
from dataclasses import dataclass, field

import sqlalchemy as sa

from bot.storage.tables import campaigns, journal
from tests.support.cast import CRITICAL, NAIL, RAIDER
from tests.support.loopback.models import Reply
from tests.support.loopback.process import until
from tests.support.loopback.stored import query, wait_for_posts
from tests.support.loopback.table import Table

_IN_FLIGHT, _MOST_BETWEEN_KILLS, _KILLS_A_TABLE = 8, 40, 15
_DUMMIES = 3
# Health, damage to the body and whether he bleeds, before and after the raider's critical.
_UNHURT, _CLUBBED = (55, 0, False), (42, 14, True)


@dataclass
class Action:
    """Damage to a whole group, or else a critical on a victim of its own: each leaves a known trace."""

    table: int
    amount: int = 0
    victim: str = ""
    reply: Reply | None = None


@dataclass
class Audit:
    counts: Counter = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def expect(self, what, found, wanted):
        if found != wanted:
            self.faults.append(f"{what}: {found}, not {wanted}")


class Crashes:
    """The seed fixes the commands and the one after which each kill falls."""

    def __init__(self, bot, kills, seed):
        self._bot, self._random, self._audit = bot, random.Random(seed), Audit()
        self._seats = 2 + kills // _KILLS_A_TABLE
        self._lives = [
            [self._action(f"{life}-{n}") for n in range(self._random.randint(1, _MOST_BETWEEN_KILLS))]
            for life in range(kills)
        ]
        self._tables = [self._seat(number) for number in range(self._seats)]

    def run(self, *, also_while_starting=0.0):
        """`also_while_starting` is the share of restarts that are themselves killed."""
        for life, actions in enumerate(self._lives):
            self._play(actions, ends_in_outage=life % 3 == 1)
            self._kill("kills in play", within=0.02)
            self._bot.discord.calm()
            if self._random.random() < also_while_starting:
                self._bot.launch()
                self._kill("kills while starting", within=3)
            self._bot.start()
            for action in self._random.sample(actions, min(3, len(actions))):
                self._bot.discord.repeat(action.reply)
                self._audit.counts["repeated"] += 1
        # Commands are written in order, so these are answered after the repeats are stored.
        for table, _ in self._tables:
            table.do("roll", dice="d6")
        wait_for_posts(self._bot)
        for number in range(self._seats):
            self._examine(number)
        return self._audit

    def _action(self, name):
        table = self._random.randrange(self._seats)
        if self._random.random() < 1 / 3:
            return Action(table, victim=f"Гвоздь-{name}")
        return Action(table, amount=self._random.randint(1, 9))

    def _actions_at(self, number):
        return [action for actions in self._lives for action in actions if action.table == number]

    def _seat(self, number):
        discord = self._bot.discord
        table, crits = Table(discord, "sonne"), discord.channel()
        table.do("campaign set", option="crit_channel", value=f"<#{crits.id}>")
        dummies = ({"name": f"Чучело-{n}", "npc": True, "fixed": {"max_hp": 9000}} for n in range(_DUMMIES))
        victims = (NAIL | {"name": action.victim} for action in self._actions_at(number) if action.victim)
        table.add(RAIDER, *dummies, *victims)
        return table, crits

    def _play(self, actions, *, ends_in_outage):
        """The gap between storing and answering is narrow, and an outage makes sure of a kill within it."""
        discord, in_flight = self._bot.discord, deque()
        discord.refused_in_outage = 0
        for action in actions:
            if len(in_flight) == _IN_FLIGHT:
                in_flight.popleft().wait()
            discord.outage = ends_in_outage and action is actions[-1]
            table, _ = self._tables[action.table]
            if action.victim:
                action.reply = table.send("attack", as_="Рейдер", target=action.victim, faces=CRITICAL)
            else:
                action.reply = table.send("gm damage", target="Чучело-*", amount=action.amount)
            in_flight.append(action.reply)
            time.sleep(self._random.uniform(0, 0.004))
        until(lambda: discord.refused_in_outage or not ends_in_outage, "a post is refused")

    def _kill(self, count, within):
        time.sleep(self._random.uniform(0, within))
        self._bot.kill()
        self._audit.counts[count] += 1

    def _examine(self, number):
        (table, crits), actions, audit = self._tables[number], self._actions_at(number), self._audit
        here = campaigns.c.name == f"c{table.channel.id}"
        rows = query(self._bot, sa.select(journal.c.origin, journal.c.number).join(campaigns).where(here))
        entries = dict(rows)
        stored = {entries[origin]: it for it in actions if (origin := it.reply.payload["id"]) in entries}
        criticals = {entry: action.victim for entry, action in stored.items() if action.victim}
        answered = [action.reply for action in actions if action.reply.messages]
        audit.counts.update(
            sent=len(actions), answered=len(answered), stored=len(stored), criticals=len(criticals)
        )
        lost = [reply.text for reply in answered if reply.payload["id"] not in entries]
        audit.expect("answered and not stored", lost, [])
        numbers = list(range(1, len(rows) + 1))
        audit.expect("the journal's numbers", sorted(entries.values()), numbers)
        audit.expect("posts", sorted(post.entry for post in table.public()), numbers)
        audit.expect("crit posts", sorted(post.entry for post in table.public(crits)), sorted(criticals))
        wounds = [action.amount for _, action in sorted(stored.items()) if action.amount]
        for sheet in table.sheet("*"):
            name, state = sheet["name"], sheet["state"]
            if name.startswith("Чучело"):
                audit.expect(name, [wound["open"] for wound in state.get("wounds", [])], wounds)
            elif name.startswith("Гвоздь"):
                bleeds = any(condition["id"] == "bleeding" for condition in state.get("conditions", []))
                found = (sheet["derived"]["hp"], state.get("limbs", {}).get("body", 0), bleeds)
                audit.expect(name, found, _CLUBBED if name in criticals.values() else _UNHURT)
