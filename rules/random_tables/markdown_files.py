"""Read the tables of a Markdown file, or its lists if it has no tables."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rules.random_tables.columns import spreadsheet_tables, tables_in
from rules.random_tables.headings import dice_in_heading, is_column_name
from rules.random_tables.lines import (
    JOINS,
    Line,
    Record,
    WrittenTable,
    holds_numbers,
    parse_line,
    table_of_lines,
)
from rules.random_tables.model import MAX_ROW_LENGTH, MAX_ROWS
from rules.text.markdown import one_line
from rules.text.phrases import Refusal

_PARSER = MarkdownIt("commonmark").enable("table")
_FRONT_MATTER = re.compile(r"\A\s*---\n(?=[\w-]+:)(?:.*\n)*?(?:---|\.\.\.) *$", re.MULTILINE)
# A table's ruler, a heading, or a row that begins in bold.
_MARKDOWN = re.compile(r"^(?=.*\|)(?=.*-)[-|:> ]+$|^#{1,6} \S|^(?:[-*+] )?\*\*[0-9]", re.MULTILINE)
_COMMENT = re.compile(r"^# .*", re.MULTILINE)  # above CSV, where it only looks like a heading
_BLOCK_ID = re.compile(r"(?:^| )\^[\w-]+ *$", re.MULTILINE)
_DOUBLE_BRACKETS = re.compile(r"\[\[([^\[\]\n]+)\]\]")
_ROLL_OR_TABLE = re.compile(r"[\s(/-]*(?:[dкд]?[0-9%]|(?:table|таблица)\s*:)", re.IGNORECASE)
_CELL_BORDER = re.compile(r"(?<!\\)\|")


def markdown_tables(text: str) -> list[WrittenTable]:
    """Read Markdown. Return nothing for a text that has no sign of being it."""
    source = _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), text)
    if source == text and not _MARKDOWN.search(text):
        return []
    if len(text) > MAX_ROWS * MAX_ROW_LENGTH:
        raise Refusal("random-table-too-long", limit=MAX_ROWS)
    source = _DOUBLE_BRACKETS.sub(_rewrite_brackets, _BLOCK_ID.sub("", source))
    blocks = list(_blocks(SyntaxTreeNode(_PARSER.parse(source))))
    kinds = {block.type for block in blocks}
    wanted = next(
        (kind for kind in ({"table"}, {"bullet_list", "ordered_list"}) if kind & kinds), {"paragraph"}
    )
    if wanted == {"paragraph"} and (sheets := spreadsheet_tables(_COMMENT.sub("", text))):
        comments = [Line(0, [], comment, is_prose=True) for comment in _COMMENT.findall(text)]
        return [sheet._replace(headings=[*comments, *sheet.headings]) for sheet in sheets]
    tables: list[WrittenTable] = []
    above: list[Line] = []
    rows: list[Line] = []
    for block in blocks:
        if block.type in wanted and block.type != "table":
            rows += _lines(block)
            continue
        if rows:
            tables, above, rows = [*tables, table_of_lines(rows, above)], [], []
        if block.type == "table":
            tables, above = [*tables, *_grid_tables(block, source.split("\n"), above)], []
        else:
            is_heading = block.type == "heading"
            above += [_as_heading(line, is_heading=is_heading) for line in _lines(block)]
    if rows:
        return [*tables, table_of_lines(rows, above)]
    if tables:
        tables[-1] = tables[-1]._replace(
            headings=[*(line._replace(is_prose=True) for line in above), *tables[-1].headings]
        )
    return tables


def _as_heading(line: Line, *, is_heading: bool) -> Line:
    """Mark a sentence as prose, unless it is short enough to be only a call to roll."""
    return line._replace(
        is_prose=not is_heading and not (dice_in_heading(line) and len(line.whole.split()) < 4)
    )


def _blocks(node: SyntaxTreeNode) -> Iterator[SyntaxTreeNode]:
    for block in node.children:
        yield from _blocks(block) if block.type == "blockquote" else [block]


def _rewrite_brackets(found: re.Match[str]) -> str:
    """Keep the stars of a roll from becoming emphasis, and turn a link to another note into its words."""
    if _ROLL_OR_TABLE.match(found[1]):
        return found[0].replace("*", r"\*")
    if re.search(r"dice: ?$", found.string[max(0, found.start() - 6) : found.start()]):
        return f"table: {re.split('[#^]+', found[1])[0] or found[1].lstrip('#^')}"
    return found[1].rpartition("|")[2]


def _grid_tables(table: SyntaxTreeNode, source: list[str], above: list[Line]) -> list[WrittenTable]:
    records = []
    for row in (node for node in table.walk() if node.type == "tr"):
        record = Record(_line_number(row), [one_line(_text(cell)) for cell in row.children])
        # The parser drops the cells for which the header has no column.
        if len(_CELL_BORDER.split(source[record.line_number - 1].strip("|> \t"))) > len(record.cells):
            raise Refusal("random-table-extra-cell", row=record.line_number)
        records += [record] if record.filled else []
    # Under an empty header, the first row is the real one only if it names the dice or the columns.
    is_header = records and (
        records[0].line_number == _line_number(table) or is_column_name(records[0].filled[0])
    )
    if not is_header or holds_numbers(records[0].filled[0]):
        records.insert(0, Record(_line_number(table), []))
    return tables_in(records, JOINS["|"], above)


def _lines(block: SyntaxTreeNode) -> Iterator[Line]:
    if block.type == "ordered_list":
        written = [item.info for item in block.children]
        # Markdown counts a list's items itself if they all have one number.
        for at, item in enumerate(block.children):
            number = item.info if len(set(written)) > 1 else int(item.info) + at
            yield parse_line(_line_number(item), f"{number}. {_text(item)}")
    elif block.type == "bullet_list":
        yield from (parse_line(_line_number(item), _text(item)) for item in block.children if _text(item))
    else:
        lines = enumerate(_text(block).split("\n"), _line_number(block))
        yield from (parse_line(number, line) for number, line in lines if line.strip())


def _line_number(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 0


def _text(node: SyntaxTreeNode) -> str:
    """Return a node's words without their formatting. Obsidian's `dice: 1d4` becomes a roll."""
    if node.type == "code_inline" and node.content.startswith("dice:"):
        is_header = node.parent and node.parent.parent and node.parent.parent.type in ("th", "heading")
        return node.content if is_header else f"[[{node.content.removeprefix('dice:').strip()}]]"
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if node.type == "html_inline":
        return " " if node.content.startswith("<br") else ""
    if node.children:
        return (" " if node.type.endswith(("list", "list_item")) else "").join(map(_text, node.children))
    return node.content if node.token else ""
