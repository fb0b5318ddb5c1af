import asyncio
import io

import discord
import pytest

from bot.cogs.base import submitted_texts
from bot.play.screen import Screen
from bot.play.session import Session
from bot.play.table import run_local_bot
from bot.text.cards import Box, Checkbox, Choice, Form
from bot.ui.forms import modal
from rules.registry import SYSTEMS


@pytest.fixture
def output():
    return io.StringIO()


@pytest.fixture
async def empty_session(output):
    ready, over = asyncio.get_running_loop().create_future(), asyncio.Event()

    # simcord must end in the task where it began, and pytest gives teardown a task of its own.
    async def keep_hosting():
        async with run_local_bot() as host:
            ready.set_result(host)
            await over.wait()

    running = asyncio.create_task(keep_hosting())
    (first, *_), _ = await asyncio.wait([ready, running], return_when=asyncio.FIRST_COMPLETED)
    yield Session(first.result(), Screen(output))
    over.set()
    await running


@pytest.fixture
async def session(empty_session, tmp_path):
    """Sonne in English, from Nail's seat."""
    await empty_session.set_up(SYSTEMS["sonne"], "en")
    empty_session.folder = tmp_path
    return empty_session


@pytest.fixture
def play(empty_session, output):
    """Runs lines, and gives what the last of them showed."""

    async def run(*lines):
        for line in lines:
            start = output.tell()
            await empty_session.run(line)
        return output.getvalue()[start:]

    return run


@pytest.fixture
async def mixed_form(session):
    """Posts a button, Open, for a form with every kind of box. Holds the answers once it is sent."""
    boxes = [
        Box("Name", required=True),
        Choice("Way", {"ford": "Ford", "bridge": "Bridge"}, chosen=("ford",), hints={"ford": "Wet"}),
        Choice("Gear", {"rope": "Rope", "lamp": "Lamp", "salt": "Salt, coarse"}, multiple=True),
        Choice("Home", {str(number): f"Town {number}" for number in range(12)}, hint="Where you were born"),
        Checkbox("Hidden"),
    ]
    answers, bot = [], session.host.bot

    async def answer(interaction):
        if interaction.data["custom_id"] == "open":
            await interaction.response.send_modal(modal(Form("Setting out", "sent", boxes)))
        else:
            answers.extend(submitted_texts(interaction))
            await interaction.response.send_message("Taken.")

    bot.on_interaction = answer
    view = discord.ui.View().add_item(discord.ui.Button(label="Open", custom_id="open"))
    view.stop()
    await bot.get_channel(session.table.channel.id).send("Ready?", view=view)
    return answers
