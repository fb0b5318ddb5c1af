"""A table as people type, paste and save it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.renderer import Renderer
from rules.random_tables.reading import read_table
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Refusal

ROWS = [(1, 3, "волки, стая"), (4, 4, "3 гуля"), (5, 6, "пусто")]


@pytest.mark.parametrize(
    "text",
    [
        "1-3 волки, стая; 4 3 гуля; 5-6 пусто;",
        "к6; 5–6 пусто; 01 — 03 волки, стая; 4. 3 гуля",
        "1..3: волки, стая\n\n4) 3 гуля\n5-6 - пусто\n",
        "d6\n3 or less волки, стая\n4: 3 гуля\n5-6 пусто",
        "Встречи\nd6 Что там\n- 1-3 волки, стая\n- 4 3 гуля\n- 5-6 пусто",
        "| d6 | Встреча |\n|---|---|\n| 1-3 | волки, стая |\n| 4 | 3 гуля |\n| 5-6 | пусто |",
        'Бросок,Встреча\n1-3,"волки, стая"\n4,3 гуля\n5-6,пусто\n,\n',
        "sep=;\n;1-3;волки, стая;\n;4;3 гуля;\n;5-6;пусто;",
        '\n\n1-3\t"волки,\nстая"\n4.0\t3 гуля\n5-6\tпусто',
        "```\n1-3 волки, стая\n4 3 гуля\n5-6 пусто\n```",
        "волки, стая\t1-3\n3 гуля\t4\nпусто\t5-6",
    ],
)
def test_every_layout_gives_the_same_table(text):
    table = read_table(text).table
    assert (table.dice, list(table.rows)) == ("1d6", ROWS)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("гайка; [[1d4; 1d6]]; стимпак", ["гайка", "[[1d4; 1d6]]", "стимпак"]),
        ("медведь; 3 волка; 10 крыс", ["медведь", "3 волка", "10 крыс"]),
        ("1d4 волка; медведь", ["1d4 волка", "медведь"]),
        ("10; 20", ["10", "20"]),
        (
            '• дождь; гром\n"Стой!" — кричат\n"снег, ветер"',
            ["дождь; гром", '"Стой!" — кричат', "снег, ветер"],
        ),
    ],
)
def test_plain_rows_are_equally_likely(text, rows):
    table = read_table(text).table
    assert (table.dice, [row.text for row in table.rows]) == (f"1d{len(rows)}", rows)


@pytest.mark.parametrize(
    ("text", "dice", "last"),
    [
        ("2-6 а; 7-12 б", "2d6", 12),
        ("3-10 а; 11-18 б", "3d6", 18),
        ("01-95 а; 96–00 б", "1d100", 100),
        ("1-99 а; 00 б", "1d100", 100),
        ("00-49 а; 50-99 б", "1d100-1", 99),
        ("1-9 а; 0 б", "1d10", 10),
        ("1-6 а; 7+ б", "1d7", 7),
        ("-2-0 а; 1-2 б", "1d5-3", 2),
        ("2d2; а; б; в", "2d2", 4),
        ("; ".join(f"{tens}1-{tens}6 а" for tens in range(1, 7)), "1d6×10+1d6", 66),
    ],
)
def test_the_dice_follow_from_the_numbers(text, dice, last):
    table = read_table(text).table
    assert (table.dice, table.rows[-1].high) == (dice, last)
    assert read_table(table.as_text()).table.rows == table.rows


@pytest.mark.parametrize(
    ("text", "key", "named"),
    [
        ("1-2 раз; 4-6 два", "gap", {"numbers": "3", "first": 1, "second": 2}),
        ("d6\n\n1-3 раз\n3-6 два", "overlap", {"number": 3, "first": 3, "second": 4}),
        ("1+ раз; 2 два", "overlap", {"number": 2}),
        ("1 раз; два; 3 три", "unnumbered", {"row": 2}),
        ("1,раз\n2,\n3,три", "unnumbered", {"row": 2}),
        ("Бросок,Встреча\n1-3,\n4,", "unnumbered", {"row": 2}),
        ("3-1 раз; 4 два", "backwards", {"row": 1}),
        ("01.мар;раз\n4;два", "date", {"row": 1}),
        ("1\tраз\n2026-03-02\tдва", "date", {"row": 2}),
        ("2d6; раз; два", "wrong-count", {"totals": 11, "rows": 2}),
        ("2d6 2-6 пусто 7-12 гули", "one-line", {}),
        ("1-3 пусто 4-6 гули", "one-line", {}),
        ("раз; [[2d]]", "bad-roll", {"row": 2}),
        ("раз; [[Добыча]]", "bad-roll", {"row": 2}),
        ("раз; [[table: Добыча", "brackets", {"row": 2}),
        ("раз; " + "я" * 1001, "row-too-long", {"row": 2}),
        ("а;" * 1001, "too-long", {}),
        ("2d6", "empty", {}),
        (" ; ", "empty", {}),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_fault_is_refused_by_its_row(text, key, named):
    with pytest.raises(Refusal) as caught:
        read_table(text)
    phrase = caught.value.phrase
    assert (phrase.key, {name: phrase.args[name] for name in named}) == (f"random-table-{key}", named)
    assert all(Renderer(language).say(phrase).endswith(".") for language in LANGUAGES)


def test_what_is_not_a_row_is_named():
    headings, past_ends = read_table("Встречи\nd8\n1-3 раз\n4-6 два").remarks
    assert headings.args["lines"] == ("Встречи",)
    assert (past_ends.args["low"], past_ends.args["high"]) == (1, 6)


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*'0123-+;,|\t\n" .я', "d6", "[[", "]]", "table:"]), max_size=20).map("".join)
)
def test_any_text_gives_rows_without_gaps_or_a_refusal(text):
    try:
        table = read_table(text).table
    except Refusal:
        return
    assert all(row.text for row in table.rows)
    assert [row.low for row in table.rows[1:]] == [row.high + 1 for row in table.rows[:-1]]
