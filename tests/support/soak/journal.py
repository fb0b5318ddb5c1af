"""A campaign's entries as the database holds them, and the posts and commands that they belong to."""

import re
from dataclasses import dataclass

import sqlalchemy as sa

from bot.storage.model.audiences import Numbering, SecretRun
from bot.storage.schema import campaigns, journal, parts


@dataclass(frozen=True)
class Row:
    position: int  # in the one stored series
    label: str  # as its post shows it: 12, or s3
    origin: str
    kind: str

    @property
    def secret(self):
        return self.label.startswith("s")


def read_rows(host, name):
    def of_campaign(*columns):
        return sa.select(*columns).join(campaigns).where(campaigns.c.name == name)

    runs = host.execute(of_campaign(parts.c.number, parts.c.document).where(parts.c.part == "secret-entries"))
    numbering = Numbering({number: SecretRun(**document) for number, document in runs})
    rows = host.execute(of_campaign(journal.c.number, journal.c.origin, journal.c.kind))
    # An answer to a roll request adds a number to the id of its interaction.
    return [
        Row(number, numbering.label(number), origin.partition("/")[0] if kind == "roll" else origin, kind)
        for number, origin, kind in sorted(rows)
    ]


def label_of(message):
    """Return the label in a message's footer, or an empty one."""
    found = re.match(r"(?:-# )?#(s?\d+)", message.text.rpartition("\n")[2])
    return found[1] if found else ""


def origins_of(reply):
    """Return what a command's entry may name as its origin. A press that works once names its message."""
    payload = reply.payload
    if "message" not in payload:
        return {payload["id"]}
    message, route = payload["message"]["id"], payload["data"]["custom_id"]
    # Every button of one drawing of a panel has the same number.
    return {payload["id"], f"{message}/{route.split(':')[3] if route.startswith('panel:') else route}"}
