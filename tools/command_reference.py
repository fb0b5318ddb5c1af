"""Prints docs/commands.md from the command tree and the catalogues.

Run it from the project's root: `python -m tools.command_reference > docs/commands.md`.
"""

import asyncio
import sys
from collections.abc import Iterator, Sequence

import discord

from bot.client import Rentgen
from bot.settings import Settings
from bot.ui.registration import Json, payload

_INTRODUCTION = """\
# Commands

Discord shows each command in the user's language: in Russian for a Russian client, and otherwise in
English. An option in `[brackets]` may be left out. A value is accepted by its Russian or its English name,
in any case.

`make docs` writes this page from the commands that the bot registers.
"""
_SUBCOMMANDS = (
    discord.AppCommandOptionType.subcommand.value,
    discord.AppCommandOptionType.subcommand_group.value,
)


async def registered_commands() -> list[Json]:
    """The bot is built but never started, so it needs no token and opens no database."""
    bot = Rentgen(Settings(database_url="sqlite:///unused.db", shard_ids=None))
    await bot.add_cogs()
    return payload(bot.tree)


def reference(commands: Sequence[Json]) -> str:
    slash = [one for one in commands if one["type"] == discord.AppCommandType.chat_input.value]
    menus = [one for one in commands if one not in slash]
    blocks = [_INTRODUCTION.rstrip(), _overview(slash)]
    blocks += [block for command in slash for block in _blocks([command])]
    blocks += ["## Message menu", "Long-press or right-click a message, and choose Apps."]
    blocks.append(_table(("English", "Russian"), [(menu["name"], _russian(menu, "name")) for menu in menus]))
    return "\n\n".join(blocks) + "\n"


def _overview(commands: Sequence[Json]) -> str:
    rows = [
        (f"[`/{one['name']}`](#{one['name']})", f"`/{_russian(one, 'name')}`", one["description"])
        for one in commands
    ]
    return _table(("Command", "In Russian", "What it does"), rows)


def _blocks(path: list[Json]) -> Iterator[str]:
    """`path` leads from a top-level command to the one to describe."""
    command = path[-1]
    english, russian = " ".join(one["name"] for one in path), " ".join(_russian(one, "name") for one in path)
    options = [one for one in command["options"] if one["type"] not in _SUBCOMMANDS]
    yield f"{'#' * (len(path) + 1)} /{english}"
    yield f"{_escaped(command['description'])}\\\n`/{russian}`: {_escaped(_russian(command, 'description'))}"
    if options:
        yield _table(
            ("Option", "Meaning", "In Russian", "Meaning in Russian"), list(map(_option_row, options))
        )
    for child in command["options"]:
        if child not in options:
            yield from _blocks([*path, child])


def _option_row(option: Json) -> tuple[str, ...]:
    frame = "`{}`" if option.get("required") else "`[{}]`"
    choices = option.get("choices", ())
    return (
        frame.format(option["name"]),
        _meaning(option["description"], [choice["name"] for choice in choices]),
        frame.format(_russian(option, "name")),
        _meaning(_russian(option, "description"), [_russian(choice, "name") for choice in choices]),
    )


def _meaning(description: str, choices: Sequence[str]) -> str:
    return _escaped(f"{description} ({' · '.join(choices)})" if choices else description)


def _russian(node: Json, field: str) -> str:
    return str(node[f"{field}_localizations"]["ru"])


def _escaped(text: str) -> str:
    return text.replace("*", r"\*").replace("|", r"\|")


def _table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))


if __name__ == "__main__":
    sys.stdout.buffer.write(reference(asyncio.run(registered_commands())).encode())
