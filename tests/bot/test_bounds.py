"""Values that Discord's own limits on an option keep out, so they are given to the services directly."""

import pytest

from bot.services import amending, spawning, speech, undoing
from bot.services.calls import Caller
from bot.services.orders import Request


@pytest.mark.parametrize(
    ("service", "cause"),
    [
        (lambda visit: undoing.undo(visit, 0), "#0 нет"),
        (lambda visit: amending.amend(visit, 0, Request()), "#0 нет"),
        (lambda visit: spawning.spawn(visit, "Рейдер", 0), "от 1 до 50"),
        (lambda visit: speech.speaker(visit, "я" * 2001, "Рейдер"), "не больше 2000"),
    ],
    ids=["undo", "amend", "spawn", "say"],
)
async def test_a_value_out_of_bounds_is_refused(world, table, service, cause):
    await table.do("attack", as_="Гвоздь", target="Рейдер", faces="hit=51 power=84")
    caller = Caller(user=table.gm.id, guild=table.guild.id, channel=table.channel.id, origin="direct")
    reply = await world.bot.desk.change(caller, service)
    assert reply.public is None
    assert cause in reply.private[0].text
