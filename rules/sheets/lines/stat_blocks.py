"""Read a sheet as books print it: a row of headings over a row of numbers, and paragraphs below."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rules.core.book_style import BookStyle
from rules.sheets.lines.cleaning import Line, heading_of
from rules.sheets.lines.number_rows import GAPS, Heading, holds_numbers, holds_only_bonuses, label_numbers
from rules.sheets.lines.splitting import Entry, TypedText, field_set_by, find_slot, find_slot_or_abbreviation
from rules.sheets.problems import Problems
from rules.sheets.schema import FIXED, NAME, Number, Record, option

_MIN_COLUMNS, _MAX_KEY_WORDS = 3, 3
_BRACKETED = re.compile(r"\((?P<first>\d+)\) *(?P<after>\d+)|(?P<before>\d+) *\((?P<last>\d+)\)")
_PROFILE = re.compile(r"^(?:профиль|profile):? | profile$", re.IGNORECASE)
_INNER_KEY = re.compile(r"(?<=[\d.)]) +(?=([^\W\d][^\d:.,;()]{1,30}):)")
_FOOTNOTE_SIGNS = ("†", "‡")


class _Block(NamedTuple):
    headings: list[Heading]
    numbers: list[Line]
    end: int  # the index of the line after it


def expand_stat_blocks(lines: list[Line], sheet: Record, problems: Problems) -> list[Line]:
    """Rewrite every stat block as ordinary lines, each with a key and its value."""
    blocks = dict(_find_blocks(lines, sheet))
    if not blocks:
        return lines
    result: list[Line] = []
    block_end = 0  # where the lines after the last block's numbers begin
    next_line = 0
    for index, line in enumerate(lines):
        if index < next_line:
            continue
        if block := blocks.get(index):
            result[block_end:] = _mark_name(result[block_end:], sheet)
            result += label_numbers(block.headings, block.numbers, problems)
            block_end, next_line = len(result), block.end
        elif line.text.startswith(_FOOTNOTE_SIGNS):
            problems.skipped.append((line.number, line.text))
        elif result[block_end:] and _is_wrapped(result[-1], line, sheet):
            whole = f"{result[-1].text}{',' * result[-1].written.rstrip().endswith(',')} {line.text}"
            result[-1] = result[-1]._replace(
                text=whole, written=whole + "," * line.written.rstrip().endswith(",")
            )
        else:
            result.append(line)
    return [part for line in result for part in _split_fields(line, sheet)]


def _find_blocks(lines: list[Line], sheet: Record) -> Iterator[tuple[int, _Block]]:
    """Yield each run of numbers under a run of headings, with the index of its first line."""
    for is_numbers, run in groupby(range(len(lines)), lambda index: holds_numbers(lines[index])):
        indexes = list(run)
        start, numbers = indexes[0], [lines[index] for index in indexes]
        if not is_numbers or all(map(holds_only_bonuses, numbers)):
            continue
        headings: list[Heading] = []
        while start and (above := _headings(lines[start - 1].text, sheet)):
            start, headings = start - 1, above + headings
            if len(above) >= _MIN_COLUMNS:
                break  # the line above a whole row is a title, even one such as “Will”
        if (
            start
            and holds_only_bonuses(lines[start - 1])
            and not (start > 1 and holds_numbers(lines[start - 2]))
        ):
            start, numbers = start - 1, [lines[start - 1], *numbers]
        if len(headings) >= _MIN_COLUMNS:
            yield start, _Block(headings, numbers, indexes[-1] + 1)


def _headings(text: str, sheet: Record) -> list[Heading]:
    words, found = re.split(GAPS, text.strip()), []
    while words:
        for length in range(min(_MAX_KEY_WORDS, len(words)), 0, -1):
            heading = " ".join(words[:length]).rstrip(".")
            if (slot := find_slot_or_abbreviation(sheet, heading)) and option(slot.shape, Number):
                found.append(Heading(heading, slot))
                words = words[length:]
                break
        else:
            return []
    return found


def _mark_name(above: list[Line], sheet: Record) -> list[Line]:
    """Mark the name above a stat block as a sheet's start. A book gives it as a title, with no key."""
    slots = [field_set_by(line.text, sheet) for line in above]
    for index, slot in enumerate(slots):
        if slot and slot.id == NAME:
            return [*above[:index], above[index]._replace(after_gap=True), *above[index + 1 :]]
    if not above or slots[-1] or ":" in (name := _PROFILE.sub("", heading_of(above[-1].text))):
        return above
    return [*above[:-1], Line(above[-1].number, f"{NAME}: {name}", 0, after_gap=True)]


def _is_wrapped(last: Line, line: Line, sheet: Record) -> bool:
    """Tell whether a line continues the last: text copied from a page breaks where the column ended."""
    if last.text.count("(") > last.text.count(")") or line.text.startswith("("):
        return True
    unfinished = ":" in last.text[:-1] and not last.text.endswith(".") and not line.bulleted
    goes_on = last.written.rstrip().endswith(",") or line.text[:1].islower()
    return (
        unfinished and goes_on and not field_set_by(line.text, sheet) and not re.match(r"[^(]*:", line.text)
    )


def _split_fields(line: Line, sheet: Record) -> Iterator[Line]:
    """Split a line such as `Movement: 3/6/9/18 Wounds: 10.` into its fields, and drop the full stop."""
    cuts = [gap.end() for gap in _INNER_KEY.finditer(line.text) if find_slot(sheet, gap[1])]
    for start, end in zip([0, *cuts], [*cuts, None], strict=True):
        text = line.text[start:end].rstrip(". ")
        written = text if cuts else line.written
        yield line._replace(text=text, written=written, after_gap=line.after_gap and not start)


def add_implied_entries(
    written: list[Entry], sheet: Record, style: BookStyle, problems: Problems
) -> list[Entry]:
    """Add the entries that a book implies: `(8) 44` is an attribute of 44 and a fixed value of 8."""
    if not (style.bracketed or style.splitters):
        return written
    result, fixed = [], []
    for entry in written:
        slot = find_slot_or_abbreviation(sheet, entry.key)
        text = entry.value.text if isinstance(entry.value, TypedText) else entry.value
        if not slot or not isinstance(text, str):
            result.append(entry)
        elif slot.id in style.splitters and (implied := style.splitters[slot.id](text)):
            result += [Entry(key, TypedText(value, entry.line), entry.line) for key, value in implied.items()]
        elif slot.parent and option(slot.shape, Number) and (found := _BRACKETED.fullmatch(text)):
            result.append(entry._replace(value=found["after"] or found["before"]))
            bracketed = found["first"] or found["last"]
            if key := style.bracketed.get(slot.id):
                fixed.append(Entry(key, bracketed, entry.line))
            else:
                problems.skipped.append((entry.line, f"{entry.key} ({bracketed})"))
        else:
            result.append(entry)
    return [Entry(FIXED, fixed, fixed[0].line), *result] if fixed else result
