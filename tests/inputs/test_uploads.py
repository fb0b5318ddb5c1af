import io
import zipfile

import pytest

from bot.inputs.uploads import MAX_UPLOAD, upload_text
from rules.text.phrases import Refusal
from tests.support.office import ods, word, xlsx, zipped

ROWS = [["Имя", "Сила", "Вес"], ["Ёж", 7, 0.5]]


def refusal_of(data, *limit):
    with pytest.raises(Refusal) as caught:
        upload_text(data, *limit)
    return caught.value.phrase


@pytest.mark.parametrize("save", [xlsx, ods, word])
def test_a_table_is_lines_of_cells_between_tabs(save):
    assert upload_text(save(ROWS)).strip() == "Имя\tСила\tВес\nЁж\t7\t0.5"


def test_a_formula_in_error_is_not_an_empty_cell():
    assert upload_text(xlsx([["Сила", "#DIV/0!"]])).strip() == "Сила\t#DIV/0!"
    with zipfile.ZipFile(io.BytesIO(ods([["Сила", "#DIV/0!"]]))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    parts["content.xml"] = parts["content.xml"].replace(b"><text:p>#", b' office:string-value=""><text:p>#')
    assert upload_text(zipped(parts)).strip() == "Сила\t#DIV/0!"


def test_a_document_keeps_its_paragraphs_and_tables_in_order():
    assert upload_text(word("Анкета", [["Сила", 7]], "Удача 3")) == "Анкета\nСила\t7\nУдача 3\n"


def test_every_worksheet_is_read_and_a_cell_of_several_lines_is_quoted():
    assert upload_text(xlsx([[], ["a", "b\nc"]], [], [["d"]])) == '\na\t"b\nc"\n\n\nd\n\n'


@pytest.mark.parametrize(
    "make",
    [
        lambda: zipped({"word/document.xml": " " * (MAX_UPLOAD + 1)}),
        lambda: xlsx(ROWS, cells={"XFD1048576": 1}),
        lambda: xlsx(ROWS, cells={"E1000000": 1}),
        lambda: ods(ROWS, repeated=2000),
    ],
    ids=["packed", "far corner", "far row", "repeated cells"],
)
def test_a_small_file_that_unpacks_past_the_limit_is_refused(make):
    assert refusal_of(make()).key == "file-unpacks-too-large"


def test_the_text_of_a_document_is_held_to_the_callers_limit():
    assert refusal_of(word("я" * 600_000), 1 << 20).key == "sheet-file-too-large"


@pytest.mark.parametrize(
    ("data", "kind"),
    [(word("Имя: Ёж")[:2000], "document"), (zipped({"sheet.txt": "Имя: Ёж"}), "archive")],
    ids=["cut short", "zip"],
)
def test_what_cannot_be_read_is_named_for_what_it_is(data, kind):
    assert refusal_of(data).args == {"format": kind}
