"""What a user has begun and not finished. It is theirs alone, so neither undo nor an export touches it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.core.creation import Selection


@dataclass(frozen=True, kw_only=True)
class SheetDraft:
    """A character being built, or the advances being chosen for one."""

    name: str = ""
    character: int | None = None  # who is advancing
    kit: str | None = None
    chosen: Selection = field(default_factory=Selection)
    edited: tuple[str, ...] = ()  # the pages that were changed by hand, which another kit leaves alone
    rolls: int = 0
    touched: float = 0


@dataclass(frozen=True, kw_only=True)
class RefusedForm:
    texts: tuple[str, ...]
    touched: float


@dataclass(frozen=True, kw_only=True)
class UserDrafts:
    sheets: Mapping[str, SheetDraft] = field(default_factory=dict)  # by the key that their buttons carry
    rolls: int = 0  # of dice for drafts that are not finished, dropped ones included
    forms: Mapping[str, RefusedForm] = field(default_factory=dict)  # by the route that reopens each
