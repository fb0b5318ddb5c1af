"""/campaign export: a snapshot of the campaign, streamed to a file while play goes on."""

import asyncio
import gzip
import io
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import IO, Any

from pydantic_core import to_json

from bot.secrecy.channels import Access, private_channels
from bot.services.core import CallContext, Caller, Reply, ServiceRunner
from bot.storage import archive, bulk
from bot.storage.database import Database
from bot.storage.json_lines import gzip_writer
from bot.storage.model.records import Campaign, ImportedMacros, Kind, Secrecy
from bot.storage.transaction import Reader
from bot.text.cards import Card
from bot.text.renderer import Renderer
from rules.text.phrases import Phrase, Refusal, say


class Attachment(io.BytesIO):
    """A file in memory that raises a refusal as soon as it is too large for Discord."""

    def __init__(self, limit: int, refusal: Refusal) -> None:
        super().__init__()
        self._limit, self._refusal = limit, refusal

    def write(self, data: Any) -> int:
        if self.tell() + len(data) > self._limit:
            raise self._refusal
        return super().write(data)


async def export(runner: ServiceRunner, caller: Caller, limit: int) -> Reply:
    campaign = await runner.query(caller, CallContext.require_gm)
    file = Attachment(limit, Refusal("export-too-large", megabytes=limit >> 20, campaign=campaign.id))
    campaign = await write_archive(runner.database, campaign, file, caller.access)
    renderer = Renderer(caller.language)
    heading = say(
        "campaign-exported", name=campaign.name, characters=len(campaign.members), entries=campaign.last_entry
    )
    text = "\n".join(map(renderer.say, [heading, *not_carried(campaign, caller.access)]))
    name = f"campaign-{campaign.id}-{campaign.last_entry}.jsonl.gz"
    return Reply(private=[Card(text, files={name: file.getvalue()})])


def not_carried(campaign: Campaign, access: Access | None = None) -> list[Phrase]:
    """Say what an import will drop or change, while the GM can still do something about it."""
    by_channel = {"fights": campaign.fights, "maps": campaign.maps, "shops": campaign.shops}
    used = {channel for records in by_channel.values() for channel in records}
    warnings = [say("export-drops-questions", count=len(campaign.questions))] if campaign.questions else []
    if len(used) > 1 or used.intersection(private_channels(campaign, used, access)):
        counts = {name: len(records) for name, records in by_channel.items()}
        warnings.append(say("export-one-channel", **counts))
    return warnings


async def write_archive(
    database: Database, campaign: Campaign, file: IO[bytes], access: Access | None = None
) -> Campaign:
    """Write the archive, and return the campaign as it was written."""
    while (
        snapshot := await database.read(partial(_snapshot, earlier=campaign), campaign=campaign.id)
    ) is None:
        pass
    current, marks, fight_channel = snapshot
    digests = await database.read(lambda store: store.files.worth_exporting(current))
    played = await database.read(lambda store: store.journal(current.id).channels())
    private = private_channels(current, played, access)
    with gzip_writer(file) as packed:
        await asyncio.to_thread(
            _write_lines, packed, [archive.head_of(current, fight_channel, len(digests), private)]
        )
        for digest in digests:
            line = await database.read(partial(_file_line, campaign=current.id, digest=digest))
            await asyncio.to_thread(_write_lines, packed, [line])
        members = (archive.character_line(member) for _, member in sorted(current.members.items()))
        await asyncio.to_thread(_write_lines, packed, members)
        async for rows in bulk.journal_pages(database, current, bulk.WHOLE_ENTRIES):
            await asyncio.to_thread(lambda page: packed.write(_entry_lines(page, marks, private)), rows)
    return current


def _snapshot(store: Reader, earlier: Campaign) -> tuple[Campaign, dict[int, int], int] | None:
    """Read the campaign with its entries' undo marks, which may change later. None if one just did."""
    campaign, journal = store.campaign(earlier.guild_id, earlier.id), store.journal(earlier.id)
    if campaign is None:
        raise Refusal("erased-meanwhile")
    marks = bulk.undone_marks(store, campaign.id)
    if any(trace.kind in (Kind.UNDO, Kind.AMEND) for trace in journal.traces_after(campaign.last_entry)):
        return None
    latest = journal.page(1, before=campaign.last_entry + 1, kind=Kind.FIGHT)
    return _with_macros(store, campaign), marks, latest[0].channel_id if latest else 0


def _with_macros(store: Reader, campaign: Campaign) -> Campaign:
    owners = {member.owner for member in campaign.members.values() if member.owner}
    users = {*campaign.gms, *campaign.macros, *owners}
    saved = {user: store.servers.macros(campaign.guild_id, user, campaign) for user in users}
    macros = {user: ImportedMacros(dice) for user, dice in sorted(saved.items()) if dice}
    return replace(campaign, macros=macros)


def _file_line(store: Reader, campaign: int, digest: str) -> archive.FileLine:
    if (data := store.files.read(campaign, digest)) is None:
        raise Refusal("erased-meanwhile")
    return archive.FileLine.model_construct(data=data)


def _write_lines(packed: gzip.GzipFile, lines: Iterable[archive.ArchiveModel]) -> None:
    packed.writelines(line.model_dump_json().encode() + b"\n" for line in lines)


def _entry_lines(rows: Sequence[Any], marks: Mapping[int, int], private: Collection[int]) -> bytes:
    lines = []
    for row in rows:
        columns = row._asdict()
        document = columns.pop("document").encode()
        if columns.pop("channel_id") in private:
            columns["secrecy"] = Secrecy.HIDDEN.value
        columns.update(involved=[int(word) for word in row.involved.split()], undone_by=marks.get(row.number))
        # The document is JSON already, and is most of the work.
        lines.append(b'%s,"document":%s}\n' % (to_json(columns)[:-1], document))
    return b"".join(lines)
