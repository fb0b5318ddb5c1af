"""What a user's panel remembers between openings. Undo leaves it alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from rules.core.orders import Order

MOST_CHOICES = 50


@dataclass(frozen=True)
class ChosenAttack:
    order: Order
    after: Order | None = None  # the character's last attack at the time; a later one replaces the choice


@dataclass(frozen=True)
class PanelMemory:
    seen: Annotated[int, Field(ge=0, lt=2**31)] = 0  # the last entry when they last looked
    # By character, the latest last.
    attacks: Annotated[Mapping[int, ChosenAttack], Field(max_length=MOST_CHOICES)] = field(
        default_factory=dict
    )
