"""The cheapest ways over a map, by Dijkstra's algorithm."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from rules.core.battle_map import BattleMap, Cell, Terrain, Tiling
from rules.map.grids import all_cells, touching

# One number ranks a path by its cost, then by the fires on it, then by its steps and diagonals.
_COST, _FIRE = 1 << 26, 1 << 13
_UNREACHED = 1 << 62


class Step(NamedTuple):
    cell: Cell
    spent: int  # from the start


class Search:
    """Iterating gives every cell that can be reached, cheapest first, searching only as far as it is read.

    On squares a diagonal's price depends on how many came before it, so each cell is two states:
    twice its index, plus one if the next diagonal counts twice.
    """

    def __init__(self, board: BattleMap, start: Cell, blocked: Collection[Cell] = ()) -> None:
        self._cells, self._links = _graph(board.grid, board.columns, board.rows)
        self._rows = board.rows
        self._price = [_COST] * len(self._cells)
        self._burns = [0] * len(self._cells)
        for cell in board.cells_of(Terrain.ROUGH):
            self._price[self._index(cell)] *= 2
        for cell in board.cells_of(Terrain.FIRE):
            self._burns[self._index(cell)] = _FIRE
        for cell in (*board.cells_of(Terrain.WALL), *blocked):
            self._price[self._index(cell)] = 0
        self._start = 2 * self._index(start)
        self._rank = [_UNREACHED] * (2 * len(self._cells))
        self._before: dict[int, int] = {}
        self._best: dict[int, int] = {}

    def __iter__(self) -> Iterator[Step]:
        ranks, prices, burns, before = self._rank, self._price, self._burns, self._before
        ranks[self._start], queue = 0, [(0, self._start)]
        while queue:
            rank, state = heappop(queue)
            if rank > ranks[state]:
                continue
            index, odd = divmod(state, 2)
            if self._best.setdefault(index, state) == state:
                yield Step(self._cells[index], rank // _COST)
            for other, diagonal in self._links[index]:
                if price := prices[other]:
                    reached = rank + (price << (odd & diagonal)) + burns[other] + 1 + diagonal
                    if reached < ranks[following := 2 * other + (odd ^ diagonal)]:
                        ranks[following], before[following] = reached, state
                        heappush(queue, (reached, following))

    def path(self, end: Cell) -> tuple[Step, ...]:
        """The steps to a cell that has been given, without the start."""
        steps, state = [], self._best[self._index(end)]
        while state != self._start:
            steps.append(Step(self._cells[state // 2], self._rank[state] // _COST))
            state = self._before[state]
        return tuple(reversed(steps))

    def _index(self, cell: Cell) -> int:
        return cell.column * self._rows + cell.row


@lru_cache(maxsize=16)
def _graph(grid: Tiling, columns: int, rows: int) -> tuple[list[Cell], list[list[tuple[int, int]]]]:
    """The cells, and for each the indices of its neighbours, with 1 for a diagonal."""
    board = BattleMap(columns=columns, rows=rows, grid=grid)
    cells, squares = all_cells(board), grid is Tiling.SQUARE
    return cells, [
        [
            (x * rows + y, int(squares and x != cell.column and y != cell.row))
            for x, y in touching(board, cell)
        ]
        for cell in cells
    ]
