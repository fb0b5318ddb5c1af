"""The journal's rows and queries. Every query is scoped to one campaign."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.storage.model.records import Entry, Kind, Secrecy
from bot.storage.queries.files import game_by_key
from bot.storage.schema import journal
from rules.core.rolling import Die, Slot
from rules.core.system import System
from rules.text.phrase_codec import decode, encode

_COLUMNS = (
    "campaign_id",
    "number",
    "origin",
    "user_id",
    "channel_id",
    "message_id",
    "created",
    "undone_by",
    "joins",
)
LARGEST_NUMBER = 2**31 - 1
UPDATE_ENTRY = journal.update().where(
    journal.c.campaign_id == sa.bindparam("campaign"), journal.c.number == sa.bindparam("entry")
)


def entry_row(entry: Entry) -> dict[str, Any]:
    document = {
        "system": entry.system,
        "lines": [encode(line) for line in entry.lines],
        "dice": [[*die.slot, *die[1:]] for die in entry.dice],
        "critical": entry.critical,
        "before": entry.before,
        "takes_back": entry.takes_back,
        "command": entry.command,
    }
    return {
        **{name: getattr(entry, name) for name in _COLUMNS},
        "kind": entry.kind.value,
        "secrecy": entry.secrecy.value,
        **search_columns(entry.involved, document),
        "document": document,
    }


def search_columns(involved: Iterable[int], document: Mapping[str, Any]) -> dict[str, Any]:
    """Return the columns that queries use in place of the document."""
    return {
        "involved": _words(involved),
        "touched": _words(document["before"]),
        "amendable": bool(document["dice"] and document["command"].keys() & {"orders", "root"}),
    }


def entry_of(row: Mapping[Any, Any], game_named: Callable[[str], System[Any]]) -> Entry:
    document, split = row["document"], len(Slot._fields)
    return Entry(
        **{name: row[name] for name in _COLUMNS},
        kind=Kind(row["kind"]),
        copy=(row["copy_channel_id"], row["copy_message_id"]) if row["copy_message_id"] else None,
        secrecy=Secrecy(row["secrecy"]),
        involved=tuple(map(int, row["involved"].split())),
        system=document["system"],
        game=game_named(document["system"]) if document["system"] else None,
        lines=tuple(decode(line) for line in document["lines"]),
        dice=tuple(Die(Slot(*die[:split]), *die[split:]) for die in document["dice"]),
        critical=document["critical"],
        before=document["before"],
        takes_back=tuple(document["takes_back"]),
        command=document["command"],
    )


def _words(words: Iterable[object]) -> str:
    text = " ".join(map(str, words))
    return f" {text} " if text else ""


class Trace(NamedTuple):
    """The part of an entry that is needed to find dependencies between entries."""

    number: int
    kind: Kind
    touched: Sequence[str]
    undone_by: int | None


@dataclass(frozen=True)
class Journal:
    connection: sa.Connection
    campaign_id: int

    def get(self, number: int) -> Entry | None:
        return self._newest(journal.c.number == number) if 0 < number <= LARGEST_NUMBER else None

    def get_many(self, numbers: Sequence[int]) -> list[Entry]:
        return self._entries(self._select(journal.c.number.in_(numbers)).order_by(journal.c.number))

    def joined_to(self, number: int) -> list[Entry]:
        """Return the entries that this one's post also shows, oldest first, without the undone ones."""
        query = self._select(journal.c.joins == number, journal.c.undone_by.is_(None))
        return sorted(self._entries(query), key=lambda entry: entry.number)

    def latest_change(self) -> Entry | None:
        return self._newest(
            journal.c.touched != "", journal.c.undone_by.is_(None), journal.c.kind != Kind.UNDO.value
        )

    def latest_amendable(self) -> Entry | None:
        return self._newest(journal.c.amendable, journal.c.undone_by.is_(None))

    def page(
        self,
        limit: int,
        *,
        before: int | None = None,
        after: int = 0,
        character: int | None = None,
        kind: Kind | None = None,
    ) -> list[Entry]:
        """Return the newest entries that match, newest first."""
        conditions = [journal.c.number > after]
        if before is not None:
            conditions.append(journal.c.number < before)
        if character is not None:
            conditions.append(journal.c.involved.like(f"% {character} %"))
        if kind is not None:
            conditions.append(journal.c.kind == kind.value)
        return self._entries(self._select(*conditions).order_by(journal.c.number.desc()).limit(limit))

    def channels(self) -> list[int]:
        """List the channels in which entries were made."""
        return list(
            self.connection.scalars(self._select().with_only_columns(journal.c.channel_id).distinct())
        )

    def traces_after(self, number: int) -> list[Trace]:
        columns = (journal.c.number, journal.c.kind, journal.c.touched, journal.c.undone_by)
        query = self._select(journal.c.number > number).with_only_columns(*columns).order_by(journal.c.number)
        return [
            Trace(later, Kind(kind), touched.split(), undone_by)
            for later, kind, touched, undone_by in self.connection.execute(query).all()
        ]

    def _select(self, *conditions: sa.ColumnElement[bool]) -> sa.Select[Any]:
        return journal.select().where(journal.c.campaign_id == self.campaign_id, *conditions)

    def _newest(self, *conditions: sa.ColumnElement[bool]) -> Entry | None:
        found = self._entries(self._select(*conditions).order_by(journal.c.number.desc()).limit(1))
        return found[0] if found else None

    def _entries(self, query: sa.Select[Any]) -> list[Entry]:
        game_named = cache(partial(game_by_key, self.connection, self.campaign_id))
        return [entry_of(row, game_named) for row in self.connection.execute(query).mappings().all()]
