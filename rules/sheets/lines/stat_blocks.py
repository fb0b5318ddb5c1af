"""Read a sheet as books print it: a row of headings over a row of numbers, and paragraphs below."""

import re
from collections.abc import Iterator

from rules.core.book_style import BookStyle
from rules.sheets.lines.cleaning import Line, heading_of
from rules.sheets.lines.splitting import Entry, TypedText, field_set_by, find_slot
from rules.sheets.problems import Problems, SourceLocation
from rules.sheets.schema import FIXED, NAME, Number, Record, Slot, option
from rules.text.phrases import say

_MIN_COLUMNS, _MAX_KEY_WORDS = 3, 3
_GAPS = r"[\s|;,]+"
_CELL = r"\d+\(\d+\)|\(\d+\) *\d+|[-+−]?\d+%?(?: \(\d+\)(?=[\t|;,]|$))?|[-–—]{1,2}"
_NUMBERS = re.compile(rf"(?:(?>{_CELL})(?:{_GAPS}|$))++")
_BRACKETED = re.compile(r"\((?P<first>\d+)\) *(?P<after>\d+)|(?P<before>\d+) *\((?P<last>\d+)\)")
_PROFILE = re.compile(r"^(?:профиль|profile):? | profile$", re.IGNORECASE)
_INNER_KEY = re.compile(r"(?<=[\d.)]) +(?=([^\W\d][^\d:.,;()]{1,30}):)")
_FOOTNOTE_SIGNS = ("†", "‡")


def expand_stat_blocks(lines: list[Line], sheet: Record, problems: Problems) -> list[Line]:
    """Rewrite every stat block as ordinary lines, each with a key and its value."""
    blocks = {
        index: headings
        for index, line in enumerate(lines[:-1])
        if _NUMBERS.fullmatch(lines[index + 1].text) and (headings := _headings(line.text, sheet))
    }
    if not blocks:
        return lines
    result: list[Line] = []
    block_end = 0  # where the lines after the last block's numbers begin
    for index, line in enumerate(lines):
        if index in blocks:
            result[block_end:] = _mark_name(result[block_end:], sheet)
            result += _label_numbers(blocks[index], lines[index + 1], problems)
            block_end = len(result)
        elif line.text.startswith(_FOOTNOTE_SIGNS):
            problems.skipped.append((line.number, line.text))
        elif index - 1 in blocks:
            continue
        elif result[block_end:] and _is_wrapped(result[-1], line, sheet):
            whole = f"{result[-1].text}{',' * result[-1].written.rstrip().endswith(',')} {line.text}"
            result[-1] = result[-1]._replace(
                text=whole, written=whole + "," * line.written.rstrip().endswith(",")
            )
        else:
            result.append(line)
    return [part for line in result for part in _split_fields(line, sheet)]


def _headings(text: str, sheet: Record) -> list[tuple[str, Slot]]:
    words, found = re.split(_GAPS, text.strip()), []
    while words:
        for length in range(min(_MAX_KEY_WORDS, len(words)), 0, -1):
            heading = " ".join(words[:length]).rstrip(".")
            if (slot := find_slot(sheet, heading)) and option(slot.shape, Number):
                found.append((heading, slot))
                words = words[length:]
                break
        else:
            return []
    return found if len(found) >= _MIN_COLUMNS else []


def _label_numbers(headings: list[tuple[str, Slot]], numbers: Line, problems: Problems) -> Iterator[Line]:
    cells = re.findall(_CELL, numbers.text)
    if len(cells) != len(headings):
        cause = say("sheet-block-uneven", numbers=len(cells), headings=len(headings))
        problems.add(SourceLocation(numbers.number), cause)
    for (heading, slot), cell in zip(headings, cells, strict=False):
        if not cell.strip("-–—"):
            # A dash is a zero where there may be one, and otherwise leaves the value out.
            if (number := option(slot.shape, Number)) and number.within.low > 0:
                continue
            cell = "0"
        yield Line(numbers.number, f"{heading}: {cell}", 0)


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
        slot = find_slot(sheet, entry.key)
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
