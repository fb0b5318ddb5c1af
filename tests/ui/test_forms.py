import discord
import pytest
import simcord
from discord.ext import commands

from bot.cogs.base import submitted_texts
from bot.text.cards import CHECKED, Box, Button, Checkbox, Choice, Form, RefusalWithButtons, rows_of
from bot.ui.forms import modal
from rules.text.phrases import Refusal

MENU, TEXT, RADIO, CHECKBOXES, CHECKBOX = 3, 4, 21, 22, 23


def options(count):
    return {f"v{number}": f"Option {number}" for number in range(count)}


FORM = Form(
    "Shop",
    "shop",
    [
        Box("Name"),
        Choice("Size", options(3), required=True),
        Choice("Goods", options(10), multiple=True),
        Choice("Town", options(11)),
        Checkbox("Hidden"),
    ],
)


async def test_each_kind_of_field_gets_its_control():
    kinds = [label["component"]["type"] for label in modal(FORM).to_components()]
    assert kinds == [TEXT, RADIO, CHECKBOXES, MENU, CHECKBOX]


@pytest.mark.parametrize(
    ("filled", "texts"),
    [
        (
            {"0": "Ann", "1": "v2", "2": ["v1", "v4"], "3": ["v10"], "4": True},
            ["Ann", "v2", "v1\nv4", "v10", CHECKED],
        ),
        ({"1": "v0"}, ["", "v0", "", "", ""]),
    ],
)
async def test_each_field_submits_one_text(filled, texts):
    bot, submitted = commands.Bot("!", intents=discord.Intents.default()), []

    @bot.tree.command(description="Open the form")
    async def shop(interaction):
        await interaction.response.send_modal(modal(FORM))

    @bot.listen()
    async def on_interaction(interaction):
        if interaction.type is discord.InteractionType.modal_submit:
            submitted.append(submitted_texts(interaction))
            await interaction.response.send_message("Done")

    async with simcord.run(bot) as env:
        await bot.tree.sync()
        guild = env.create_guild()
        channel, user = guild.create_text_channel("shop"), guild.add_member(env.create_user("ann"))
        await user.submit_modal(await user.slash(channel, "shop"), filled)
    assert submitted == [texts]


def test_a_refusal_may_offer_buttons():
    buttons = [Button(str(number), f"pick:{number}") for number in range(7)]
    assert rows_of(RefusalWithButtons(Refusal("gm-only"), buttons)) == [buttons[:5], buttons[5:]]
    assert rows_of(Refusal("gm-only")) == []
