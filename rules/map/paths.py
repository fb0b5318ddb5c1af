"""Find the cheapest paths over a map, by Dijkstra's algorithm."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from rules.core.battle_map import MAX_SIDE, BattleMap, Cell, Terrain, Tiling
from rules.map.grids import GRIDS, adjacent_cells, all_cells

# One number ranks a path by its cost, then by the fires on it, then by its steps and diagonals.
_COST, _FIRE = 1 << 26, 1 << 13
_UNREACHED, _CLOSED = 1 << 62, -1
_STATES = 2 * MAX_SIDE**2

_Links = tuple[list[int], list[int]]  # the states that a straight step and a diagonal lead to


class Step(NamedTuple):
    cell: Cell
    spent: int  # from the start


class Search:
    """Iterating gives every cell that can be reached, cheapest first, searching only as far as it is read.

    On squares a diagonal's price depends on how many came before it, so each cell is two states:
    twice its index, plus one if the next diagonal counts twice.
    """

    def __init__(self, board: BattleMap, start: Cell, blocked: Collection[Cell] = ()) -> None:
        self._cells, self._links = _build_graph(board.grid, board.columns, board.rows)
        self._grid, self._rows, states = GRIDS[board.grid], board.rows, len(self._links)
        # The price of entering each state. A diagonal into an even one is the second of its pair.
        self._straight = [_COST + 1] * states
        self._diagonal = [2 * _COST + 2, _COST + 2] * (states // 2)
        for state in self._states(board.cells_of(Terrain.ROUGH)):
            self._straight[state] += _COST
            self._diagonal[state] += _COST * (2 - state % 2)
        for state in self._states(board.cells_of(Terrain.FIRE)):
            self._straight[state] += _FIRE
            self._diagonal[state] += _FIRE
        self._rank = [_UNREACHED] * states
        for state in self._states([*board.cells_of(Terrain.WALL), *blocked]):
            self._rank[state] = _CLOSED
        self._start = self._states([start])[0]
        self._best: dict[Cell, int] = {}

    def __iter__(self) -> Iterator[Step]:
        ranks = self._rank
        ranks[self._start], queue = 0, [self._start]
        while queue:
            rank, state = divmod(heappop(queue), _STATES)
            if rank > ranks[state]:
                continue
            if self._best.setdefault(cell := self._cells[state // 2], state) == state:
                yield Step(cell, rank // _COST)
            straight, diagonal = self._links[state]
            for others, prices in ((straight, self._straight), (diagonal, self._diagonal)):
                for other in others:
                    if (reached := rank + prices[other]) < ranks[other]:
                        ranks[other] = reached
                        heappush(queue, reached * _STATES + other)

    def path(self, end: Cell) -> tuple[Step, ...]:
        """Return the straightest of the cheapest paths to a cell already reached, less the start."""
        (x0, y0), (x1, y1) = self._grid.centre(self._cells[self._start // 2]), self._grid.centre(end)

        def deviation(state: int) -> int:
            x, y = self._grid.centre(self._cells[state // 2])
            return abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))

        steps, state = [], self._best[end]
        while state != self._start:
            steps.append(Step(self._cells[state // 2], self._rank[state] // _COST))
            state = min(self._predecessors(state), key=deviation)
        return tuple(reversed(steps))

    def _predecessors(self, state: int) -> Iterator[int]:
        """Yield the states just before this one on its cheapest paths. Links run both ways."""
        for others, prices in zip(self._links[state], (self._straight, self._diagonal), strict=True):
            before = self._rank[state] - prices[state]
            yield from (other for other in others if 0 <= self._rank[other] == before)

    def _states(self, cells: Collection[Cell]) -> list[int]:
        return [2 * (column * self._rows + row) + odd for column, row in cells for odd in (0, 1)]


@lru_cache(maxsize=16)
def _build_graph(grid: Tiling, columns: int, rows: int) -> tuple[list[Cell], list[_Links]]:
    """Return a map's cells, and the links of each state."""
    board = BattleMap(columns=columns, rows=rows, grid=grid)
    cells, links = all_cells(board), []
    for cell in cells:
        near = {
            2 * (x * rows + y): x != cell.column and y != cell.row for x, y in adjacent_cells(board, cell)
        }
        diagonal = [state for state, slants in near.items() if slants and grid is Tiling.SQUARE]
        straight = [state for state in near if state not in diagonal]
        links.append((straight, [state + 1 for state in diagonal]))
        links.append(([state + 1 for state in straight], diagonal))
    return cells, links
