"""A panel's state. Every button and menu carries all of it, so a press needs nothing stored."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum

from bot.text.cards import route
from rules.core.orders import NOBODY

ROUTE = "panel"


class Control(StrEnum):
    """The letter that starts a press's route, before its subject. Posted panels depend on these values."""

    ACTOR = "a"
    TARGET = "t"
    WEAPON = "w"
    VARIANT = "m"  # an attack action and its hit location
    OTHER = "o"  # a path in the tree of other actions; the empty one leads back
    TYPED = "f"  # the form of the action at the panel's path
    ANSWER = "q"
    ATTACK = "A"
    STEP = "N"  # what the attack needs first, by the key of its order
    END_TURN = "E"
    END_FIGHT = "X"
    PLAY_SIDE = "S"
    LOG = "L"  # a page of all that was missed
    MENU = "M"  # the item that was picked says the rest


@dataclass(frozen=True)
class PanelState:
    campaign: int = 0
    # The journal's last entry. Whatever a press does makes a new one, so a number serves one action.
    number: int = 0
    since: int = 0  # entries after this one are shown as missed
    actor: int = NOBODY
    target: int = NOBODY
    weapon: str = ""  # a key
    variant: str = ""  # a key
    warned: bool = False  # the panel showed why the attack is refused, so a GM's press overrules that
    path: str = ""  # dot-separated keys of the open menu of other actions

    @classmethod
    def from_route(cls, *fields: str) -> "PanelState":
        campaign, number, since, actor, target = map(int, fields[:5])
        weapon, variant, warned, path = fields[5:]
        return cls(campaign, number, since, actor, target, weapon, variant, bool(warned), path)

    def route(self, control: Control, subject: object = "") -> str:
        numbers = self.campaign, self.number, self.since, self.actor, self.target
        keys = self.weapon, self.variant, "!" if self.warned else "", self.path
        return route(ROUTE, f"{control}{subject}", *numbers, *keys)


def key_of(*parts: object) -> str:
    """Hash values into a short key for a route: names are too long, and an index could shift."""
    return hashlib.blake2b(repr(parts).encode(), digest_size=4).hexdigest()
