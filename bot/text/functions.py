"""The functions that catalogue messages may call. Each lets a secret stay hidden."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bot.text.arguments import HIDDEN, Number, Word, printed


class Total(Number):
    """A `Sum`: a number that can also print its parts."""

    parts: Callable[[], str]
    size: int


@dataclass(frozen=True)
class Items:
    """What a `Word` that was made from a tuple keeps."""

    texts: list[str]


def signed(number: Any) -> Any:
    """`SIGNED($n)`: +5, −5."""
    return f"+{int(number)}" if isinstance(number, int) and number >= 0 else number


def parts(total: Any) -> Any:
    """`PARTS($sum)`: 85 (навык) − 20 (болевой шок)."""
    return total.parts() if isinstance(total, Total) else total


def worked(total: Any) -> Any:
    """`WORKED($sum)`: 65 = 85 (навык) − 20 (болевой шок). A single part is not said twice."""
    if not isinstance(total, Total):
        return total
    return f"{printed(total)} = {total.parts()}" if total.size > 1 else total.parts()


def form(term: Any, name: str) -> Any:
    """`FORM($location, "into")`: an attribute of a term, such as a case, or else its name."""
    return term.source(name) if isinstance(term, Word) and callable(term.source) else term


def count(items: Any) -> Any:
    """`COUNT($list)`: its length, to select a plural by."""
    if items is HIDDEN:
        return items
    return Number(len(items.source.texts) if isinstance(items.source, Items) else items.key != "none")


def lines(items: Any) -> Any:
    """`LINES($list)`: an item to a line."""
    return (
        "\n".join(items.source.texts)
        if isinstance(items, Word) and isinstance(items.source, Items)
        else items
    )


def capital(value: Any) -> str:
    """`CAP($x)`: with its first letter in upper case."""
    text = printed(value)
    return text[:1].upper() + text[1:]


def lower(value: Any) -> str:
    """`LOWER($term)`: in lower case. Not for users' text."""
    return printed(value).lower()


FUNCTIONS: dict[str, Any] = {
    "SIGNED": signed,
    "PARTS": parts,
    "WORKED": worked,
    "FORM": form,
    "COUNT": count,
    "LINES": lines,
    "CAP": capital,
    "LOWER": lower,
}
