"""The functions that catalogue messages may call. Each lets a secret stay hidden."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bot.text.arguments import HIDDEN, Word, number, printed


@dataclass(frozen=True)
class Parts:
    """What a `Word` that was made from a `Sum` keeps."""

    text: Callable[[], str]
    size: int


@dataclass(frozen=True)
class Items:
    """What a `Word` that was made from a tuple keeps."""

    texts: list[str]


def signed(value: Any) -> Any:
    """`SIGNED($n)`: +5, −5."""
    amount = getattr(value, "key", None)
    return f"+{amount}" if isinstance(amount, int) and amount >= 0 else value


def parts(total: Any) -> Any:
    """`PARTS($sum)`: 85 (навык) − 20 (болевой шок)."""
    return total.source.text() if isinstance(getattr(total, "source", None), Parts) else total


def worked(total: Any) -> Any:
    """`WORKED($sum)`: 65 = 85 (навык) − 20 (болевой шок). A single part is not said twice."""
    several = isinstance(getattr(total, "source", None), Parts) and total.source.size > 1
    return f"{printed(total)} = {parts(total)}" if several else parts(total)


def form(term: Any, name: str) -> Any:
    """`FORM($location, "into")`: an attribute of a term, such as a case, or else its name."""
    return term.source(name) if isinstance(term, Word) and callable(term.source) else term


def count(items: Any) -> Any:
    """`COUNT($list)`: its length, to select a plural by."""
    if items is HIDDEN:
        return items
    return number(len(items.source.texts) if isinstance(items.source, Items) else int(items.key != "none"))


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
