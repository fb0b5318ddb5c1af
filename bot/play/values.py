"""The text of an option as the value that Discord's own client would send."""

import re
from collections.abc import Callable
from typing import Any

from discord import AppCommandOptionType as Kind

from bot.play.commands import Node, ParsedCommand, by_name
from bot.play.table import LocalTable
from bot.text.terms import glossary
from rules.text.names import fold, shorten_input
from rules.text.phrases import Markup, Refusal

_WHOLE = re.compile(r"[-+]?[0-9]{1,15}")
_NUMBER = re.compile(_WHOLE.pattern + r"(\.[0-9]+)?")
_LONGEST = 6000


def arguments(
    table: LocalTable, typed: ParsedCommand, attach: Callable[[str], tuple[str, bytes]]
) -> dict[str, Any]:
    """Convert a command's options to values. `attach` returns the name and content of a named file."""
    texts = {name: text for name, text in typed.texts.items() if text}
    for option in typed.command.children:
        if option.required and option.id not in texts:
            raise Refusal(
                "play-option-needed",
                option=option.text("name", table.language),
                about=option.text("description", table.language),
                usage=Markup(typed.usage(table.language)),
            )
    options = typed.options
    return {
        name: attach(text) if options[name].kind is Kind.attachment else value_of(table, options[name], text)
        for name, text in texts.items()
    }


def value_of(table: LocalTable, option: Node, text: str) -> Any:
    name = option.text("name", table.language)
    if choices := [Node(choice) for choice in option.spec.get("choices", ())]:
        return _choice(choices, name, text, table.language)
    match option.kind:
        case Kind.integer | Kind.number:
            return _number(option, name, text)
        case Kind.boolean:
            return glossary().resolve("switch", text) == "on"
        case Kind.user:
            return table.seat_named(text)
        case Kind.channel:
            return table.channels.named(text, table.seat)
        case Kind.role:
            return table.guild.default_role
    if len(text) > (limit := option.spec.get("max_length", _LONGEST)):
        raise Refusal("play-value-long", option=name, limit=limit)
    return text


def _choice(choices: list[Node], option: str, text: str, language: str) -> Any:
    # A name may go on to explain itself, after a colon.
    short = {name.partition(":")[0]: choice for name, choice in by_name(choices).items()}
    known = short | by_name(choices) | {fold(str(choice.spec["value"])): choice for choice in choices}
    if fold(text) not in known:
        names = tuple(choice.text("name", language) for choice in choices)
        raise Refusal("play-value-among", option=option, text=shorten_input(text), names=names)
    return known[fold(text)].spec["value"]


def _number(option: Node, name: str, text: str) -> float:
    digits, whole = text.replace("−", "-").replace(",", ".").removeprefix("#"), option.kind is Kind.integer
    if not (_WHOLE if whole else _NUMBER).fullmatch(digits):
        raise Refusal(
            "play-value-whole" if whole else "play-value-number", option=name, text=shorten_input(text)
        )
    number = int(digits) if whole else float(digits)
    low, high = option.spec.get("min_value", number), option.spec.get("max_value", number)
    if number < low:
        raise Refusal("play-value-low", option=name, limit=f"{low:.15g}")
    if number > high:
        raise Refusal("play-value-high", option=name, limit=f"{high:.15g}")
    return number
