"""Runs reminders and deadlines, but only in channels where the bot can post."""

from functools import partial

import discord

from bot.services.core import TIMER, Caller, Reply, ServiceRunner
from bot.services.turns import blocked_channels, timers
from bot.ui.access import ServerAccess
from bot.ui.channels import can_post_in

_MOST_AT_ONCE = 50  # so that all the rolls of one request fall together


async def run_timer(client: discord.Client, runner: ServiceRunner, guild: int, campaign: int) -> None:
    access = ServerAccess.of(client.get_guild(guild), None, None)
    caller = Caller(user=TIMER, guild=guild, campaign=campaign, origin="", access=access)
    for _ in range(_MOST_AT_ONCE):
        channel = await runner.query(caller, blocked_channels.due_channel)
        if channel and not await can_post_in(client, channel):
            await runner.change(caller, partial(blocked_channels.restart_deadlines, channel=channel))
        elif not (await runner.change(caller, timers.tick)).wakes:
            break


async def show_tracker_in_thread(runner: ServiceRunner, thread: discord.Thread) -> Reply:
    caller = Caller(user=TIMER, guild=thread.guild.id, channel=thread.id, parent=thread.parent_id, origin="")
    return await runner.change(caller, blocked_channels.show_tracker)
