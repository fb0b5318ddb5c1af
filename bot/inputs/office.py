"""A program that reads a workbook or a Word document on standard input, and prints its text.

It runs apart from the bot because calamine holds a worksheet as a full grid: a tiny file with cells in two
far corners makes it ask for gigabytes, and abort.
"""

import csv
import io
import sys
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

import docx
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

if sys.platform == "linux":
    import resource

UNREADABLE, TOO_LARGE = 3, 4  # exit codes
_MEMORY = 150 << 20  # with its idle worker, within the pool's lane for uploads


def lines_of(data: bytes, limit: int) -> Iterator[str]:
    """Yield a file's lines. Raise MemoryError if it unpacks to over `limit` bytes or spans more cells."""
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limit:
                raise MemoryError
            if any(name.startswith("word/") for name in archive.namelist()):
                return _document(data)
            data = _with_errors_as_text(archive)
    return _workbook(data, limit)


def _with_errors_as_text(workbook: zipfile.ZipFile) -> bytes:
    """Rewrite error cells such as `#REF!` as text, since calamine would read them as empty."""
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as written:
        for name in workbook.namelist():
            part = workbook.read(name)
            if name.startswith("xl/worksheets/") and name.endswith(".xml"):
                part = part.replace(b' t="e"', b' t="str"')
            elif name == "content.xml":
                part = part.replace(b' office:string-value=""', b"")
            written.writestr(name, part)
    return copy.getvalue()


def _workbook(data: bytes, limit: int) -> Iterator[str]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for tab in book.sheets_metadata:
        if tab.typ == SheetTypeEnum.WorkSheet and tab.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(tab.name)
            if sheet.height * sheet.width > limit:
                raise MemoryError
            # With the empty rows on top, a line's number in a refusal is its row's.
            yield from [""] * (sheet.start[0] if sheet.start else 0)
            yield from (_row(map(_cell, row)) for row in sheet.to_python())
            yield ""


def _cell(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _row(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line, delimiter="\t").writerow([*map(str.strip, cells), ""])
    return line.getvalue().rstrip("\t\r\n")


def _document(data: bytes) -> Iterator[str]:
    return _blocks(docx.Document(io.BytesIO(data)).element.body)


def _blocks(container: Any) -> Iterator[str]:
    """Yield a Word element's lines. A paragraph's own `text` omits form fields and tracked insertions."""
    for block in container.iterchildren("{*}p", "{*}tbl", "{*}sdt", "{*}sdtContent"):
        if block.tag.endswith("}p"):
            text = "".join(run.text for run in block.iter("{*}r"))
            yield f"- {text}" if text and block.find("{*}pPr/{*}numPr") is not None else text
        elif block.tag.endswith("}tbl"):
            for row in block.iterchildren("{*}tr"):
                yield _row("\n".join(_blocks(cell)) for cell in row.iterchildren("{*}tc"))
        else:
            yield from _blocks(block)


def main(limit: int) -> int:
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    written = 0
    try:
        for line in lines_of(sys.stdin.buffer.read(), limit):
            written += sys.stdout.buffer.write(f"{line}\n".encode())
            if written > limit:
                return TOO_LARGE
    except Exception as error:  # noqa: BLE001 - a damaged file fails in many ways, inside three libraries
        return TOO_LARGE if isinstance(error, MemoryError) or "limit exceeded" in str(error) else UNREADABLE
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
