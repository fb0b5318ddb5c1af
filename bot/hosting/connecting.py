"""Connects to Discord, and tells the host what to do when that fails."""

import asyncio
import ssl
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.hosting.logs import describe_error
from bot.settings import ENV_FILE, Settings
from rules.text.phrases import Refusal

# Where Discord is blocked, a connection often hangs instead of failing.
_CONNECT_TIMEOUT = 20
_AUTHENTICATION_FAILED, _INVALID_SHARD, _SHARDING_REQUIRED = 4004, 4010, 4011

# Replies to commands need none of these.
# Trackers, reminders, the crit channel and inline rolls are the bot's own messages.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,  # for the map on a tracker
    read_message_history=True,  # to reply to a story, and to find a post that was sent before a crash
    manage_webhooks=True,  # for /say to bear a character's name and portrait
)


@dataclass(frozen=True)
class Account:
    application: discord.AppInfo
    shards: int  # as many as Discord advises


def invite_link(application: int | str) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


def require_token(settings: Settings) -> str:
    if token := settings.discord_token.get_secret_value():
        return token
    # Notepad adds the extension, and Windows hides it.
    misnamed = not ENV_FILE.exists() and ENV_FILE.with_name(".env.txt").exists()
    raise Refusal("token-missing", path=str(ENV_FILE.resolve()), misnamed=misnamed)


def require_intent(application: discord.AppInfo, settings: Settings) -> None:
    """Check the intent before the gateway does: each refusal there counts towards a token reset."""
    flags = application.flags
    if settings.inline_rolls and not (flags.gateway_message_content or flags.gateway_message_content_limited):
        raise Refusal("intent-refused")


async def check_discord_connection(settings: Settings) -> Account:
    """Point discord.py at Discord, and test the token and the gateway, which it would retry for ever."""
    token = require_token(settings)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if settings.discord_api_url:
        discord.http.Route.BASE = settings.discord_api_url
    with explain_discord_errors(settings):
        async with (
            discord.Client(intents=discord.Intents(guilds=True), proxy=settings.discord_proxy) as client,
            asyncio.timeout(_CONNECT_TIMEOUT),
        ):
            await client.login(token)
            shards, advertised, _ = await client.http.get_bot_gateway()
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url or advertised)
            socket = await client.http.ws_connect(str(DiscordWebSocket.DEFAULT_GATEWAY.with_query(v=10)))
            await socket.close()
            return Account(client.application or await client.application_info(), shards)


@contextmanager
def explain_discord_errors(settings: Settings) -> Iterator[None]:
    """Turn connection errors into refusals that say what to do."""
    try:
        yield
    except discord.LoginFailure:
        raise Refusal("token-refused") from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal("intent-refused") from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise Refusal("token-refused") from None
        if error.code in (_INVALID_SHARD, _SHARDING_REQUIRED):
            raise Refusal("shards-refused") from None
        raise Refusal("discord-failed", reason=describe_error(error, settings)) from None
    except (ssl.SSLCertVerificationError, aiohttp.ClientConnectorCertificateError) as error:
        cause = describe_error(error, settings)
        raise Refusal("discord-certificate", reason=cause, platform=sys.platform) from None
    except (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        cause = describe_error(error, settings)
        # An answer with no error code comes from something on the way, such as a provider's block page.
        if isinstance(error, discord.HTTPException) and (error.code or error.status >= 500):
            raise Refusal("discord-failed", reason=cause) from None
        raise Refusal("discord-unreachable", reason=cause, proxied=bool(settings.discord_proxy)) from None
