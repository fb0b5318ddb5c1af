"""Prints docs/commands.md, or docs/commands.ru.md, from the command tree and the catalogues.

Run it from the project's root: `python -m tools.command_reference ru > docs/commands.ru.md`.
"""

import asyncio
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import discord

from bot.client import Rentgen
from bot.settings import Settings
from bot.ui.registration import Json, payload


class _Page(NamedTuple):
    """A page's own words. It also gives each name in the `other` language."""

    language: str
    other: str
    introduction: str
    command_columns: tuple[str, str, str]
    option_columns: tuple[str, str, str]
    in_other: str
    menu: str


_ENGLISH = _Page(
    language="en",
    other="ru",
    introduction="""\
# Commands

[По-русски](commands.ru.md) · [Player's guide](players.md) · [GM's guide](gm.md)

Discord shows each command in the user's language: in Russian for a Russian client, and otherwise in
English. An option in `[brackets]` may be left out. A value is accepted by its Russian or its English name,
in any case.""",
    command_columns=("Command", "What it does", "In Russian"),
    option_columns=("Option", "Meaning", "In Russian"),
    in_other="In Russian",
    menu="## Message menu\n\nLong-press or right-click a message, and choose Apps.",
)
_RUSSIAN = _Page(
    language="ru",
    other="en",
    introduction="""\
# Команды

[In English](commands.md) · [Руководство игрока](players.ru.md) · [Руководство мастера](gm.ru.md)

Если Discord у вас на русском, команды в нём называются по-русски, иначе — по-английски. Поле в `[скобках]`
можно не заполнять. Значения бот понимает на обоих языках и в любом регистре.""",
    command_columns=("Команда", "Что делает", "По-английски"),
    option_columns=("Поле", "Что в нём", "По-английски"),
    in_other="По-английски",
    menu="## Меню сообщения\n\nЗажмите сообщение (на компьютере — правый клик) и выберите «Приложения».",
)
_PAGES = {page.language: page for page in (_ENGLISH, _RUSSIAN)}
_GENERATED = "<!-- `make docs` writes this page from the commands that the bot registers. -->"
_SUBCOMMANDS = (
    discord.AppCommandOptionType.subcommand.value,
    discord.AppCommandOptionType.subcommand_group.value,
)


async def registered_commands() -> list[Json]:
    """The bot is built but never started, so it needs no token and opens no database."""
    bot = Rentgen(Settings(database_url="sqlite:///unused.db", shard_ids=None))
    await bot.add_cogs()
    return payload(bot.tree)


def reference(commands: Sequence[Json], language: str) -> str:
    page = _PAGES[language]
    slash = [command for command in commands if command["type"] == discord.AppCommandType.chat_input.value]
    menus = [
        (_name(command, language), _name(command, page.other)) for command in commands if command not in slash
    ]
    blocks = [
        page.introduction,
        _table(page.command_columns, [_command_row(page, command) for command in slash]),
    ]
    blocks += [block for command in slash for block in _blocks(page, [command])]
    blocks += [page.menu, _table((page.command_columns[0], page.in_other), menus), _GENERATED]
    return "\n\n".join(blocks) + "\n"


def _command_row(page: _Page, command: Json) -> tuple[str, ...]:
    name = _name(command, page.language)
    return f"[`/{name}`](#{name})", _description(command, page.language), f"`/{_name(command, page.other)}`"


def _blocks(page: _Page, path: list[Json]) -> Iterator[str]:
    """`path` leads from a top-level command to the one to describe."""
    command = path[-1]
    name, other = (
        " ".join(_name(part, language) for part in path) for language in (page.language, page.other)
    )
    options = [option for option in command["options"] if option["type"] not in _SUBCOMMANDS]
    yield f"{'#' * (len(path) + 1)} /{name}"
    yield f"{_description(command, page.language)}\\\n{page.in_other}: `/{other}`"
    if options:
        yield _table(page.option_columns, [_option_row(page, option) for option in options])
    for child in command["options"]:
        if child not in options:
            yield from _blocks(page, [*path, child])


def _option_row(page: _Page, option: Json) -> tuple[str, ...]:
    name, meaning = _name(option, page.language), _description(option, page.language)
    choices = _escaped(" · ".join(_name(choice, page.language) for choice in option.get("choices", ())))
    return (
        f"`{name}`" if option.get("required") else f"`[{name}]`",
        f"{meaning} ({choices})" if choices else meaning,
        f"`{_name(option, page.other)}`",
    )


def _name(node: Json, language: str) -> str:
    return _localised(node, "name", language)


def _description(node: Json, language: str) -> str:
    return _escaped(_localised(node, "description", language))


def _localised(node: Json, field: str, language: str) -> str:
    return str(node[field] if language == "en" else node[f"{field}_localizations"][language])


def _escaped(text: str) -> str:
    return text.replace("*", r"\*").replace("|", r"\|")


def _table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))


if __name__ == "__main__":
    sys.stdout.buffer.write(reference(asyncio.run(registered_commands()), sys.argv[1]).encode())
