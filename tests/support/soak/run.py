"""The order of play and of faults. The seed fixes both, but not how far a process has got."""

import random
import time
from collections import deque

from bot.storage.schema import outbox
from tests.support.loopback.process import until
from tests.support.soak.activities import ACTIVITIES
from tests.support.soak.activity import Audit

_IN_FLIGHT, _MOST_BETWEEN_KILLS, _IN_A_FAULT = 8, 24, 6
_KILLS_A_SITTING = 25
_KILLED_WHILE_STARTING = 0.2
_ROUND_TRIP, _UPLINK = 0.06, 250_000  # seconds, and bytes a second: a home line


class Soak:
    def __init__(self, host, seed):
        self._host, self._discord = host, host.discord
        self._discord.round_trip, self._discord.uplink = _ROUND_TRIP, _UPLINK
        self._random, self._audit = random.Random(seed), Audit()
        self._activities, self._in_flight, self._recent = [], deque(), deque(maxlen=_IN_FLIGHT)

    def run(self, kills):
        """In sittings, each with fresh campaigns, a full disk and a database that goes away."""
        for bot in self._host.bots:
            bot.start()
        for done in range(0, kills, _KILLS_A_SITTING):
            self._sit(min(_KILLS_A_SITTING, kills - done))
        logs = (line for bot in self._host.bots for line in bot.log.splitlines())
        expected = ("disk is full", "database is away")
        errors = [line for line in logs if " ERROR " in line and not any(map(line.__contains__, expected))]
        self._audit.faults += self._discord.faults + errors
        return self._audit

    def _sit(self, kills):
        self._discord.forget()
        self._activities = [kind(self._discord, self._random) for kind in ACTIVITIES]
        for life in range(kills):
            self._play(self._random.randint(1, _MOST_BETWEEN_KILLS))
            self._kill(in_an_outage=life % 3 == 1)
            if life == kills // 2:
                self._suffer("full disks", self._host.full_disk)
                self._suffer("absences of the database", self._host.database_away)
        self._finish()
        for activity in self._activities:
            activity.examine(self._host, self._audit)

    def _play(self, commands):
        for _ in range(commands):
            if len(self._in_flight) >= _IN_FLIGHT:
                self._in_flight.popleft().wait()
            self._send(self._random.choice(self._activities))
            time.sleep(self._random.uniform(0, 0.004))

    def _send(self, activity):
        reply = activity.step()
        self._in_flight.append(reply)
        self._recent.append(reply)
        return reply

    def _land(self):
        while self._in_flight:
            self._in_flight.popleft().wait()

    def _kill(self, *, in_an_outage):
        """The gap between storing and answering is narrow, and an outage makes sure of a kill within it."""
        discord, bot = self._discord, self._host.bot_of(self._recent[-1].channel.guild_id)
        if in_an_outage:
            discord.refused_in_outage, discord.outage = 0, True
            bot = self._host.bot_of(self._send(self._random.choice(self._activities)).channel.guild_id)
            until(lambda: discord.refused_in_outage, "a post is refused")
        time.sleep(self._random.uniform(0, 0.02))
        bot.kill()
        self._audit.counts["kills in play"] += 1
        self._in_flight.clear()
        discord.calm()
        discord.drops_repeats = self._random.random() < 1 / 2  # or else as if the nonces had lapsed
        if self._random.random() < _KILLED_WHILE_STARTING:
            bot.launch()
            time.sleep(self._random.uniform(0, 0.5))
            bot.process.kill()
            bot.process.wait()
            time.sleep(0.1)  # what it sent last may still be unread
            until(lambda: discord.connections < len(self._host.bots), "the gateway closes")
            self._audit.counts["kills while starting"] += 1
        bot.start()
        for reply in self._random.sample(self._recent, min(3, len(self._recent))):
            discord.repeat(reply)
            self._audit.counts["delivered again"] += 1

    def _suffer(self, name, fault):
        """It begins with commands under way. Each must get some answer, then or afterwards."""
        self._land()
        self._play(_IN_FLIGHT - _IN_A_FAULT)
        with fault():
            self._play(_IN_A_FAULT)
            time.sleep(2.5)  # past a deferred reply and a round of the bot's timers
        self._land()
        self._audit.counts[name] += 1

    def _finish(self):
        """Commands are written in order, so these are answered after the repeats are stored."""
        for activity in self._activities:
            assert not activity.table.do("roll", dice="d6").private, "play does not go on"
        self._recent.clear()
        self._in_flight.clear()
        until(lambda: not self._host.execute(outbox.select().limit(1)), "the outbox empties", 180)
