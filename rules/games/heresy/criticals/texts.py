"""Read a GM's own wording of the tables, pasted from a PDF or written as YAML."""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import product
from typing import Any

from rules.core.system import Texts
from rules.games.heresy.character.sheet import DAMAGE_TYPES
from rules.games.heresy.criticals.tables import LAST_ROW, PARTS, RowAddress, table_title
from rules.text.names import fold
from rules.text.phrases import Phrase, Refusal, say
from rules.text.strict_yaml import load_all

# A row and the one that it inherits must fit in a post, with room for their effects.
MAX_ROW_TEXT = 1000
_MAX_HEADING = 150

_TYPES = {
    "energy": r"энерг\w*|energy",
    "impact": r"удар\w*|дробящ\w*|impact",
    "explosive": r"взрыв\w*|explosive",
    "rending": r"режущ\w*|рубящ\w*|rending",
}
_PARTS = {"head": "голова|head", "arm": "рук[аи]|arms?", "body": "тело|торс|body", "leg": "ног[аи]|legs?"}
_ANY_TYPE, _ANY_PART = "|".join(_TYPES.values()), "|".join(_PARTS.values())
# The captions of the columns may be glued to the heading, or follow on a line of their own.
_CAPTIONS = r"(?:\W*(?:крит\w*|эффект\w*|урона?|critical|crit|damage|effects?)\b)"
_HEADING = re.compile(
    rf"(?:\W*|\W*(?:таблица|table|крит|critical).*?)\b(?P<type>{_ANY_TYPE}){_CAPTIONS}*"
    rf"\s*[-:,(·]\s*(?P<part>{_ANY_PART}){_CAPTIONS}*[\s)*:#_]*"
)
_YAML_KEY = re.compile(rf"^[\"']?(?:{_ANY_TYPE})[\"']?:\s*(?:[#{{].*)?$", re.IGNORECASE | re.MULTILINE)

_ROW = re.compile(r"(?P<number>10|[1-9])(?![0-9%]|[кдd][0-9])\+?(?:[.):]|\s+[-–—](?=\s))?\s*(?P<text>.*)")
# These are capitalised in the books, so they could pass for the first word of a row.
_UNIT = re.compile(r"раунд|ход|усталост|урон|очк|round|turn|fatigue|damage|level|point", re.IGNORECASE)
_HYPHENATED = re.compile(r"(?:как(?:ой|ая|ое|ие|их|им|ую)|кто|что|где)-то|из-(?:за|под)|\w+-(?:либо|нибудь)")


def read_texts(text: str) -> Texts:
    found = {address: " ".join(words.split()) for address, words in _from_yaml(text) if words.strip()}
    found = found or _from_paste(text)
    if not found:
        raise Refusal("heresy-texts-unreadable")
    for address, words in found.items():
        if len(words) > MAX_ROW_TEXT:
            table = table_title(address.damage_type, address.part)
            raise Refusal("heresy-text-too-long", table=table, row=address.number, limit=MAX_ROW_TEXT)
    return Texts({address.key: words for address, words in found.items()}, tuple(_missing(found)))


def _missing(found: dict[RowAddress, str]) -> Iterator[Phrase]:
    for damage_type, part in product(DAMAGE_TYPES, PARTS):
        rows = tuple(row for row in range(1, LAST_ROW + 1) if RowAddress(damage_type, part, row) not in found)
        if rows:
            listed = rows if len(rows) < LAST_ROW else None
            yield say("heresy-texts-missing", table=table_title(damage_type, part), rows=listed)


def _id_of(spellings: dict[str, str], word: Any) -> str | None:
    folded = fold(str(word)).removesuffix(" урон").removesuffix(" damage")
    return next((name for name, pattern in spellings.items() if re.fullmatch(pattern, folded)), None)


def _from_yaml(text: str) -> Iterator[tuple[RowAddress, str]]:
    """Read rows nested by damage type and location: numbered or listed, each a text or `{text: ...}`."""
    try:
        documents = load_all(text)
    except Refusal:
        if _YAML_KEY.search(text):
            raise
        return
    for type_key, tables in (entry for document in documents for entry in _entries(document)):
        for part_key, rows in _entries(tables):
            damage_type, part = _id_of(_TYPES, type_key), _id_of(_PARTS, part_key)
            if damage_type and part:
                yield from (
                    (RowAddress(damage_type, part, number), words) for number, words in _yaml_rows(rows)
                )


def _entries(value: Any) -> Iterator[tuple[Any, Any]]:
    yield from value.items() if isinstance(value, dict) else ()


def _yaml_rows(rows: Any) -> Iterator[tuple[int, str]]:
    for key, row in enumerate(rows, 1) if isinstance(rows, list) else _entries(rows):
        words = row.get("text", row.get("текст")) if isinstance(row, dict) else row
        if isinstance(words, str) and re.fullmatch(r"[1-9]|10\+?", str(key)):
            yield int(str(key).rstrip("+")), words


def _from_paste(text: str) -> dict[RowAddress, str]:
    rows: dict[RowAddress, list[str]] = {}
    address: RowAddress | None = None  # row 0 is what stands between a heading and its first row
    for line in filter(None, (" ".join(line.split()) for line in text.splitlines())):
        if heading := _heading(line):
            address = heading
        elif address and (start := _row_start(line, address.number, rows.get(address, []))):
            address = address._replace(number=int(start["number"]))
            rows[address] = [start["text"]] if start["text"] else []
        elif address and address.number and not _is_page_number_or_caption(line):
            rows[address].append(line)
    # More lines than this make a text that is too long anyway.
    pasted = {address: lines[:MAX_ROW_TEXT] for address, lines in rows.items() if lines}
    return {address: reduce(_join_lines, lines).replace("\xad", "") for address, lines in pasted.items()}


def _heading(line: str) -> RowAddress | None:
    found = _HEADING.fullmatch(fold(line)) if len(line) <= _MAX_HEADING else None
    if found and (damage_type := _id_of(_TYPES, found["type"])) and (part := _id_of(_PARTS, found["part"])):
        return RowAddress(damage_type, part, 0)
    return None


def _row_start(line: str, current: int, earlier: list[str]) -> re.Match[str] | None:
    """Match the start of a row, but not the end of a sentence that begins with a number: “2 Rounds.”"""
    start = _ROW.fullmatch(line)
    if not start or int(start["number"]) <= current:
        return None
    unfinished = bool(earlier) and not earlier[-1].rstrip('»”")').endswith((".", "!", "?", "…"))
    bare = line[len(start["number"]) :].startswith(" ") or not start["text"]
    goes_on = not start["text"][:1].isupper() or _UNIT.match(start["text"])
    return None if unfinished and bare and goes_on else start


def _is_page_number_or_caption(line: str) -> bool:
    caption = re.fullmatch(r"крит\w*( урон)? эффект|critical( damage)? effect", fold(line))
    return line.isdigit() or bool(caption)


def _join_lines(text: str, line: str) -> str:
    """Join two lines, removing the hyphen of a word split between them unless the word needs it."""
    tail = text.rpartition(" ")[2]
    if len(tail) < 2 or not tail.endswith(("-", "\xad")) or not tail[-2].isalpha():
        return f"{text} {line}"
    word = (tail + line.partition(" ")[0]).lower().strip(".,;:!?()")
    return text + line if not line[0].islower() or _HYPHENATED.fullmatch(word) else text[:-1] + line
