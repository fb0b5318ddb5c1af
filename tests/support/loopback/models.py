"""Users, channels, messages and replies, and how Discord writes them in JSON."""

import itertools
import re
import threading
import time
from dataclasses import dataclass, field

from tests.support.loopback.limits import Json, embed_texts, walk

APP_ID = 900_000_000_000_000_001
EPHEMERAL, LOADING = 1 << 6, 1 << 7
SEND_MESSAGES, EMBED_LINKS, ATTACH_FILES, MANAGE_WEBHOOKS = 1 << 11, 1 << 14, 1 << 15, 1 << 29
# Everything that an ordinary member and an invited bot have; nothing that manages the server.
MEMBER_PERMISSIONS = sum(1 << bit for bit in (6, 10, 11, 14, 15, 16, 31, 35, 38))
BOT_PERMISSIONS = MEMBER_PERMISSIONS | MANAGE_WEBHOOKS
VIEW_CHANNEL = 1 << 10
NO_ACCESS_PERMISSIONS = EMBED_LINKS | ATTACH_FILES  # what an interaction's reply may still do
JOINED = "2024-01-01T00:00:00+00:00"
_serial = itertools.count()


def snowflake(age: float = 0) -> int:
    return (int((time.time() - age) * 1000) - 1_420_070_400_000) << 22 | next(_serial) % (1 << 22)


@dataclass
class User:
    name: str
    locale: str = "ru"
    id: int = field(default_factory=snowflake)

    def json(self) -> Json:
        return {
            "id": str(self.id),
            "username": self.name,
            "discriminator": "0",
            "avatar": None,
            "global_name": self.name,
            "bot": self.id == APP_ID,
        }

    def member(self) -> Json:
        return {
            "user": self.json(),
            "roles": [],
            "joined_at": JOINED,
            "flags": 0,
            "deaf": False,
            "mute": False,
            "permissions": str(MEMBER_PERMISSIONS),
        }


BOT = User("bot", id=APP_ID)


@dataclass
class Channel:
    guild_id: int
    parent: "Channel | None" = None
    id: int = field(default_factory=snowflake)
    locked: bool = False
    archived: bool = False
    private: bool = False
    joined: bool = False  # by the bot
    denied: int = 0  # permission bits

    @property
    def open_to_bot(self) -> bool:
        return (self.joined or not self.private) and not (self.parent or self).denied & VIEW_CHANNEL

    @property
    def app_permissions(self) -> int:
        """What an interaction reports. A thread inherits them, whether or not the bot is in it."""
        denied = (self.parent or self).denied
        return NO_ACCESS_PERMISSIONS if denied & VIEW_CHANNEL else BOT_PERMISSIONS & ~denied

    def json(self) -> Json:
        overwrite = {"id": str(self.guild_id), "type": 0, "allow": "0", "deny": str(self.denied)}
        base = {
            "id": str(self.id),
            "guild_id": str(self.guild_id),
            "name": f"c{self.id % 9973}",
            "type": 0,
            "position": 0,
            "permission_overwrites": [overwrite],
            "nsfw": False,
        }
        if self.parent is None:
            return base
        meta = {
            "archived": self.archived,
            "locked": self.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": JOINED,
        }
        return base | {
            "type": 12 if self.private else 11,
            "parent_id": str(self.parent.id),
            "owner_id": str(APP_ID),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": meta,
        }


@dataclass
class Message:
    channel_id: int
    body: Json
    files: dict[str, bytes]
    viewer: int | None = None
    id: int = field(default_factory=snowflake)
    webhook: bool = False  # sent through the bot's own webhook

    @property
    def parts(self) -> list[Json]:
        return list(walk(self.body.get("components") or []))

    @property
    def text(self) -> str:
        embeds = [text for embed in self.body.get("embeds") or [] for text, _ in embed_texts(embed)]
        displays = [part.get("content") for part in self.parts]
        return "\n".join(filter(None, [self.body.get("content"), *embeds, *displays]))

    @property
    def entry(self) -> int:
        """The number in its footer, of the open or the secret series, or 0."""
        found = re.match(r"(?:-# )?#s?(\d+)", self.text.rpartition("\n")[2])
        return int(found[1]) if found else 0

    @property
    def menus(self) -> list[Json]:
        return [part for part in self.parts if part["type"] == 3]

    @property
    def buttons(self) -> dict[str, str]:
        """Label to custom_id."""
        return {p.get("label", ""): p["custom_id"] for p in self.parts if p["type"] == 2 and "custom_id" in p}

    def json(self) -> Json:
        files = [
            {"id": str(self.id + n), "filename": name, "size": len(data), "url": "", "proxy_url": ""}
            for n, (name, data) in enumerate(self.files.items())
        ]
        return {
            "id": str(self.id),
            "channel_id": str(self.channel_id),
            "author": BOT.json(),
            "type": 0,
            "content": self.body.get("content") or "",
            "embeds": self.body.get("embeds") or [],
            "components": self.body.get("components") or [],
            "attachments": files,
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
            "timestamp": JOINED,
            "edited_timestamp": None,
            "flags": (self.body.get("flags") or 0) | (EPHEMERAL if self.viewer else 0),
        } | ({"webhook_id": str(self.channel_id), "application_id": str(APP_ID)} if self.webhook else {})


@dataclass
class Reply:
    """Everything that the bot sent in answer to one interaction."""

    payload: Json
    user: User
    channel: Channel
    original: Message | None = None
    messages: list[Message] = field(default_factory=list)
    data: Json = field(default_factory=dict)
    sent: float = field(default_factory=time.perf_counter)
    acknowledged: float | None = None
    answered: float | None = None
    repeated: bool = False  # Discord has delivered it again
    done: threading.Event = field(default_factory=threading.Event)

    def finish(self) -> None:
        self.answered = self.answered or time.perf_counter()
        self.done.set()

    def wait(self, seconds: float = 60) -> "Reply":
        assert self.done.wait(seconds), f"no answer to {self.payload['data']}"
        return self

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.messages)

    @property
    def private(self) -> bool:
        return all(message.viewer is not None for message in self.messages)

    @property
    def file(self) -> bytes:
        files = [data for message in self.messages for data in message.files.values()]
        assert files, f"no attachment in: {self.text}"
        return files[0]


class Refusal(Exception):
    """An error response: HTTP status, Discord's code and the reason."""
