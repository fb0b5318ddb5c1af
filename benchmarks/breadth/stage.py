"""One campaign as the steps see it: its people, its channels, and the words that fill their options."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any

from benchmarks.breadth.games import Game
from benchmarks.breadth.people import DiscordWithForms
from tests.support.loopback import Channel, Message, Reply, User


class Failure(Exception):
    """A step could not be sent, or its answer was not the expected one."""


@dataclass
class Stage:
    discord: DiscordWithForms
    game: Game
    scale: int
    random: Random
    people: dict[str, User]
    channels: dict[str, Channel]
    words: dict[str, Any] = field(default_factory=dict)
    last: Reply | None = None

    def fill(self, value: Any) -> Any:
        """Put the words into a text, or call a function with the stage."""
        if isinstance(value, str):
            return value.format_map(self.words)
        return value(self) if callable(value) else value

    def messages(self, by: str, at: str) -> Iterator[Message]:
        """Yield what this person sees there: the last answer, and then the newest first."""
        user, channel = self.people[by], self.channels[at]
        answer = self.last.messages if self.last and self.last.channel is channel else []
        yield from (message for message in answer if message.viewer in (None, user.id))
        yield from reversed(self.discord.seen_by(user, channel))

    def control(
        self, by: str, at: str, route: str, value: str | None = None
    ) -> tuple[Message, str, list[str]]:
        """Find a button by the start of its route, or a menu by that and the start of its values."""
        for message in self.messages(by, at):
            for part in message.parts:
                values = [item["value"] for item in part.get("options", ()) if not item.get("default")]
                values = [one for one in values if re.match(value or "", one)]
                fits = "options" not in part if value is None else values
                if fits and re.match(route, part.get("custom_id", "")):
                    return message, part["custom_id"], values
        raise Failure(f"nothing on the screen has the route {route}")
