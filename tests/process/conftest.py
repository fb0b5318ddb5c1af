import math
from contextlib import closing

import pytest

from tests.support.cast import NAIL, RAIDER
from tests.support.loopback import Bot, Discord, Table


def patient_discord():
    """A loaded machine must fail no test, so an interaction expires only where a test says so."""
    discord = Discord()
    discord.deadline = math.inf
    return closing(discord)


@pytest.fixture
def discord():
    with patient_discord() as discord:
        yield discord
    assert not discord.faults


@pytest.fixture
def new_bot(discord, tmp_path):
    """Makes processes that are not started yet, each in a folder of its own."""
    bots = []

    def make(command="", **settings):
        bots.append(Bot(discord, tmp_path / f"bot-{len(bots)}", command, **settings))
        return bots[-1]

    yield make
    for bot in bots:
        if bot.process:
            bot.process.kill()
            bot.process.wait()
            assert "Traceback" not in bot.log, bot.log
            assert discord.token not in bot.log


@pytest.fixture(scope="session")
def lasting_bot(tmp_path_factory):
    with patient_discord() as discord:
        bot = Bot(discord, tmp_path_factory.mktemp("bot"), LOG_LEVEL="DEBUG").start()
        yield bot
        bot.kill()


@pytest.fixture
def bot(lasting_bot):
    """One process serves all the tests that leave it running, since a start takes seconds."""
    discord, earlier = lasting_bot.discord, len(lasting_bot.log)
    yield lasting_bot
    discord.calm()
    discord.round_trip = discord.uplink = 0
    faults, discord.faults = discord.faults, []
    assert not faults
    log = lasting_bot.log[earlier:]
    for unwanted in ("Traceback", " ERROR bot", discord.token, "interaction-token"):
        assert unwanted not in log, log


@pytest.fixture
def table(bot):
    """An English Sonne campaign: Гвоздь (55 health) is the player's, and Рейдер (60) an NPC."""
    table = Table(bot.discord, "sonne", "en")
    table.add(NAIL, owner=table.player)
    table.add(RAIDER)
    return table
