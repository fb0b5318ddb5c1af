import io
import zipfile

import pytest

from rules.text.encoding import decode_text
from rules.text.phrases import Refusal

TEXT = "Имя: Ёжик\nСила — 7\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
)
def test_any_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_files_joined_together_lose_every_mark():
    assert decode_text(TEXT.encode("utf-8-sig") * 2) == TEXT * 2


def zipped(name):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(name, TEXT)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (zipped("word/document.xml"), "document"),
        (b"%PDF-1.7\n", "document"),
        (b"{\\rtf1\\ansi name}", "document"),
        (zipped("sheet.txt"), "archive"),
        (b"\x89PNG\r\n\x1a\n", "image"),
        (bytes(range(256)), "unknown"),
    ],
    ids=["docx", "pdf", "rtf", "zip", "png", "other"],
)
def test_a_binary_file_is_named_for_what_it_is(data, kind):
    with pytest.raises(Refusal) as caught:
        decode_text(data)
    assert (caught.value.phrase.key, caught.value.phrase.args) == ("file-not-text", {"format": kind})


def test_a_file_that_fits_no_encoding_is_refused_with_the_line():
    with pytest.raises(Refusal) as caught:
        decode_text(TEXT.encode() + "Удача 6".encode("cp1251"))
    assert (caught.value.phrase.key, caught.value.phrase.args) == ("file-damaged", {"line": 3})


@pytest.mark.parametrize("sheet", ["name: {}\n", "name: {}\nnpc: yes\nattributes:\n  strength: 5\n"])
@pytest.mark.parametrize(
    ("language", "encoding", "names"),
    [
        ("ru", "cp1251", ["Ян", "Ия", "Ли", "Ёж", "Юр", "Ус", "Ум", "Ра", "Бо", "ГВОЗДЬ"]),
        ("en", "cp1252", ["René", "Björn", "Zoë", "Søren", "O’Neil"]),
        ("en", "cp1251", ["Гвоздь", "Марта"]),
        ("ru", "utf-8", ["René", "Ян", "🎲"]),
    ],
)
def test_a_name_among_english_keys_reads_as_written(sheet, language, encoding, names):
    texts = [sheet.format(name) for name in names]
    assert [decode_text(text.encode(encoding), language) for text in texts] == texts


def test_a_russian_campaign_reads_koi8():
    text = "Имя: Гвоздь\nСила 7\nЛовкость 5\nЗаметки: живёт у реки за старой мельницей\n"
    assert decode_text(text.encode("koi8-r"), "ru") == text


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name: Ансельм", "cp1251"),
        ("name: Ян\nnpc: yes", "cp1251"),
        ("name: René\nnotes: Björn owes him a café", "cp1252"),
        ("name: Conceição", "cp1252"),
    ],
)
def test_a_name_is_as_written_in_a_campaign_of_either_language(text, encoding, language):
    assert decode_text(text.encode(encoding), language) == text
