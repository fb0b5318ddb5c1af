"""Workbooks and documents to upload."""

import io
import zipfile

import docx
import openpyxl


def saved(document):
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def xlsx(*worksheets, cells=None):
    book = openpyxl.Workbook()
    for number, rows in enumerate(worksheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    for place, value in (cells or {}).items():
        book.active[place] = value
    return saved(book)


def word(*blocks):
    """A text is a paragraph, and a list of rows is a table."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            document.add_paragraph(block)
            continue
        table = document.add_table(0, len(block[0]))
        for row in block:
            for cell, value in zip(table.add_row().cells, row, strict=True):
                cell.text = str(value)
    return saved(document)


def zipped(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def ods(rows, repeated=1):
    cell = f'<table:table-cell table:number-columns-repeated="{repeated}" office:value-type="string">'
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{repeated}">'
        + "".join(f"{cell}<text:p>{value}</text:p></table:table-cell>" for value in row)
        + "</table:table-row>"
        for row in rows
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="1">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})
