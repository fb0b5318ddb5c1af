"""A campaign played on the process through slash commands only."""

import json
from typing import Any

import yaml

from tests.support.loopback.limits import Json
from tests.support.loopback.models import Channel, Message, Reply, User
from tests.support.loopback.process import until
from tests.support.loopback.server import Discord


class Table:
    """A fresh channel with a GM and two players, and a campaign if a system is named."""

    def __init__(self, discord: Discord, system: str | None, language: str = "ru", guild: int = 0) -> None:
        self.discord = discord
        self.channel = discord.channel(guild)
        locale = {"ru": "ru", "en": "en-US"}[language]
        self.gm, self.player, self.other = (User(name, locale) for name in ("gm", "player", "other"))
        if system:
            self.do("campaign create", name=f"c{self.channel.id}", system=system, language=language)

    def send(self, path: str, by: User | None = None, at: Channel | None = None, **options: Any) -> Reply:
        """Send a command as the GM unless `by` is given; `as_` stands for the option `as`."""
        options = {name.rstrip("_"): value for name, value in options.items()}
        return self.discord.slash(by or self.gm, at or self.channel, path, options)

    def do(self, path: str, **options: Any) -> Reply:
        return self.send(path, **options).wait()

    def add(self, *sheets: Json, owner: User | None = None) -> Reply:
        file = (
            "sheets.yaml",
            yaml.safe_dump(
                json.loads(json.dumps(sheets)), allow_unicode=True, default_flow_style=None
            ).encode(),
        )
        return self.do("sheet import", file=file, **({"owner": owner} if owner else {}))

    def sheet(self, name: str) -> Any:
        """One exported sheet, or a list of them for a name with `*`."""
        return yaml.load(
            self.do("sheet export", character=name).file, getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        )

    def hp(self, name: str) -> int:
        return self.sheet(name)["derived"]["hp"]

    def public(self, at: Channel | None = None) -> list[Message]:
        return [m for m in self.discord.seen_by(self.gm, at or self.channel) if m.viewer is None]

    def button(self, by: User, label: str) -> tuple[Message, str]:
        """The newest button that `by` can see whose label holds `label`."""

        def find() -> tuple[Message, str] | None:
            seen = reversed(self.discord.seen_by(by, self.channel))
            return next(
                ((m, id_) for m in seen for text, id_ in m.buttons.items() if label.lower() in text.lower()),
                None,
            )

        return until(find, f"a button labelled {label}")

    def press(self, by: User, label: str) -> Reply:
        return self.discord.click(by, *self.button(by, label))
