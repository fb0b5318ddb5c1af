"""The functions that catalogue messages may call. Each leaves a hidden secret hidden."""

from typing import Any

from bot.text.arguments import Argument, number


def signed(value: Argument) -> Argument:
    """`SIGNED($n)`: +5, −5."""
    return Argument(f"+{value.key}", value.key) if isinstance(value.key, int) and value.key >= 0 else value


def parts(total: Argument) -> Argument:
    """`PARTS($sum)`: 85 (навык) − 20 (болевой шок)."""
    return total if total.parts is None else Argument(" ".join(total.parts).removeprefix("+ ") or "0")


def total_and_parts(total: Argument) -> Argument:
    """`WORKED($sum)`: 65 = 85 (навык) − 20 (болевой шок). A single part is not repeated."""
    return Argument(f"{total.text} = {parts(total).text}") if len(total.parts or ()) > 1 else parts(total)


def lines(value: Argument) -> Argument:
    """`LINES($list)`: one item on each line."""
    return value if value.items is None else Argument("\n".join(value.items))


def count(value: Argument) -> Argument:
    """`COUNT($list)`: the number of its items, to choose a plural by."""
    return value if value.items is None else number(len(value.items))


def kind(value: Argument) -> Argument:
    """`KIND($x)`: what sort of value it is, to choose a wording by. See `Argument.kind`."""
    return Argument(value.kind, value.kind)


def capitalised(value: Argument) -> Argument:
    """`CAP($x)`: with its first letter in upper case."""
    return Argument(value.text[:1].upper() + value.text[1:])


def lower(value: Argument) -> Argument:
    """`LOWER($term)`: in lower case. Not for users' text."""
    return Argument(value.text.lower())


FUNCTIONS: dict[str, Any] = {
    "KEY": lambda value: getattr(value, "key", value),  # the catalogue puts it around every selector
    "SIGNED": signed,
    "PARTS": parts,
    "WORKED": total_and_parts,
    "LINES": lines,
    "COUNT": count,
    "KIND": kind,
    "CAP": capitalised,
    "LOWER": lower,
}
