"""Playing steps that must succeed, and keeping the buttons and menus that they post."""

import re
from dataclasses import asdict

from tests.support.loopback import Reply, Table, User
from tests.support.releases import Press


def post(table: Table, path: str, **options: object) -> Reply:
    reply = table.do(path, **options)
    if not reply.messages or reply.messages[0].viewer:
        raise RuntimeError(f"/{path} was refused: {reply.text}")
    return reply


def record(table: Table, path: str, **options: object) -> Reply:
    """Send a command that makes an entry, and is answered in private."""
    reply = table.do(path, **options)
    if not any(message.entry for message in reply.messages):
        raise RuntimeError(f"/{path} was refused: {reply.text}")
    return reply


def find(table: Table, user: User, kind: str, label: str = "") -> Press:
    """Find the newest button or menu item in sight, by its route's name and a pattern of its label."""
    for message in reversed(table.discord.seen_by(user, table.channel)):
        controls = [(text, route, None) for text, route in message.buttons.items()]
        for menu in message.menus:
            controls += [(item["label"], menu["custom_id"], item["value"]) for item in menu["options"]]
        for text, route, value in controls:
            if route.partition(":")[0] == kind and re.search(label, text):
                return Press(table.channel.id, user.name, route, value, private=message.viewer is not None)
    shown = "\n\n".join(message.text for message in table.discord.seen_by(user, table.channel)[-2:])
    raise RuntimeError(f"There is no {kind} labelled “{label}”. The last messages are:\n{shown}")


class Presses:
    """What a user could press when the release was current, by names that the tests know."""

    def __init__(self) -> None:
        self.kept: dict[str, dict[str, object]] = {}

    def keep(self, table: Table, user: User, kind: str, label: str = "", *, name: str = "") -> None:
        self.kept[name or kind] = asdict(find(table, user, kind, label))
