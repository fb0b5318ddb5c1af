"""Finding characters by what people type, and who may act as whom."""

from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any

from bot.storage.records import Campaign, Member
from bot.views.visibility import as_seen
from rules.core.names import echo, fold, unknown
from rules.core.phrases import Refusal


def is_group(text: str | None) -> bool:
    return text is not None and ("*" in text or "," in text)


class Roster:
    def __init__(self, campaign: Campaign, user: int, *, is_gm: bool, with_archived: bool = False) -> None:
        self._user, self._is_gm = user, is_gm
        campaign = as_seen(campaign, by_gm=is_gm)
        self.members = [
            member for _, member in sorted(campaign.members.items()) if with_archived or not member.archived
        ]
        self._by_id = campaign.members

    @cached_property
    def _by_name(self) -> dict[str, Member]:
        return {fold(member.character.name): member for member in self.members}

    def named(self, text: str) -> Any | None:
        member = self._by_name.get(fold(text))
        return member.character if member else None

    def one(self, text: str) -> Any:
        if character := self.named(text):
            return character
        raise unknown(
            "character", text, {key: member.character.name for key, member in self._by_name.items()}
        )

    def many(self, text: str) -> list[Any]:
        """Names between commas, in which `*` stands for anything."""
        found = {}
        for name in filter(None, map(str.strip, text.split(","))):
            found.update({one.id: one for one in (self.matching(name) if "*" in name else [self.one(name)])})
        if not found:
            raise Refusal("nobody-matches", text=echo(text))
        return list(found.values())

    def living(self, text: str) -> list[Any]:
        """As `many`, but a group leaves out its dead, unless that is all of it."""
        found = self.many(text)
        return [character for character in found if not character.dead] or found

    def own(self) -> list[Any]:
        return [member.character for member in self.members if member.owner == self._user]

    def active(self) -> Any | None:
        """The caller's chosen character, or their only one."""
        own = self.own()
        chosen = [character for character in own if self._by_id[character.id].active]
        living = [character for character in own if not character.dead]
        return next((some[0] for some in (chosen, own, living) if len(some) == 1), None)

    def actor(self, text: str | None) -> Any:
        """The named character, if the caller may act as them, or else the caller's active one."""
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
        return self._is_gm or (self._by_id[character.id].owner == self._user and not character.npc)

    def require_control(self, character: Any) -> Any:
        if not self.controls(character):
            raise Refusal("not-your-character", who=character.who)
        return character

    def matching(self, pattern: str) -> list[Any]:
        # Only the star is special: names may hold brackets and question marks.
        glob = fold(pattern).replace("[", "[[]").replace("?", "[?]")
        return [member.character for key, member in self._by_name.items() if fnmatchcase(key, glob)]
