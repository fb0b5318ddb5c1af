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


def test_mixed_encodings_are_refused_rather_than_garbled():
    with pytest.raises(Refusal) as caught:
        decode_text(TEXT.encode() + "Удача 6".encode("cp1251"))
    assert (caught.value.phrase.key, caught.value.phrase.args) == ("file-damaged", {"line": 3})
