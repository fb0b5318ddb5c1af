"""The yardstick: discord.py alone, answering /attack with a fixed embed."""

import os

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket

EMBED = discord.Embed(description="⚔️ Гвоздь → Рейдер · Орёл\nПопадание в тело (41).\nУрон 12 · легко ранен")


class BareBot(discord.Client):
    async def setup_hook(self) -> None:
        tree = app_commands.CommandTree(self)

        @tree.command()
        async def attack(interaction: discord.Interaction, target: str) -> None:  # noqa: ARG001
            await interaction.response.send_message(embed=EMBED)

        await tree.sync()


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    BareBot(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"], log_handler=None)
