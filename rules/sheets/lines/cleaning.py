"""Strip a forum's, a spreadsheet's or Discord's formatting from a sheet. Every line keeps its number."""

import csv
import html
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from rules.sheets.scalars import INVISIBLE

_SPACES = re.compile(r"[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INDENT_WITH_TABS = re.compile(r"^ *\t[ \t]*", re.MULTILINE)
_FENCE_START = r"(?:(?:```|~~~)(?:[a-z]{1,10} *$)?|\[code(?:=\w+)?\])"
_FIRST_INDENT = re.compile(r"^[ \t]{0,40}(?=\S)", re.MULTILINE)
_FENCE_END = re.compile(r"(?:```|\[/code\]) *$", re.MULTILINE | re.IGNORECASE)
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_JSON_START = re.compile(r"(?:\s|//.*+|#.*+)*+\[?\s*+\{")
_JSON_COMMENT = re.compile(r"^ *//.*", re.MULTILINE)
_JSON_LINE = re.compile(r"(?<=\}\n)(?=\{)")

_TAGS = (
    "b|i|u|s|size|color|font|center|left|right|align|quote|spoiler|hide|list|ul|ol|li|table|tr|img|hr|h[1-6]"
)
_BBCODE = re.compile(rf"\[/?(?:{_TAGS})(?:=[^\]]{{0,80}})?\]|</?(?:b|i|u|p|strong|em|br ?/?)>", re.IGNORECASE)
_CELL_TAG = re.compile(r"\[/?t[dh]\]", re.IGNORECASE)
_EMPHASIS = re.compile(r"\*\*+|__|`|\|\|")
_ITALICS = re.compile(r"(?<![\w*])([*_])(?=\S)(.{1,100}?)(?<=\S)\1(?![\w*])")
_QUOTATION = re.compile(r"^ *>+ ?")
_COMMENT = re.compile(r"\s#(?:\s.*)?$")
_PICTURES = r"\u2190-\u21ff\u2300-\u2bff\ufe0f\u200d\U0001f000-\U0001faff"
_BULLET = re.compile(
    rf"(?:[-–—*+](?:\s+|(?=[^\W\d]))|[•·‣⁃{_PICTURES}]+\s*|\[\*\]\s*|\d{{1,3}}[.)](?!\d)\s*)+"
)
_FRAME = re.compile(rf"[=~\-—–#\s{_PICTURES}]+")
_NO_WORDS = re.compile(r"[\W_]*")
_ROW = re.compile(r'(?:(?<=[\t;,])"(?:[^"]|""){0,4000}+"(?=[\t;,\n]|$)|.)*+\n?')
_SEPARATOR_HINT = re.compile(r"sep=.", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str
    indent: int  # a bullet counts as an indent, as in YAML
    bulleted: bool = False
    after_gap: bool = False
    hashes: int = 0  # the level of a Markdown heading; a single one may also begin a comment
    written: str = ""  # with its decoration, and any line breaks inside a spreadsheet's cell


def clean_text(text: str) -> str:
    """Replace unusual spaces, and remove invisible characters and code fences."""
    text = _SPACES.sub(" ", INVISIBLE.sub("", text))
    # A fence that stands deeper than the sheet is a part of its notes.
    deepest = 1 + (len(first[0]) if (first := _FIRST_INDENT.search(text)) else 0)
    unfenced, fences = re.subn(f"(?im)^[ \t]{{0,{deepest}}}{_FENCE_START}", "", text)
    return _FENCE_END.sub("", unfenced) if fences else text


def _expand_indents(text: str) -> str:
    """Replace the tabs in indents. Not for a spreadsheet's row, where they are empty cells."""
    return _INDENT_WITH_TABS.sub(lambda indent: indent[0].replace("\t", "  "), text)


def is_json(text: str) -> bool:
    return _JSON_START.match(text) is not None


def as_yaml(text: str) -> str:
    """Rewrite the JSON that YAML does not read: comments, escaped emoji, and one object per line."""
    text = _expand_indents(text)
    if not is_json(text):
        return text
    text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), _JSON_COMMENT.sub("", text))
    return _JSON_LINE.sub("--- ", text)


def lines_of(text: str, *, decorated: bool = True) -> Iterator[Line]:
    """Yield the lines that are not blank. Text that is not `decorated` loses only its bullets."""
    after_gap = False
    for number, written in _numbered_rows(text) if decorated else enumerate(text.split("\n"), 1):
        line = _expand_indents(written.replace("\n", " "))
        line = _strip_formatting(line) if decorated else line.rstrip()
        words = line.lstrip()
        is_quoted = not decorated and '"' in words  # a form writes a name such as «?» so
        if (_NO_WORDS.fullmatch(words) and not is_quoted) or _SEPARATOR_HINT.fullmatch(words):
            after_gap = True
            continue
        hashes = len(words) - len(words.lstrip("#"))
        bullet = _BULLET.match(words := words.lstrip("# "))
        indent = len(line) - len(line.lstrip()) + (2 if bullet else 0)
        words = words[bullet.end() :] if bullet else words
        yield Line(number, words, indent, bool(bullet), after_gap, hashes, written)
        after_gap = False


def _numbered_rows(text: str) -> Iterator[tuple[int, str]]:
    """Yield numbered lines. A spreadsheet's row counts as one, even if a quoted cell has several."""
    number = 1
    for row in _ROW.finditer(text):
        yield number, row[0].removesuffix("\n")
        number += row[0].count("\n")


def _strip_formatting(line: str) -> str:
    line = html.unescape(line) if ";" in line else line
    line = _QUOTATION.sub("", _BBCODE.sub("", _CELL_TAG.sub("|", line)))
    line = without_emphasis(line)
    line = line if line.lstrip().startswith("#") else _COMMENT.sub("", line)
    return _unquote_cells(line.rstrip("|;,\t ").lstrip("|;,"))


def without_emphasis(text: str) -> str:
    """Remove Markdown emphasis. A spoiler's two bars become one, since they may be an empty cell."""
    return _ITALICS.sub(r"\2", _EMPHASIS.sub(lambda mark: "|" * (mark[0] == "||"), text))


def _unquote_cells(line: str) -> str:
    """Unquote the cells of a row such as `Перки,"Крутость, Снайпер"`, and join them with tabs."""
    row = re.fullmatch(r'(?:"[^"]*"|[^",;\t:]*)([,;\t])(?:.*[,;\t])?".*"', line)
    cells = cells_of(line, row[1]) if row else []
    return "\t".join(cells) if cells else line


def cells_of(line: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, strict=True), [])]
    except csv.Error:
        return []


def heading_of(text: str) -> str:
    """Return the words of a heading such as `=== Навыки: ===` or `[Навыки]`."""
    start = _FRAME.match(text)
    words = text[start.end() if start else 0 :]
    end = _FRAME.match(words[::-1])
    return words[: len(words) - (end.end() if end else 0)].strip("[]: ")
