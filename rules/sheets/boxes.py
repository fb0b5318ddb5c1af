"""Read one box of a form. It takes its own fields without their headings, and any other under its key."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from rules.core.things.catalogue import Catalogue
from rules.sheets import schema
from rules.sheets.assembling import field_problem
from rules.sheets.converting import Converter, entries
from rules.sheets.form_text import BoxFields
from rules.sheets.lines.arranging import Arranger
from rules.sheets.lines.cleaning import Line, clean_text, heading_of, lines_of
from rules.sheets.lines.notes import join_notes
from rules.sheets.lines.splitting import (
    Entry,
    field_set_by,
    find_slot,
    first_slot,
    misspelt_slot,
    split_pair,
    split_parts,
)
from rules.sheets.lines.stat_blocks import expand_stat_blocks
from rules.sheets.problems import Problems, SourceLocation
from rules.sheets.schema import ListOf, Number, Record, Slot
from rules.text.names import shorten_input
from rules.text.phrases import say

_BY_COMMAND_ONLY = {"npc", schema.STATE}
_NUMBER_FIRST = re.compile(r"(\d[\d ]{0,20}) (\D{2,30})")


def read_box(
    sheet: Record, box: BoxFields, text: str, problems: Problems, catalogue: Catalogue
) -> dict[str, Any]:
    """Read a box's text to values, by field id."""
    first, converter, spot = box.own[0], Converter(problems, catalogue), SourceLocation()
    own = _restrict(sheet, {slot.id for slot in box.own})
    if schema.is_prose(first.shape):
        return converter.fields(own, [Entry(first.id, text.strip(), 0)], spot)
    # An own skill may have any name, even a field's.
    other_ids = set() if first.id == schema.OWN_SKILLS else sheet.slots.keys() - own.slots.keys()
    other = _restrict(sheet, other_ids - {schema.NAME})
    written = list(lines_of(clean_text("\n".join(text.splitlines())), decorated=False))
    lines, others = _split_by_field(expand_stat_blocks(written, own, problems), sheet, own, other)
    lines, others = (
        [line for line in part if not _is_unfilled(line.text, shape)]
        for part, shape in ((lines, own), (others, other))
    )
    inner = schema.compound_option(first.shape) if len(box.own) == 1 else None
    if inner and lines and not _is_heading(lines[0].text, own):
        bare = [Entry("", Arranger(inner, problems).add_all(lines), 0)]
        values = converter.fields(replace(own, keys={"": first}), bare, spot)
    else:
        arranged = Arranger(own, problems).add_all(_with_headings(lines, own))
        values = converter.fields(own, entries(arranged, own, 0), spot)
    below = Arranger(other, problems).add_all(join_notes(others, other))
    values |= converter.fields(other, _allowed_entries(entries(below, other, 0), other, problems), spot)
    for key, value in values.items():
        if fault := field_problem(key, value):
            problems.add(spot, fault)
    while problems.skipped:
        line, words = problems.skipped.pop(0)
        problems.add(SourceLocation(line), say("sheet-has-no-place", text=shorten_input(words)))
    return values


def _restrict(sheet: Record, ids: set[str]) -> Record:
    """Restrict a sheet's shape to some fields, without the stat-block remarks that only a file has."""
    keys = {key: slot for key, slot in sheet.keys.items() if _root_id(slot) in ids}
    return replace(
        sheet,
        slots={key: slot for key, slot in sheet.slots.items() if key in ids},
        keys={key: slot for key, slot in keys.items() if not (slot.parent and schema.is_prose(slot.shape))},
        abbreviations={key: slot for key, slot in sheet.abbreviations.items() if _root_id(slot) in ids},
    )


def _root_id(slot: Slot) -> str:
    return (slot.parent or slot).id


def _allowed_entries(written: Iterable[Entry], shape: Record, problems: Problems) -> Iterator[Entry]:
    for entry in written:
        if (slot := find_slot(shape, entry.key)) and slot.id in _BY_COMMAND_ONLY:
            problems.add(SourceLocation(entry.line, (entry.key,)), say("sheet-not-in-form"))
        else:
            yield entry


def _split_by_field(
    lines: Iterable[Line], sheet: Record, own: Record, other: Record
) -> tuple[list[Line], list[Line]]:
    """Separate the lines of a box's own fields from those that set another field or stand under its key."""
    parts: tuple[list[Line], list[Line]] = ([], [])
    is_other = in_notes = False
    for whole in lines:
        for line in [whole] if whole.indent or in_notes else _split_numbers(whole, sheet):
            slot = None if line.indent else _field_of(line.text, own) or _field_of(line.text, other)
            if slot:
                is_other, in_notes = _root_id(slot) in other.slots, schema.is_prose(slot.shape)
            elif parts[True] and is_other and _ends_field(parts[True][-1], line, other):
                is_other = False
            parts[is_other].append(line)
    return parts


def _field_of(text: str, shape: Record) -> Slot | None:
    """Find the field that a line sets. «Аптечка, драка, 1d4» and «Еда ×2» are items with such a name."""
    slot = field_set_by(text, shape)
    if slot is None or find_slot(shape, heading_of(text)):
        return slot
    rest = text[len(split_pair(split_parts(text)[0], shape)[0]) :]
    return None if rest.lstrip().startswith((",", "×")) else slot


def _ends_field(last: Line, line: Line, shape: Record) -> bool:
    """Tell whether the last line gave a field its number, so that the next is the box's own again."""
    slot = None if last.indent or line.indent else _field_of(last.text, shape)
    return bool(slot and schema.option(slot.shape, Number) and not find_slot(shape, heading_of(last.text)))


def _split_numbers(line: Line, sheet: Record) -> Iterator[Line]:
    """Give each field of «Удача 5, деньги 50» a line, and turn «50 крышек» into a key and its value."""
    text = line.text
    things, _, last = text.rpartition(", ")
    if things and (found := _NUMBER_FIRST.fullmatch(last)) and _is_money(found[2], sheet):
        for piece in (things, last):
            yield from _split_numbers(line._replace(text=piece, written=piece), sheet)
        return
    if (found := _NUMBER_FIRST.fullmatch(text)) and (slot := find_slot(sheet, found[2])):
        text = f"{found[2]}: {found[1]}" if isinstance(slot.shape, Number) else text
    start = position = 0
    previous: Slot | None = None
    for part in split_parts(text):
        position, slot = text.index(part, position), _field_of(part, sheet)
        if previous and slot and _root_id(slot) != _root_id(previous):
            yield line._replace(text=text[start:position].rstrip(",;|\t "))
            start = position
        if not (slot and schema.option(slot.shape, Number)):
            break
        position, previous = position + len(part), slot
    yield line._replace(text=text[start:], written=text[start:]) if start or text != line.text else line


def _is_money(word: str, sheet: Record) -> bool:
    return (slot := find_slot(sheet, word)) is not None and slot.id == "money"


def _with_headings(lines: Iterable[Line], own: Record) -> Iterator[Line]:
    """Add the heading that a line lacks, where only one field of the box can hold it."""
    under_heading, added = False, None
    for line in lines:
        if not line.indent and first_slot(line.text, own):
            under_heading, added = find_slot(own, heading_of(line.text)) is not None, None
        elif not under_heading and (home := _home_of(line.text, own)) and home is not added:
            # A refusal quotes the heading, so it is in the line's alphabet.
            keys = (key for key, slot in own.keys.items() if slot is home)
            heading = next((key for key in keys if key.isascii() == line.text.isascii()), home.id)
            yield Line(line.number, f"{heading}:", 0, after_gap=True)
            added = home
        yield line


def _home_of(text: str, own: Record) -> Slot | None:
    """Find the field that has a line's first words among its terms or keys, or else the list of weapons."""
    first, slots = next(iter(split_parts(text)), ""), own.slots.values()
    lists = [(slot, slot.shape.item) for slot in slots if isinstance(slot.shape, ListOf)]
    by_term = [slot for slot, item in lists if schema.spells_term(item, first)]
    by_key = [
        slot for slot in slots if (inner := schema.keyed_option(slot.shape)) and field_set_by(first, inner)
    ]
    is_typo = misspelt_slot(own, split_pair(first, own)[0])
    of_records = [slot for slot, item in lists if isinstance(item, Record) and not is_typo]
    homes = by_term or by_key or of_records
    return homes[0] if len(homes) == 1 else None


def _is_heading(text: str, shape: Record) -> bool:
    """Tell whether the user has typed the box's own label, as in «Перки: Крутость»."""
    key, _, slot = split_pair(text, shape)
    labelled = find_slot(shape, heading_of(text)) or (slot if text[len(key) :].startswith(":") else None)
    return labelled is not None and labelled.parent is None


def _is_unfilled(text: str, shape: Record) -> bool:
    """Tell whether a line is a blank that the form offered and the user left empty."""
    slot = find_slot(shape, text[:-1]) if text.endswith(":") else None
    return slot is not None and schema.compound_option(slot.shape) is None
