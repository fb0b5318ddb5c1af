"""The values that catalogue messages receive."""

from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache

from fluent.runtime.types import FluentType

# Fluent refuses a variant or a referenced message that comes out long, and users' text may be long.
# So an argument prints as a placeholder, and the catalogue inserts the texts afterwards, in order.
PLACEHOLDER = "\0"
printed_texts: ContextVar[list[str]] = ContextVar("printed_texts")


@dataclass(frozen=True)
class Argument(FluentType):
    """A value that prints as `text` and selects a variant by `key`: a gender, a term's id or a number."""

    text: str
    key: str | int = ""
    message: str | None = None  # of a term, whose attributes are its grammatical forms
    items: tuple[str, ...] | None = None  # of a list
    parts: tuple[str, ...] | None = None  # of a sum, each with its sign
    kind: str = ""  # `number`, `text`, `list`, a term's kind or a phrase's key

    def format(self, locale: object) -> str:
        printed_texts.get().append(self.text)
        return PLACEHOLDER


HIDDEN = Argument("?", "hidden")
NOTHING = Argument("", "none")


@lru_cache(maxsize=1024)
def number(value: int, parts: tuple[str, ...] | None = None) -> Argument:
    """Make an argument that prints with a real minus sign and no digit grouping."""
    return Argument(str(value).replace("-", "−"), value, parts=parts, kind="number")
