"""Geometry against oracles that share nothing with it: floating-point centres and exhaustive relaxation."""

import random
from dataclasses import replace
from itertools import product
from math import dist, inf, pi, sqrt

import pytest

from rules.core.maps.battle_map import CELLS, BattleMap, Cell, Terrain, Tiling
from rules.map.grids import GRIDS, adjacent_cells, all_cells, distance
from rules.map.lines import in_arc, in_sight, ray
from rules.map.paths import Search
from rules.map.vision import field_of_view

HEX, SQUARE = Tiling
SEEDS = list(product(Tiling, range(6)))


def board_of(grid, columns=7, rows=6, **areas):
    terrain = {Terrain(kind): dict.fromkeys(names.split(), 0) for kind, names in areas.items()}
    return BattleMap(columns=columns, rows=rows, grid=grid, terrain=terrain)


def scattered(grid, seed):
    cells = [cell.name for cell in all_cells(board_of(grid))]
    random.Random(seed).shuffle(cells)
    return board_of(grid, wall=" ".join(cells[:9]), rough=" ".join(cells[9:22]), fire=" ".join(cells[20:25]))


def centre(grid, cell):
    column, row = cell
    return (column * sqrt(3) / 2, row + column % 2 / 2) if grid is HEX else (column, row)


def neighbours(board, cell):
    limit = 1.01 if board.grid is HEX else 1.42
    here = centre(board.grid, cell)
    return [other for other in all_cells(board) if 0 < dist(here, centre(board.grid, other)) < limit]


def step_cost(board, cell, other, diagonals):
    diagonal = dist(centre(board.grid, cell), centre(board.grid, other)) > 1.01
    cost = (2 if diagonal and diagonals % 2 else 1) * (2 if other in board.cells_of(Terrain.ROUGH) else 1)
    return cost, (diagonals + diagonal) % 2


def cheapest(board, start):
    walls = board.cells_of(Terrain.WALL)
    links = {
        cell: {
            other
            for other in set(neighbours(board, cell)) - walls
            if board.grid is HEX or not passes_a_sealed_corner(walls, cell, other)
        }
        for cell in all_cells(board)
    }
    costs, before = {(start, 0): 0}, None
    while costs != before:
        before = dict(costs)
        for (cell, diagonals), spent in before.items():
            for other in links[cell]:
                cost, after = step_cost(board, cell, other, diagonals)
                costs[other, after] = min(costs.get((other, after), inf), spent + cost)
    return {cell: min(costs.get((cell, odd), inf) for odd in (0, 1)) for cell, _ in costs}


def sampled_sight(board, start, end):
    """A point lies in the cells whose centres are nearest. Sight ends where all of those are solid."""
    (x0, y0), (x1, y1), walls = (
        centre(board.grid, start),
        centre(board.grid, end),
        board.cells_of(Terrain.WALL),
    )
    for sample in range(211):
        share = (sample + 1 / pi) / 211
        x, y = x0 + share * (x1 - x0), y0 + share * (y1 - y0)
        column, row = round(x / centre(board.grid, (1, 0))[0]), round(y)
        near = [Cell(column + across, row + down) for across, down in product((-1, 0, 1), repeat=2)]
        gaps = {cell: dist((x, y), centre(board.grid, cell)) for cell in near}
        inside = [cell for cell in near if gaps[cell] < min(gaps.values()) + 1e-9]
        if all(cell in walls or not board.contains(cell) for cell in inside) and walls.intersection(inside):
            return False
    return board.grid is HEX or not passes_a_sealed_corner(walls, start, end)


def passes_a_sealed_corner(walls, start, end):
    """Whether the line goes exactly through a point where two square walls meet diagonally."""
    for (x, y), side in product(walls, (-1, 1)):
        corner = (x + 0.5, y + side / 2)
        if (x + 1, y + side) in walls and dist(start, corner) + dist(corner, end) < dist(start, end) + 1e-9:
            return True
    return False


@pytest.mark.parametrize(
    ("grid", "start", "end", "cells"),
    [(HEX, "A1", "E1", 4), (HEX, "A1", "C4", 4), (HEX, "B2", "A5", 3), (SQUARE, "A1", "D4", 4)],
)
def test_known_distances(grid, start, end, cells):
    assert distance(board_of(grid), CELLS[start], CELLS[end]) == cells


@pytest.mark.parametrize(("cell", "around"), [("A1", "A2 B1"), ("B1", "A1 A2 B2 C1 C2")])
def test_every_second_column_of_hexes_sits_lower(cell, around):
    assert sorted(one.name for one in adjacent_cells(board_of(HEX), CELLS[cell])) == around.split()


@pytest.mark.parametrize("grid", Tiling)
def test_a_distance_is_the_cost_of_crossing_open_ground(grid):
    board = board_of(grid)
    for start in all_cells(board)[::5]:
        assert {end: distance(board, start, end) for end in all_cells(board)} == cheapest(board, start)


@pytest.mark.parametrize(("grid", "seed"), SEEDS)
def test_every_path_is_a_cheapest_one_and_costs_what_it_says(grid, seed):
    board = scattered(grid, seed)
    start = min(set(all_cells(board)) - board.cells_of(Terrain.WALL))
    search = Search(board, start)
    found = dict(iter(search))
    assert found == cheapest(board, start)
    assert list(found.values()) == sorted(found.values())
    for end, total in found.items():
        here, spent, diagonals = start, 0, 0
        for cell, claimed in search.path(end):
            assert cell in neighbours(board, here)
            cost, diagonals = step_cost(board, here, cell, diagonals)
            here, spent = cell, spent + cost
            assert claimed == spent
        assert (here, spent) == (end, total)


@pytest.mark.parametrize(
    ("grid", "end", "passed"), [(HEX, "E3", "C3"), (HEX, "G3", "C3 E3"), (SQUARE, "G6", "C4 E5")]
)
def test_of_equal_paths_the_one_along_the_straight_line_is_taken(grid, end, passed):
    search = Search(board_of(grid), CELLS["A3"])
    list(search)
    assert set(passed.split()) <= {cell.name for cell, _ in search.path(CELLS[end])}


@pytest.mark.parametrize(("fire", "through"), [("B1", "B2"), ("B2", "B1")])
def test_of_two_equal_paths_the_one_without_fire_is_taken(fire, through):
    search = Search(board_of(HEX, fire=fire), CELLS["A2"])
    list(search)
    assert search.path(CELLS["C2"])[0].cell.name == through


@pytest.mark.parametrize(("grid", "seed"), SEEDS)
def test_sight_is_what_sampling_the_line_gives(grid, seed):
    board = scattered(grid, seed)
    floor, rng = sorted(set(all_cells(board)) - board.cells_of(Terrain.WALL)), random.Random(seed)
    for start, end in (rng.sample(floor, 2) for _ in range(50)):
        expected = sampled_sight(board, start, end)
        assert in_sight(board, start, end) == in_sight(board, end, start) == expected, (start, end)


@pytest.mark.parametrize(
    ("grid", "walls", "start", "end", "clear"),
    [
        (HEX, "B1", "A2", "C2", True),
        (HEX, "B2", "A2", "C2", True),
        (HEX, "B1 B2", "A2", "C2", False),
        (HEX, "B1 D2", "A2", "E2", True),
        (HEX, "B1", "A1", "C1", False),
        (SQUARE, "B1", "A1", "C3", True),
        (SQUARE, "B2", "A1", "C3", False),
        (SQUARE, "B1 A2", "A1", "C3", False),
        (SQUARE, "B1 B3", "A1", "C3", True),
        (SQUARE, "C1 B2", "A1", "D2", False),
    ],
)
def test_a_line_may_graze_a_wall_but_not_pass_inside_one(grid, walls, start, end, clear):
    assert in_sight(board_of(grid, wall=walls), CELLS[start], CELLS[end]) == clear


@pytest.mark.parametrize("grid", Tiling)
def test_a_ray_goes_its_length_from_neighbour_to_neighbour(grid):
    board, start = board_of(grid, 21, 21), Cell(10, 10)
    for degrees in range(0, 360, 15):
        flown = ray(board, start, degrees * pi / 180, 7)
        assert all(
            cell in adjacent_cells(board, last) for last, cell in zip([start, *flown], flown, strict=False)
        )
        assert distance(board, start, flown[-1]) in ((7,) if grid is HEX else (6, 7))
        turn = (GRIDS[grid].bearing(start, flown[-1]) * 180 / pi - degrees + 180) % 360 - 180
        assert abs(turn) < 8


def test_a_ray_stops_at_a_wall_and_at_the_edge():
    board = board_of(SQUARE, wall="D1")
    assert [cell.name for cell in ray(board, CELLS["A1"], 0, 9)] == ["B1", "C1"]
    assert [cell.name for cell in ray(board, CELLS["E1"], 0, 9)] == ["F1", "G1"]


def test_a_cone_holds_the_cells_whose_centres_are_within_its_angle():
    board, apex, aim = board_of(SQUARE, 5, 5), CELLS["E3"], CELLS["A3"]
    inside = [cell.name for cell in all_cells(board) if in_arc(board, apex, aim, cell, 30)]
    assert inside == ["A2", "A3", "A4", "B3", "C3", "D3"]


def slow_view(board, viewer):
    walls = board.cells_of(Terrain.WALL)
    near = [cell for cell in all_cells(board) if distance(board, viewer, cell) <= board.light]
    lined = {cell for cell in near if in_sight(board, viewer, cell)}
    bounds = {
        wall
        for wall in walls
        for cell in lined - walls
        if wall in adjacent_cells(board, cell) and in_sight(board, cell, wall)
    }
    return lined | bounds


@pytest.mark.parametrize(("grid", "seed"), SEEDS)
def test_a_field_of_view_is_every_cell_with_a_line_and_the_walls_around_them(grid, seed):
    rng = random.Random(seed)
    cells = all_cells(board_of(grid, 17, 15))
    walls = rng.sample(cells, rng.choice([15, 40, 90]))
    board = board_of(grid, 17, 15, wall=" ".join(cell.name for cell in walls))
    for viewer in rng.sample(sorted(set(cells) - set(walls)), 12):
        lit = replace(board, light=rng.choice([1, 2, 5, 12, 20]))
        assert field_of_view(lit, viewer) == slow_view(lit, viewer), viewer
