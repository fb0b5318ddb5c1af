"""Find characters by typed names, and decide who may act as whom."""

import re
from base64 import b32encode
from fnmatch import fnmatchcase
from hashlib import blake2b
from typing import Any

from propcache import cached_property

from bot.secrecy.viewer import Viewer
from bot.storage.model.records import Member
from rules.core.annotations import MAX_NAME
from rules.core.orders import Order, Verb
from rules.engine.inventory.actions import DROP, GIVE
from rules.text.names import fold, shorten_input, unknown_name_refusal
from rules.text.phrases import Refusal

_NUMBERED = re.compile(r"(?P<stem>.+)-(?P<number>[0-9]{1,6})")


def split_numbered_name(name: str) -> tuple[str, int] | None:
    """Split a name such as «Мумия-2» into its group and number."""
    found = _NUMBERED.fullmatch(name)
    return (found["stem"], int(found["number"])) if found else None


def numbered_name(stem: str, number: int) -> str:
    return f"{stem[: MAX_NAME - len(str(number)) - 1]}-{number}"


def in_group(name: str, stem: str) -> bool:
    member = split_numbered_name(name)
    return member is not None and fold(name) == fold(numbered_name(stem, member[1]))


def shorthand(name: str) -> str:
    """Return a short code for a name, such as `#k3f`. Unlike an id, it tells nothing of other characters."""
    return "#" + b32encode(blake2b(fold(name).encode()).digest())[:3].decode().lower()


def is_group(text: str | None) -> bool:
    return text is not None and ("*" in text or "," in text)


class Roster:
    def __init__(self, viewer: Viewer, *, with_archived: bool = False) -> None:
        self._viewer, self._user, self._is_gm = viewer, viewer.user, viewer.is_gm
        campaign = viewer.seen
        self.members = [
            member for _, member in sorted(campaign.members.items()) if with_archived or not member.archived
        ]
        self.characters = [member.character for member in self.members]
        self._by_id, self._absences = campaign.members, campaign.absences

    @cached_property
    def _by_name(self) -> dict[str, Member]:
        return {fold(member.character.name): member for member in self.members}

    @cached_property
    def _by_shorthand(self) -> dict[str, Member | None]:
        """The members by their codes. A code that two names share stands for nobody."""
        found: dict[str, Member | None] = {}
        for member in self.members:
            code = shorthand(member.character.name)
            found[code] = None if code in found else member
        return found

    def named(self, text: str) -> Any | None:
        member = self._by_name.get(fold(text))
        if member is None and text.strip().startswith("#"):
            member = self._by_shorthand.get(text.strip())
        return member.character if member else None

    def one(self, text: str) -> Any:
        if character := self.named(text):
            return character
        names = {key: member.character.name for key, member in self._by_name.items()}
        raise unknown_name_refusal("character", text, names)

    def many(self, text: str, *, star: list[Any] | None = None) -> list[Any]:
        """Find characters by comma-separated names, in which `*` is a wildcard or, alone, means `star`."""
        if character := self.named(text):
            return [character]
        found = {}
        for name in filter(None, map(str.strip, text.split(","))):
            matches = self.matching(name) if "*" in name else [self.one(name)]
            matches = star if name == "*" and star is not None else matches
            found.update({match.id: match for match in matches})
        if not found:
            raise Refusal("nobody-matches", text=shorten_input(text))
        return list(found.values())

    def living(self, text: str, *, star: list[Any] | None = None) -> list[Any]:
        """Find characters as `many` does, leaving out the dead unless all are dead."""
        found = self.many(text, star=star)
        return [character for character in found if not character.dead] or found

    def party(self, text: str) -> list[Any]:
        """Find characters as `living` does, where a bare `*` means the players' characters."""
        return self.living(text, star=[character for character in self.characters if not character.npc])

    def own(self) -> list[Any]:
        return [member.character for member in self.members if member.owner == self._user]

    def delegated(self) -> list[Any]:
        """List the characters of absent players who have left their turns to the caller."""
        delegators = {user for user, absence in self._absences.items() if absence.delegate == self._user}
        return [member.character for member in self.members if member.owner in delegators]

    def active(self) -> Any | None:
        """Return the caller's chosen character, or their only one."""
        own = self.own() or self.delegated()
        chosen = [character for character in own if self._by_id[character.id].active]
        living = [character for character in own if not character.dead]
        return next((group[0] for group in (chosen, own, living) if len(group) == 1), None)

    def actor(self, text: str | None) -> Any:
        """Return the named character if the caller may act as them, or by default the active one."""
        if text:
            return self.require_control(self.one(text))
        if character := self.active():
            return character
        if self.own():
            raise Refusal("choose-character")
        raise Refusal("gm-names-actor") if self._is_gm else Refusal("no-character")

    def actors(self, text: str | None) -> list[Any]:
        if text and is_group(text):
            return [self.require_control(character) for character in self.living(text)]
        return [self.actor(text)]

    def controls(self, character: Any) -> bool:
        """Return whether the caller may act as the character."""
        member = self._by_id.get(character.id)
        absence = self._absences.get(member.owner or 0) if member and not character.npc else None
        return self.owns(character) or (absence is not None and absence.delegate == self._user)

    def owns(self, character: Any) -> bool:
        """Return whether the caller may change the character's sheet. A delegate may not."""
        member = self._by_id.get(character.id)
        return self._is_gm or (member is not None and member.owner == self._user and not character.npc)

    def may_order(self, order: Order) -> bool:
        """Return whether the caller may give an order. A delegate may not part with the actor's things."""
        actor = self._by_id[order.actor].character
        parts_with_things = order.verb is Verb.BAG and order.action in (GIVE, DROP)
        return self.owns(actor) if parts_with_things else self.controls(actor)

    def require_control(self, character: Any) -> Any:
        if not self.controls(character):
            raise Refusal("not-your-character", who=character.who)
        return character

    def matching(self, pattern: str) -> list[Any]:
        """Find characters by a pattern. `Мумия-*` means exactly that numbered group, if there is one.

        A bare `*` leaves out the NPCs who belong to another channel.
        """
        if not pattern.strip("*"):
            belongs = self._viewer.belongs_here
            return [character for character in self.characters if not character.npc or belongs(character.id)]
        stem = pattern.removesuffix("-*")
        group = [character for character in self.characters if in_group(character.name, stem)]
        if stem != pattern and group:
            return group
        # Underscores fold to nothing, and a pattern of them would be a bare star.
        pieces = filter(None, pattern.replace("-", "*").split("*"))
        key = fold if all(map(fold, pieces)) else str.casefold
        # Only the star is special: names may hold brackets and question marks.
        glob = key(pattern).replace("[", "[[]").replace("?", "[?]")
        return [character for character in self.characters if fnmatchcase(key(character.name), glob)]
