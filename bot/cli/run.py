"""`rentgen run`."""

import argparse
import asyncio
import logging

import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.client import Rentgen
from bot.settings import load_settings


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments: everything is a setting."""


def main(_arguments: argparse.Namespace) -> None:
    settings = load_settings()
    logging.basicConfig(level=settings.log_level)
    if settings.discord_api_url:
        discord.http.Route.BASE = settings.discord_api_url
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)

    async def serve() -> None:
        async with Rentgen(settings) as bot:
            await bot.start(settings.discord_token.get_secret_value())

    asyncio.run(serve())
