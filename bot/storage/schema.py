"""The schema. Characters, entries and questions are numbered within their campaign."""

from enum import StrEnum
from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


class Status(StrEnum):
    """A campaign's status. Only an active one, open or closed, can be found."""

    IMPORTING = "importing"
    ACTIVE = "active"
    DELETED = "deleted"  # its journal is still to be purged


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _key(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _campaign(*, primary_key: bool = True) -> sa.Column[int]:
    owner = sa.ForeignKey("campaigns.id", ondelete="CASCADE")
    return sa.Column(
        "campaign_id", sa.Integer, owner, primary_key=primary_key, nullable=False, index=not primary_key
    )


guilds = sa.Table("guilds", metadata, _key("id", sa.BigInteger), sa.Column("creator_role_id", sa.BigInteger))

# The servers that have removed the bot.
departures = sa.Table(
    "departures", metadata, _key("guild_id", sa.BigInteger), _required("noticed", sa.Double)
)

# One row about this copy of the database. See stamps.py.
installation = sa.Table(
    "installation",
    metadata,
    _key("id", sa.Integer),
    _required("stamp", sa.Text),
    _required("release", sa.Text),
    _required("unbroken_since", sa.Double),
)

campaigns = sa.Table(
    "campaigns",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
    _required("name", sa.Text),
    _required("system", sa.Text),
    _required("language", sa.Text),
    _required("closed", sa.Boolean),
    _required("gms", sa.JSON),
    _required("settings", sa.JSON),
    _required("texts", sa.JSON),
    _required("revision", sa.Integer),
    _required("clock", sa.BigInteger),
    _required("last_entry", sa.Integer),
    _required("last_character", sa.Integer),
    _required("last_question", sa.Integer),
    _required("last_post", sa.Integer),
    sa.Column("wake_at", sa.Double, index=True),
    sa.Column("status", sa.Text, nullable=False, server_default=Status.ACTIVE),
    sa.Column("expires_at", sa.Double),  # when an unfinished import is given up
    # Buttons carry the id, so that of an erased campaign must not come back.
    sqlite_autoincrement=True,
)
IS_ACTIVE = campaigns.c.status == Status.ACTIVE

channels = sa.Table("channels", metadata, _key("channel_id", sa.BigInteger), _campaign(primary_key=False))

characters = sa.Table(
    "characters",
    metadata,
    _campaign(),
    _key("number", sa.Integer),
    _required("name", sa.Text),
    sa.Column("owner_id", sa.BigInteger),
    _required("active", sa.Boolean),
    _required("archived", sa.Boolean),
    sa.Column("radiation", sa.BigInteger),
    _required("document", sa.JSON),
)

wounds = sa.Table(
    "wounds",
    metadata,
    _key("campaign_id", sa.Integer),
    _key("character", sa.Integer),
    _key("position", sa.Integer),
    sa.Column("location", sa.Text),
    sa.Column("open", sa.BigInteger),
    sa.Column("bandaged", sa.BigInteger),
    _required("document", sa.JSON),
    sa.ForeignKeyConstraint(
        ["campaign_id", "character"], ["characters.campaign_id", "characters.number"], ondelete="CASCADE"
    ),
)

fights = sa.Table(
    "fights", metadata, _campaign(), _key("channel_id", sa.BigInteger), _required("document", sa.JSON)
)

questions = sa.Table(
    "questions", metadata, _campaign(), _key("number", sa.Integer), _required("document", sa.JSON)
)

dice_keys = sa.Table(
    "dice_keys", metadata, _campaign(), _key("number", sa.Integer), _required("document", sa.JSON)
)

# Every part that has no table of its own. See parts.py.
parts = sa.Table(
    "parts",
    metadata,
    _campaign(),
    _key("part", sa.Text),
    _key("number", sa.BigInteger),
    _required("document", sa.JSON),
)

# Uploads, by their SHA-256. They never change, so undo needs only the digest.
files = sa.Table(
    "files",
    metadata,
    _campaign(),
    _key("digest", sa.Text),
    _required("data", sa.LargeBinary),
    sa.Column("unused_since", sa.Integer),  # the campaign's revision at which no record was found to name it
)

trackers = sa.Table(
    "trackers",
    metadata,
    _campaign(),
    _key("channel_id", sa.BigInteger),
    _required("message_id", sa.BigInteger),
)

_JOINS = sa.text("joins IS NOT NULL")

journal = sa.Table(
    "journal",
    metadata,
    _campaign(),
    _key("number", sa.Integer),
    _required("origin", sa.Text),
    _required("kind", sa.Text),
    _required("user_id", sa.BigInteger),
    _required("channel_id", sa.BigInteger),
    sa.Column("message_id", sa.BigInteger),
    _required("created", sa.Double),
    _required("secrecy", sa.Text),
    sa.Column("undone_by", sa.Integer),
    # Words between spaces, so that LIKE finds one on any database.
    _required("involved", sa.Text),
    _required("touched", sa.Text),
    _required("amendable", sa.Boolean),
    _required("document", sa.JSON),
    sa.Column("joins", sa.Integer),
    sa.Column("copy_channel_id", sa.BigInteger),
    sa.Column("copy_message_id", sa.BigInteger),
    sa.UniqueConstraint("campaign_id", "origin", name="uq_journal_origin"),
    sa.Index("ix_journal_user_id", "user_id", "campaign_id"),
    sa.Index("ix_journal_joins", "campaign_id", "joins", sqlite_where=_JOINS, postgresql_where=_JOINS),
)

outbox = sa.Table(
    "outbox",
    metadata,
    _campaign(),
    _key("number", sa.Integer),
    _required("guild_id", sa.BigInteger),
    _required("channel_id", sa.BigInteger),
    _required("kind", sa.Text),
    sa.Column("entry", sa.Integer),
    _required("created", sa.Double),
    _required("document", sa.JSON),
)

macros = sa.Table(
    "macros",
    metadata,
    _key("guild_id", sa.BigInteger),
    _key("user_id", sa.BigInteger),
    _key("name_key", sa.Text),
    _required("name", sa.Text),
    _required("dice", sa.Text),
)

# Story posts whose inline rolls are done, also where there is no campaign and so no journal.
stories = sa.Table(
    "stories",
    metadata,
    _key("message_id", sa.BigInteger),
    sa.Column("channel_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("campaign_id", sa.Integer, sa.ForeignKey("campaigns.id", ondelete="CASCADE"), index=True),
    _required("created", sa.Double),
    _required("document", sa.JSON),
)
