"""Maps from plans in text and from One Page Dungeon files."""

import json

import pytest

from bot.storage.model.documents import from_document, to_document
from rules.core.maps.battle_map import CELLS, BattleMap, Terrain
from rules.map.dungeon_files import read_map
from rules.map.notation import area_text
from rules.text.phrases import Refusal

PLAN = "#######\n#@.~o1#\n#+LS #\n1: A hum.\n"
DUNGEON = {
    "rects": [{"x": -2, "y": -1, "w": 3, "h": 2}, *({"x": x, "y": 1, "w": 1, "h": 1} for x in range(-2, 6))],
    "doors": [{"x": x, "y": 1, "type": kind} for x, kind in enumerate((1, 4, 5, 7, 6, 3, 3, 2), -2)],
    "notes": [{"text": "A chest.", "pos": {"x": -0.5, "y": -0.5}}],
    "water": [{"x": 0, "y": 0}, {"x": 40, "y": 0}],
    "columns": [{"x": -1, "y": 0}],
}


def doors(board):
    return {cell.name: door.state for cell, door in board.doors.items()}


def test_each_sign_of_a_plan_and_a_short_line():
    board = read_map(PLAN)
    assert (board.columns, board.rows, board.grid, board.fog, board.entrance) == (7, 3, "square", True, "B2")
    assert area_text(board.cells_of(Terrain.WALL)) == "A1-A3 B1-G1 F3-G3 G2"
    assert (board.terrain[Terrain.ROUGH], board.terrain[Terrain.COVER]) == ({"D2": 0}, {"E2": 0})
    assert doors(board) == {"B3": "closed", "C3": "locked", "D3": "secret"}
    assert [(note.text, note.for_gm) for note in board.fixtures["F2"].notes] == [("A hum.", False)]
    assert from_document(BattleMap, to_document(board)) == board


@pytest.mark.parametrize(
    "typed",
    [
        f"```text\n{PLAN}```",
        f"```{PLAN.rstrip()}```",
        "\n\n" + PLAN.replace("\n", "  \r\n"),
        "```\n" + PLAN.replace("1:", "```\n\n1 :"),
        PLAN.replace("o", "о").replace("S ", "Ѕ\xa0"),
        PLAN.replace("A hum.", "A\n  hum."),
    ],
)
def test_a_plan_as_people_paste_it_is_the_same_plan(typed):
    assert read_map(typed) == read_map(PLAN)


@pytest.mark.parametrize(
    ("typed", "key", "details"),
    [
        ("```\n###\n#?#\n```", "plan-unknown-sign", {"sign": "?", "line": 3, "column": 2}),
        ("#\t#", "plan-unknown-sign", {"sign": "U+0009", "line": 1, "column": 2}),
        ("#\n" + "." * 101, "plan-too-large", {"line": 2}),
        (".\n" * 101, "plan-too-large", {"line": 101}),
        ("@.\n.@", "plan-two-entrances", {"line": 2}),
        ("..\n.1", "plan-note-unwritten", {"line": 2}),
        ("..\n2: x", "plan-note-unmarked", {"line": 2}),
        (".1\n1: x\n1: y", "plan-note-twice", {"line": 3}),
        (".1\n1: x\n##", "plan-after-notes", {"line": 3}),
        (".1\n1: " + "x" * 1001, "plan-note-too-long", {"line": 2}),
        ("###", "plan-no-floor", {}),
        (" \n", "plan-empty", {}),
        (("+" * 100 + "\n") * 11, "map-too-many-fixtures", {}),
        ('{\n"rects": [,', "dungeon-not-json", {"line": 2}),
        ('{"title": "x"}', "dungeon-bad-field", {"field": "rects"}),
        ('{"rects": [{"x": 0, "y": 0, "w": 0, "h": 1}]}', "dungeon-bad-field", {"field": "rects → 1 → w"}),
        ('{"rects": [{"x": 0, "y": 0, "w": 1000000000, "h": 1}]}', "dungeon-too-large", {}),
        (json.dumps(DUNGEON | {"doors": [{"x": 90, "y": 0, "type": 1}]}), "dungeon-off-map", {"number": 1}),
        ("[" * 100_000, "dungeon-bad-field", {}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_plan_or_file_is_refused_by_its_line_and_cause(typed, key, details):
    with pytest.raises(Refusal, match=key) as caught:
        read_map(typed)
    assert details.items() <= caught.value.phrase.args.items()


def test_a_dungeon_is_shifted_to_b2_with_its_doors_water_and_notes():
    board = read_map(json.dumps(DUNGEON))
    floor = {cell for cell in CELLS.values() if board.contains(cell)} - board.cells_of(Terrain.WALL)
    assert (board.columns, board.rows, area_text(floor), board.entrance) == (10, 5, "B2-D4 E4-I4", "G4")
    assert doors(board) == {"B4": "closed", "C4": "locked", "D4": "locked", "E4": "locked", "F4": "secret"}
    assert board.terrain[Terrain.ROUGH] == {"D3": 0}
    assert [(note.text, note.for_gm) for note in board.fixtures["C2"].notes] == [("A chest.", True)]


def test_a_map_stored_by_an_earlier_release_opens_with_no_fog():
    stored = {
        "columns": 8,
        "rows": 6,
        "terrain": {"wall": {"D1": 0}, "radiation": {"A1": 5}},
        "detected": ["A1"],
    }
    board = from_document(BattleMap, stored)
    assert (board.fog, board.solid, to_document(board)) == (False, {CELLS["D1"]}, stored)
