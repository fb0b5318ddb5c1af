"""The kinds of step that scenes are written in. A text may name the stage's words in braces."""

import json
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from benchmarks.breadth.stage import Failure, Stage
from bot.services.panel.state import ROUTE, Control
from bot.text.cards import Tone
from tests.support.loopback import Message, Reply

_NOT_A_PAGE = "(?!\N{RIGHTWARDS ARROW})"


@dataclass(frozen=True)
class Step:
    _: KW_ONLY
    by: str = "gm"
    at: str = "hall"
    note: str = ""  # tells it from other steps that cover the same
    only: tuple[str, ...] = ()  # the games that have it, if not all
    warns: bool = False  # its answer is a refusal
    timed: bool = True

    @property
    def covers(self) -> str:
        raise NotImplementedError

    @property
    def name(self) -> str:
        return f"{self.covers} ({self.note})" if self.note else self.covers

    def send(self, stage: Stage) -> Reply:
        raise NotImplementedError

    def check(self, reply: Reply) -> None:
        if (bool(reply.messages) and all(map(_is_refusal, reply.messages))) != self.warns:
            raise Failure(f"{'not refused' if self.warns else 'refused'}: {reply.text}")


@dataclass(frozen=True)
class Command(Step):
    path: str
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def covers(self) -> str:
        return f"/{self.path}"

    def send(self, stage: Stage) -> Reply:
        options = {name: stage.fill(value) for name, value in self.options.items()}
        return stage.discord.slash(stage.people[self.by], stage.channels[self.at], self.path, options)


@dataclass(frozen=True)
class Suggest(Step):
    """Type the first few letters of `wanted`, or none of them."""

    path: str
    option: str
    wanted: str = ""
    options: Mapping[str, str] = field(default_factory=dict)

    @property
    def covers(self) -> str:
        return f"suggest /{self.path} {self.option}"

    def send(self, stage: Stage) -> Reply:
        options = {name: stage.fill(value) for name, value in self.options.items()}
        options[self.option] = stage.fill(self.wanted)[: stage.words["letters"]]
        user, channel = stage.people[self.by], stage.channels[self.at]
        return stage.discord.slash(user, channel, self.path, options, focused=self.option)

    def check(self, reply: Reply) -> None:
        if not reply.data["choices"]:
            raise Failure("nothing was suggested")


@dataclass(frozen=True)
class Press(Step):
    """Press the newest button of a route. `rest` is a pattern for the route's arguments."""

    route: str
    rest: Any = ""

    @property
    def covers(self) -> str:
        return f"route {self.route}"

    def send(self, stage: Stage) -> Reply:
        message, route, _ = stage.control(self.by, self.at, f"{self.route}(:|$){self.rest}")
        return stage.discord.click(stage.people[self.by], message, route)


@dataclass(frozen=True)
class Choose(Press):
    """Pick any item of the newest menu of a route, among those whose value fits a pattern."""

    value: str = _NOT_A_PAGE

    def send(self, stage: Stage) -> Reply:
        message, route, values = stage.control(self.by, self.at, f"{self.route}:{self.rest}", self.value)
        return stage.discord.select(stage.people[self.by], message, route, stage.random.choice(values))


@dataclass(frozen=True)
class TurnPage(Press):
    """Press what only a longer list would show, under the last answer. `rest` is the route's arguments."""

    def send(self, stage: Stage) -> Reply:
        route = f"{self.route}:{stage.fill(self.rest)}"
        return stage.discord.click(stage.people[self.by], next(stage.messages(self.by, self.at)), route)


@dataclass(frozen=True)
class Submit(Step):
    """Send the form that the last step opened, with these texts in its boxes."""

    route: str
    texts: Mapping[int, Any] = field(default_factory=dict)

    @property
    def covers(self) -> str:
        return f"route {self.route}"

    def send(self, stage: Stage) -> Reply:
        if not (stage.last and stage.last.data.get("custom_id", "").startswith(f"{self.route}:")):
            raise Failure("its form is not open")
        return stage.discord.submit(stage.last, {box: stage.fill(text) for box, text in self.texts.items()})


@dataclass(frozen=True)
class OnPanel(Step):
    """Use a control of the open panel. `label` is the start of the text of its button or item."""

    control: Control
    label: str = ""

    @property
    def covers(self) -> str:
        return f"panel {self.control.name.lower()}"

    def send(self, stage: Stage) -> Reply:
        user, panel = stage.people[self.by], next(stage.messages(self.by, self.at))
        label = stage.fill(self.label)
        if self.control is Control.TYPED:
            return Submit(ROUTE, {0: label}).send(stage)
        if self.control is Control.MENU:
            return stage.discord.select(user, panel, panel.menus[0]["custom_id"], "\N{RIGHTWARDS ARROW}24")
        for text, route in panel.buttons.items():
            if route.startswith(f"{ROUTE}:{self.control}") and text.startswith(label):
                return stage.discord.click(user, panel, route)
        items = [
            (menu["custom_id"], item["value"])
            for menu in panel.menus
            for item in menu["options"]
            if item["value"].startswith(self.control) and item["label"].startswith(label)
        ]
        if not items:
            shown = [*panel.buttons, *(item["label"] for menu in panel.menus for item in menu["options"])]
            raise Failure(f"the panel has only {shown}")
        return stage.discord.select(user, panel, *stage.random.choice(items))


@dataclass(frozen=True)
class OnPost(Step):
    """Write a post, and choose a command from its menu."""

    command: str
    text: str

    @property
    def covers(self) -> str:
        return f"/{self.command}"

    def send(self, stage: Stage) -> Reply:
        user, channel = stage.people[self.by], stage.channels[self.at]
        # The bot does not hear of it, or it would answer by itself.
        post = Message(channel.id, {"content": stage.fill(self.text)}, {}).json()
        post |= {"guild_id": str(channel.guild_id), "author": user.json(), "member": user.member()}
        return stage.discord.message_menu(user, channel, self.command, post)


def answer_bytes(reply: Reply) -> int:
    bodies = [reply.data, *(message.body for message in reply.messages)]
    files = [data for message in reply.messages for data in message.files.values()]
    return sum(len(json.dumps(body, ensure_ascii=False).encode()) for body in bodies) + sum(map(len, files))


def _is_refusal(message: Message) -> bool:
    """A question has the same colour, but it is public, titled or on a panel."""
    amber = any(
        embed.get("color") == Tone.WAITING.value and not embed.get("title")
        for embed in message.body.get("embeds") or ()
    )
    on_panel = any(part.get("custom_id", "").startswith(f"{ROUTE}:") for part in message.parts)
    return amber and message.viewer is not None and not on_panel
