"""The order of play and of faults. The seed fixes both, but not how far a process has got."""

import itertools
import random
import time
from collections import deque

from bot.storage.schema import outbox
from tests.support.loopback.process import until
from tests.support.soak.activities import ACTIVITIES
from tests.support.soak.restores import Backup

_IN_FLIGHT, _MOST_BETWEEN_KILLS, _IN_A_FAULT = 8, 48, 6
_KILLS_A_SITTING = 25
_PLAYED_BETWEEN_KILLS = 4  # few, so that commands meet in one campaign
_KILLED_WHILE_STARTING = 0.2
_ROUND_TRIP, _UPLINK = 0.06, 250_000  # seconds, and bytes a second: a home line


class Soak:
    def __init__(self, host, seed, audit, kinds=ACTIVITIES):
        self._kinds = kinds
        self._host, self._discord = host, host.discord
        self._discord.round_trip, self._discord.uplink = _ROUND_TRIP, _UPLINK
        self._random, self._audit = random.Random(seed), audit
        self._activities, self._in_flight, self._recent = [], deque(), deque(maxlen=_IN_FLIGHT)
        self._ways_to_restore = itertools.cycle(host.ways_to_restore)

    def run(self, kills):
        """Play in sittings, each with fresh campaigns, a full disk, an absent database and a restore."""
        for bot in self._host.bots:
            bot.start()
        for done in range(0, kills, _KILLS_A_SITTING):
            self._sit(min(_KILLS_A_SITTING, kills - done))
        logs = (line for bot in self._host.bots for line in bot.log.splitlines())
        expected = ("disk is full", "database is away")
        errors = [line for line in logs if " ERROR " in line and not any(map(line.__contains__, expected))]
        self._audit.faults += self._discord.faults + errors

    def _sit(self, kills):
        self._discord.forget()
        self._activities = [kind(self._discord, self._random) for kind in self._kinds]
        for activity in self._activities * 2:  # so that the shortest run plays each
            self._play(1, [activity])
        third = kills // 3
        self._play_and_kill(kills - 2 * third)
        self._suffer("full disks", self._host.full_disk)
        self._suffer("absences of the database", self._host.database_away)
        backup = self._back_up()
        self._play_and_kill(third)
        self._examine("before the restore")
        self._restore(backup)
        self._play_and_kill(third)
        self._examine("after the restore", backup)
        # A restore would tell every open campaign of it, in channels that Discord has forgotten.
        for reply in [activity.table.send("campaign close") for activity in self._activities]:
            reply.wait()
        self._wait_for_posts()

    def _play_and_kill(self, kills):
        for _ in range(kills):
            some = self._random.sample(self._activities, min(_PLAYED_BETWEEN_KILLS, len(self._activities)))
            self._play(self._random.randint(1, _MOST_BETWEEN_KILLS), some)
            self._kill(in_an_outage=self._audit.counts["kills in play"] % 3 == 1)
            for activity in self._activities:
                activity.watch()

    def _back_up(self):
        self._play(_IN_FLIGHT)
        backup = Backup(self._host, self._activities)
        self._play(_IN_FLIGHT)
        assert backup.program.exit_code() == 0, backup.program.log
        return backup

    def _restore(self, backup):
        for bot in self._host.bots:
            bot.kill()
        backup.restore(next(self._ways_to_restore), self._audit)
        for bot in self._host.bots:
            self._restart(bot)
        self._audit.counts["restores"] += 1

    def _play(self, commands, activities=None):
        for _ in range(commands):
            if len(self._in_flight) >= _IN_FLIGHT:
                self._in_flight.popleft().wait()
            self._send(self._random.choice(activities or self._activities))
            time.sleep(self._random.uniform(0, 0.004))

    def _send(self, activity):
        reply = activity.step()
        self._in_flight.append(reply)
        self._recent.append(reply)
        self._audit.counts["commands sent"] += 1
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
        self._restart(bot)
        for reply in self._random.sample(self._recent, min(3, len(self._recent))):
            discord.repeat(reply)
            self._audit.counts["delivered again"] += 1

    def _restart(self, bot):
        if self._random.random() < _KILLED_WHILE_STARTING:
            others = self._discord.connections
            bot.launch()
            time.sleep(self._random.uniform(0, 0.5))
            bot.process.kill()
            bot.process.wait()
            time.sleep(0.1)  # what it sent last may still be unread
            until(lambda: self._discord.connections <= others, "the gateway closes")
            self._audit.counts["kills while starting"] += 1
        bot.start()

    def _suffer(self, name, fault):
        """It begins with commands under way. Each must get some answer, then or afterwards."""
        self._land()
        self._play(_IN_FLIGHT - _IN_A_FAULT)
        with fault():
            self._play(_IN_A_FAULT)
            time.sleep(2.5)  # past a deferred reply and a round of the bot's timers
        self._land()
        self._audit.counts[name] += 1

    def _examine(self, when, backup=None):
        # Commands are written in order, so these are answered after the repeats are stored.
        for reply in [activity.table.send("roll", dice="d6") for activity in self._activities]:
            assert not reply.wait().private, f"play does not go on: {reply.text}"
        self._recent.clear()
        self._in_flight.clear()
        self._wait_for_posts()
        for activity in self._activities:
            activity.settle()
        self._wait_for_posts()
        for activity in self._activities:
            self._audit.subject = f"{type(activity).__name__}, {when}"
            activity.examine(self._host, self._audit)
            if backup:
                backup.examine(activity, self._audit)
                self._audit.counts[f"stored: {type(activity).__name__}"] += len(activity.audited)

    def _wait_for_posts(self):
        until(lambda: not self._host.execute(outbox.select().limit(1)), "the outbox empties", 180)
