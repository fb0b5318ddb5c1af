import pytest

from rules.core.ranges import Range, RangeTable
from rules.games.heresy.fear import SHOCK_TABLE


@pytest.mark.parametrize(
    ("number", "row"),
    [(-9, "1-3"), (1, "1-3"), (3, "1-3"), (4, "4"), (5, "7+"), (7, "7+"), (99, "7+")],
)
def test_a_number_finds_its_row_in_any_order_of_rows(number, row):
    assert RangeTable(["7+", "1-3", "4"], Range.parse).look_up(number) == row


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["1-3", "4", "5+"], []),
        (["1-3", "3-4"], [("1-3", "3-4", None)]),
        (["1+", "2"], [("1+", "2", None)]),
        (["7", "1", "3"], [("1", "3", Range(2, 2)), ("3", "7", Range(4, 6))]),
    ],
)
def test_gaps_and_overlaps_are_found(rows, expected):
    mismatches = RangeTable(rows, Range.parse).find_mismatches()
    assert [(mismatch.first, mismatch.second, mismatch.gap) for mismatch in mismatches] == expected


def test_a_row_that_is_open_below_overlaps_the_row_before_it():
    [mismatch] = RangeTable([Range(1, 1), Range(2, 2, open_below=True)], lambda row: row).find_mismatches()
    assert mismatch.gap is None


@pytest.mark.parametrize(
    ("typed", "shown"), [(" 3 ", "3"), ("4 - 6", "4–6"), ("−3—−1", "-3–-1"), ("7 +", "7+")]
)
def test_a_range_is_read_however_it_is_typed(typed, shown):
    assert str(Range.parse(typed)) == shown


@pytest.mark.parametrize("text", ["", "six", "6-4", "1-2+"])
def test_other_text_is_not_a_range(text):
    with pytest.raises(ValueError, match="not a range"):
        Range.parse(text)


def test_the_shock_table_has_no_gap_or_overlap():
    assert list(SHOCK_TABLE.find_mismatches()) == []
