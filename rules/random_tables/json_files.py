"""Read JSON: Foundry VTT's RollTables, or a list of rows."""

import html
import re
from itertools import pairwise

from pydantic import BaseModel, ConfigDict, Field, JsonValue, TypeAdapter, ValidationError

from rules.random_tables.headings import parse_dice
from rules.random_tables.lines import Line, WrittenTable, line_with_range
from rules.random_tables.model import MAX_ROWS, Row
from rules.text.markdown import one_line
from rules.text.names import shorten_input
from rules.text.phrases import Phrase, Refusal, say

_JSON_START = re.compile(r"\s*(?:\[\s*)?\{\s*(?:[\"'}]|\w+\s*:)|\s*\[\s*(?:[\"\]]|\[\s*(?:\"|[0-9]+\s*,))")
_AROUND_JSON = re.compile(r"^(?:```\w*| *//.*)$", re.MULTILINE)  # a code fence or a comment
_TAG = re.compile(r"</?(?:(p|br|div|li|tr|td)|[a-z]\w*)\b[^<>]*>", re.IGNORECASE)
_LINK = re.compile(r"@(\w{1,30}\[[^\[\]]*)\](?:\{([^{}]*)\})?")
_ROLL = re.compile(r"\[\[/[a-z]+ ([^\[\]#]+)(?:#[^\[\]]*)?\]\](?:\{[^{}]*\})?")


class _Result(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    # Foundry 13 has a name and a description where earlier versions have a text.
    text: str | None = None
    name: str | None = None
    description: str | None = None
    weight: int | None = Field(default=None, ge=0)
    range: tuple[int, int] | tuple[()] | None = None
    collection: str | None = None
    document_collection: str | None = Field(default=None, alias="documentCollection")
    document_uuid: str | None = Field(default=None, alias="documentUuid")

    @property
    def words(self) -> str:
        name, description = _plain(self.text or self.name or ""), _plain(self.description or "")
        if "RollTable" in (self.document_uuid or self.document_collection or self.collection or ""):
            name = f"[[table: {name}]]"
        return ": ".join(dict.fromkeys(filter(None, (name, description))))


class _RollTable(BaseModel):
    name: str = ""
    formula: str | None = None
    replacement: bool | None = None
    results: list[_Result]


_ANY_JSON: TypeAdapter[JsonValue] = TypeAdapter(JsonValue)


def json_tables(text: str) -> list[WrittenTable]:
    """Read JSON. Return nothing for a text that does not begin as JSON does."""
    text = _AROUND_JSON.sub("", text)
    if not _JSON_START.match(text):
        return []
    try:
        document = _ANY_JSON.validate_json(text)
    except ValidationError as error:
        line = re.search(r"line ([0-9]+)", error.errors()[0]["msg"])
        raise Refusal("random-table-bad-json", row=int(line[1]) if line else 1) from None
    listed = document if isinstance(document, list) else [document]
    if all(isinstance(item, str) for item in listed):
        rows = [one_line(str(item)) for item in listed]
        return [WrittenTable([], [Line(at, [row], row) for at, row in enumerate(rows, 1) if row], False)]
    try:
        return [_read(_RollTable.model_validate(item)) for item in listed]
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"][:3])) or "results"
        raise Refusal("random-table-not-foundry", field=field) from None


def _read(table: _RollTable) -> WrittenTable:
    if len(table.results) > MAX_ROWS:
        raise Refusal("random-table-too-long", limit=MAX_ROWS)
    formula, rows, total = (table.formula or "").strip(), [], 0
    dice = parse_dice(formula)
    if formula and not dice:
        raise Refusal("random-table-bad-formula", text=shorten_input(formula))
    by_range = all(result.range for result in table.results)
    for number, result in enumerate(table.results, 1):
        low, total = total + 1, total + (1 if result.weight is None else result.weight)
        row = Row(*(result.range if by_range and result.range else (low, total)), result.words)
        if not row.text or row.high < row.low:
            raise Refusal("random-table-unnumbered", row=number, text=shorten_input(row.text or row.numbers))
        rows.append(row)
    rows, remarks = _join_overlaps(rows)
    gaps = [Row(a.high + 1, b.low - 1, "").numbers for a, b in pairwise(rows) if b.low > a.high + 1]
    # Foundry rolls again in a gap, which on a single die is the same as having none.
    if gaps and (not dice or (re.fullmatch(r"1d[0-9]+", dice.text) and rows[-1].high in dice.totals)):
        rows, dice = _close_gaps(rows), None
        remarks.append(say("random-table-renumbered", numbers=shorten_input(", ".join(gaps))))
    if table.replacement is False:
        remarks.append(say("random-table-replacement"))
    lines = [line_with_range(number, *row) for number, row in enumerate(rows, 1)]
    named = dice.text if dice else f"1d{rows[-1].high}" if rows and rows[0].low == 1 else ""
    return WrittenTable([Line(0, [named], named)] if named else [], lines, True, [table.name], tuple(remarks))


def _join_overlaps(rows: list[Row]) -> tuple[list[Row], list[Phrase]]:
    """Give each total all the results that take it, as Foundry does."""
    joined, shared = [], []
    for low, end in pairwise(sorted({edge for row in rows for edge in (row.low, row.high + 1)})):
        if texts := [row.text for row in rows if row.low <= low <= row.high]:
            joined.append(Row(low, end - 1, "; ".join(texts)))
            shared += [joined[-1].text] if texts[1:] else []
    return joined, [say("random-table-joined", text=shorten_input(" · ".join(shared)))] if shared else []


def _close_gaps(rows: list[Row]) -> list[Row]:
    closed: list[Row] = []
    for row in rows:
        low = closed[-1].high + 1 if closed else 1
        closed.append(Row(low, low + row.high - row.low, row.text))
    return closed


def _plain(text: str) -> str:
    """Turn Foundry's HTML, links and rolls into a row's text."""
    words = html.unescape(_TAG.sub(lambda tag: " " if tag[1] else "", text))
    return one_line(_LINK.sub(_link_words, _ROLL.sub(lambda roll: f"[[{roll[1].strip()}]]", words)))


def _link_words(link: re.Match[str]) -> str:
    label = link[2] or link[1].partition("[")[2]
    return f"[[table: {label}]]" if "RollTable" in link[1] else label
