import random

import pytest
from pydantic import TypeAdapter

from rules.core.maps.battle_map import BattleMap, Terrain
from rules.map.grids import all_cells
from rules.map.notation import area_text, parse_area, parse_cell, parse_size
from rules.text.phrases import Refusal

BOARD = BattleMap(columns=30, rows=12)


def refusal_of(parse, *arguments):
    with pytest.raises(Refusal) as caught:
        parse(*arguments)
    return caught.value.phrase.key


@pytest.mark.parametrize("text", ["12x8", "12X8", "12х8", "12Х8", "12×8", " 12 x 8 ", "12*8", "12 на 8"])
def test_a_size_is_read_in_any_spelling(text):
    assert parse_size(text) == (12, 8)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("big", "unclear"), ("12", "unclear"), ("-1x4", "unclear"), ("0x4", "limit"), ("101x4", "limit")],
)
def test_a_bad_size_is_refused_by_its_cause(text, cause):
    assert refusal_of(parse_size, text) == f"map-size-{cause}"


@pytest.mark.parametrize(
    ("text", "name"),
    [("c4", "C4"), ("С4", "C4"), ("е7", "E7"), ("в 2", "B2"), ("аВ12", "AB12"), ("a01", "A1"), ("н3", "H3")],
)
def test_a_cell_is_read_in_either_case_and_alphabet(text, name):
    assert parse_cell(BOARD, text).name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4C", "unclear"),
        ("Ж4", "unclear"),
        ("", "unclear"),
        *((one, "outside") for one in ("A0", "A13", "ZZ1")),
    ],
)
def test_a_bad_cell_is_refused_by_its_cause(text, cause):
    assert refusal_of(parse_cell, BOARD, text) == f"map-cell-{cause}"


@pytest.mark.parametrize("text", ["C3 F1-G2", "c3,f1-g2", "С3, G2 – F1;", "C3 F2:G1 F1"])
def test_an_area_is_cells_and_rectangles(text):
    assert [cell.name for cell in parse_area(BOARD, text)] == ["C3", "F1", "F2", "G1", "G2"]


@pytest.mark.parametrize("text", ["A1-", "-A1", ",", "A1-B2-C3", "A1 wall"])
def test_no_part_of_an_area_is_skipped(text):
    assert refusal_of(parse_area, BOARD, text) == "map-cell-unclear"


@pytest.mark.parametrize("count", [1, 40, 300, 360])
def test_an_area_is_written_as_it_is_read(count):
    cells = random.Random(count).sample(all_cells(BOARD), count)
    assert sorted(parse_area(BOARD, area_text(cells))) == sorted(cells)


def test_a_stored_map_has_no_terrain_beyond_its_edge():
    with pytest.raises(ValueError, match="off the map"):
        TypeAdapter(BattleMap).validate_python(
            {"columns": 2, "rows": 2, "terrain": {Terrain.WALL: {"C1": 0}}}
        )
