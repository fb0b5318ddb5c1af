"""Reading and checking a whole archive. It is slow, so run it in a thread or a worker."""

import pickle
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any

from pydantic_core import from_json, to_json

from bot.services.archive.channel_remap import ChannelRemap
from bot.services.archive.other_maps import with_other_maps_saved
from bot.services.archive.validation import check_command, check_lines, check_playable, require
from bot.services.core.draft import MOST_CHARACTERS
from bot.storage.archive import CharacterLine, EntryLine, FileLine, Head, format_of
from bot.storage.before_images import CHANGES, earlier_image, is_changes, take_images
from bot.storage.bulk import PAGE
from bot.storage.json_lines import Limits, Lines
from bot.storage.model.records import Campaign, DiceKey, Kind, Member
from bot.storage.queries.files import digest_of
from bot.storage.queries.journal import search_columns
from rules.core import keyed_dice
from rules.text.names import fold
from rules.text.phrases import Refusal

_PAGE_LENGTH = 1 << 19  # in characters
_SPARE_UNDO_STEPS = 1000


@dataclass(frozen=True)
class Unpacked:
    campaign: Campaign  # with no server, channels or GMs
    files: list[Path]
    pages: list[Path]  # of the journal
    ended_fights: int
    other_maps: int
    file_bytes: int


def unpack(file: IO[bytes], limits: Limits, channel: int, folder: Path) -> Unpacked:
    """Check an archive, and write its uploads and the pages of its journal to `folder`."""
    lines = Lines(file, limits)
    with lines.refusing_invalid():
        if format_of(first := lines.take()) != "archive":
            raise Refusal("archive-only-dice")
        head = Head.model_validate(first)
        uploads = (FileLine.model_validate(lines.take()).data for _ in range(head.files))
        files = {digest_of(data): zlib.compress(data, 1) for data in uploads}
        remap = ChannelRemap(head, channel, files)
        campaign = _campaign(head, remap)
        campaign = replace(campaign, members=_members(lines, head, remap, campaign))
        campaign = with_other_maps_saved(campaign, head, remap.old_channel)
        pages = enumerate(_pages(_entries(lines, head, remap)))
        page_paths = [_write_file(folder / f"page-{number}", page) for number, page in pages]
    lines.require_end()
    with lines.refusing_invalid():
        _check_changes(page_paths, campaign, remap)
    other_maps = len(head.parts.get("map", ())) - len(campaign.maps)
    file_bytes = sum(len(zlib.decompress(data)) for data in files.values())
    paths = [_write_file(folder / digest, data) for digest, data in files.items()]
    return Unpacked(
        campaign, paths, page_paths, len(remap.fights) - len(campaign.fights), other_maps, file_bytes
    )


def read_compressed(path: Path) -> bytes:
    return zlib.decompress(path.read_bytes())


def read_page(page: Path) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = pickle.loads(read_compressed(page))
    return rows


def _write_file(path: Path, packed: bytes) -> Path:
    path.write_bytes(packed)
    return path


def _campaign(head: Head, remap: ChannelRemap) -> Campaign:
    fight = remap.fights.get(remap.old_channel)
    return Campaign(
        guild_id=0,  # set when the import finishes
        system=remap.game.id,
        source=remap.game.source,
        **remap.parts(),
        **remap.details(head),
        texts=head.texts,
        clock=head.clock,
        last_entry=head.last_entry,
        last_character=head.last_character,
        last_question=head.last_question,
        fights={remap.channel: remap.fight(fight)} if fight else {},
        keys=_keys(head),
    )


def _keys(head: Head) -> dict[int, DiceKey]:
    starts = [key.first_entry for key in head.keys]
    require(starts == sorted(starts) and max(starts, default=0) <= head.last_entry + 1, "keys")
    for key in head.keys:
        if key.secret:
            require(keyed_dice.commitment(bytes.fromhex(key.secret)) == key.commitment, "keys.secret")
    return {
        number: DiceKey(**dict(key), revealed=bool(key.secret)) for number, key in enumerate(head.keys, 1)
    }


def _members(lines: Lines, head: Head, remap: ChannelRemap, campaign: Campaign) -> dict[int, Member]:
    require(head.characters <= MOST_CHARACTERS, "characters")
    members: dict[int, Member] = {}
    names = set()
    for _ in range(head.characters):
        line = CharacterLine.model_validate(lines.take())
        character = remap.character(line.character, remap.game)
        require(character.id not in members, "character.id")
        require(fold(character.name) not in names, "character.name")
        names.add(fold(character.name))
        character = replace(character, fighter=remap.fighter(character.fighter))
        check_playable(remap.game, character, campaign.settings)
        require(not (line.archived and character.fighter), "archived")
        members[character.id] = Member(character, line.owner, line.active, line.archived)
    for number, position in campaign.positions.items():
        board = campaign.maps.get(position.map)
        fits = board and 0 <= position.column <= board.columns and 0 <= position.row <= board.rows
        require(fits and number in members, "positions")
    fighting = {number for number, member in members.items() if member.character.fighter}
    listed = {fighter for record in campaign.fights.values() for fighter in record.fight.members}
    require(fighting == listed, "fights")
    return members


def _entries(lines: Lines, head: Head, remap: ChannelRemap) -> Iterator[dict[str, Any]]:
    origins: set[int] = set()
    undoings: dict[int, int] = {}
    for number in range(1, head.last_entry + 1):
        line = EntryLine.model_validate(lines.take())
        require(line.number == number, "number")
        require((line.joins or 0) < number, "joins")
        # A timer is named after its entry, and one that found its name taken would never finish.
        misnamed = line.origin.startswith("timer-") and line.origin != f"timer-{number}"
        require(not misnamed and hash(line.origin) not in origins, "origin")
        origins.add(hash(line.origin))
        _check_corrections(line, head, undoings)
        yield _row(line, remap)


def _check_corrections(line: EntryLine, head: Head, undoings: dict[int, int]) -> None:
    """Check an entry's undo links. `undoings` counts each one's steps, which a forgery could make endless."""
    taken = line.document.takes_back
    require(line.undone_by is None or line.number < line.undone_by <= head.last_entry, "undone_by")
    require(all(earlier < line.number for earlier in taken), "takes_back")
    require(taken or line.kind is not Kind.UNDO, "takes_back")
    if taken:
        undoings[line.number] = 1 + sum(undoings.get(earlier, 1) for earlier in taken)
        require(undoings[line.number] <= 2 * line.number + _SPARE_UNDO_STEPS, "takes_back")


def _check_changes(pages: Sequence[Path], campaign: Campaign, remap: ChannelRemap) -> None:
    """Check the images that are stored as changes, which can be made whole only from the journal's end."""
    parts = {
        part
        for page in pages
        for row in read_page(page)
        if CHANGES in row["document"]
        for part, image in from_json(row["document"])["before"].items()
        if is_changes(image)
    }
    images = take_images(campaign, parts)
    for page in reversed(pages if parts else ()):
        for row in reversed(read_page(page)):
            if parts.isdisjoint(row["touched"].split()):
                continue
            document = from_json(row["document"])
            for part in parts.intersection(document["before"]):
                images[part] = earlier_image(images[part], stored := document["before"][part])
                if is_changes(stored):
                    remap.check_whole(part, images[part], document)


def _row(line: EntryLine, remap: ChannelRemap) -> dict[str, Any]:
    """Check an entry and build its row. Its lines and dice are stored as they came."""
    document = line.document
    if document.system is not None:
        remap.game_named(document.system)
    for number in line.involved:
        remap.require_character(number)
    check_command(document.command, line.number)
    check_lines(document.lines)
    before = remap.images(document.before, document.system)
    columns = dict(vars(line), channel_id=remap.channel, kind=line.kind.value, secrecy=line.secrecy.value)
    stored = {**vars(document), "before": before}
    return {**columns, **search_columns(line.involved, stored), "document": to_json(stored).decode()}


def _pages(entries: Iterator[dict[str, Any]]) -> Iterator[bytes]:
    """Group rows into compressed pickles, which only this program writes and reads."""
    rows: list[dict[str, Any]] = []
    size = 0
    for entry in entries:
        rows.append(entry)
        size += len(entry["document"]) + len(entry["involved"])
        if size > _PAGE_LENGTH or len(rows) == PAGE:
            yield zlib.compress(pickle.dumps(rows), 1)
            rows, size = [], 0
    if rows:
        yield zlib.compress(pickle.dumps(rows), 1)
