"""The command tree as Discord is told of it, with every name and description from the catalogues.

A command is the message `command-<path>`: its value is the name, and `.description` the description.
An option is `.<option>` and `.<option>-description` there, or else the message `parameter-<option>`.
A choice is the term that its name spells, such as `order-sides`.
"""

import json
import logging
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.text.catalogue import catalogue

log = logging.getLogger(__name__)

Json = dict[str, Any]

_COMPARED = (
    *("type", "name", "name_localizations", "description", "description_localizations", "required"),
    *("autocomplete", "value", "min_value", "max_value", "min_length", "max_length", "channel_types"),
    *("contexts", "integration_types"),
)
_SUBCOMMANDS = (1, 2)

_SERVER_INSTALL, _USER_INSTALL = 0, 1
_SERVER, _CHAT_WITH_BOT, _OTHER_CHAT = 0, 1, 2
# Unless told otherwise, Discord offers a command to user installs too, where there is no bot to post.
_ON_SERVERS = {"integration_types": [_SERVER_INSTALL], "contexts": [_SERVER]}
_WITH_BOT = {"integration_types": [_SERVER_INSTALL], "contexts": [_SERVER, _CHAT_WITH_BOT]}
_ANYWHERE = {
    "integration_types": [_SERVER_INSTALL, _USER_INSTALL],
    "contexts": [_SERVER, _CHAT_WITH_BOT, _OTHER_CHAT],
}
_OFFERED = dict.fromkeys(("roll", "odds", "crit"), _ANYWHERE) | dict.fromkeys(
    ("help", "rule", "macro", "privacy"), _WITH_BOT
)


def choices(kind: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=f"{kind}-{value}", value=value) for value in values]


def payload(tree: app_commands.CommandTree[Any], *, user_installs: bool = True) -> list[Json]:
    """Describe the commands. Discord refuses any for user installs if the application has those off."""
    offered = _OFFERED if user_installs else dict.fromkeys(_OFFERED, _WITH_BOT)
    return [
        _command(command.to_dict(tree), "command") | offered.get(command.name, _ON_SERVERS)
        for command in tree.get_commands()
    ]


async def register(client: discord.Client, tree: app_commands.CommandTree[Any]) -> None:
    """Register the commands if they changed. Discord limits how often they may be written."""
    application = client.application or await client.application_info()
    wanted = payload(tree, user_installs=application.user_integration_config is not None)
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    present = await client.http.request(route, params={"with_localizations": "true"})
    if _comparable(present) != _comparable(wanted):
        commands: Any = wanted
        await client.http.bulk_upsert_global_commands(client.application_id or 0, commands)
        log.info("Registered %d commands", len(wanted))


def _command(node: Json, parent: str) -> Json:
    key = f"{parent}-{node['name'].lower().replace(' ', '-')}"
    named = {**node, "name_localizations": {"ru": catalogue("ru").format(key)}}
    if parent == "command" and node["type"] != discord.AppCommandType.chat_input.value:
        return named
    options = [
        _command(option, key) if option["type"] in _SUBCOMMANDS else _option(option, key)
        for option in node.get("options", [])
    ]
    return {**named, **_translated("description", key, "description"), "options": options}


def _option(option: Json, command: str) -> Json:
    name = option["name"]
    common = f"parameter-{name}"
    russian = (command, name) if catalogue("ru").has(command, name) else (common, None)
    own = f"{name}-description"
    description = (command, own) if catalogue("en").has(command, own) else (common, "description")
    result = {
        **option,
        "name_localizations": {"ru": catalogue("ru").format(russian[0], None, russian[1])},
        **_translated("description", *description),
    }
    if "choices" in option:
        result["choices"] = [
            {**choice, **_translated("name", choice["name"], None)} for choice in option["choices"]
        ]
    return result


def _translated(field: str, key: str, attribute: str | None) -> Json:
    english, russian = (catalogue(language).format(key, None, attribute) for language in ("en", "ru"))
    return {field: english, f"{field}_localizations": {"ru": russian}}


def _comparable(commands: list[Json]) -> list[str]:
    """Serialise commands for comparison. In JSON an enum's member equals the string that Discord returns."""
    return sorted(json.dumps(_compared_fields(command)) for command in commands)


def _compared_fields(node: Json) -> list[Any]:
    """Pick the fields of a command that we set. Discord adds ids, and omits what is false or empty."""
    children = [_compared_fields(child) for child in (*node.get("options", ()), *node.get("choices", ()))]
    return [[node.get(name) or None for name in _COMPARED], children]
