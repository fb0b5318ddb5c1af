"""Find the cheapest paths over a map, by Dijkstra's algorithm."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from rules.core.maps.battle_map import MAX_SIDE, BattleMap, Cell, PartyMap, Terrain, Tiling
from rules.map.grids import GRIDS

# One number ranks a path by its cost, then by the fires on it, then by its steps and diagonals.
_COST, _FIRE, _UNREACHED = 1 << 32, 1 << 16, 1 << 62
# Cells are numbered column by column, with a solid border around the largest map.
_STRIDE = MAX_SIDE + 2
_STATES = 2 * _STRIDE**2
# What a cell is like, as flags. A solid one has none.
_FLOOR, _ROUGH, _BURNING = 1, 2, 4


class Step(NamedTuple):
    cell: Cell
    spent: int  # from the start


class Search:
    """Iterating gives every cell that can be reached, cheapest first, searching only as far as it is read.

    On squares a diagonal's price depends on how many came before it, so each cell is two states:
    twice its number, plus one if the next diagonal counts twice.
    """

    def __init__(
        self,
        board: BattleMap,
        start: Cell,
        blocked: Collection[Cell] = (),
        *,
        doors: Collection[Cell] = (),
        odd_diagonal: bool = False,
    ) -> None:
        """`doors` are shut ones that may be passed. With `odd_diagonal`, the first diagonal counts twice."""
        self._grid, self._links, self._ground = GRIDS[board.grid], _LINKS[board.grid], _ground(board)
        self._passable = bytearray(self._ground)
        for cell in doors:
            self._passable[_number(cell)] = _FLOOR
        for cell in blocked:
            self._passable[_number(cell)] = 0
        self._start = 2 * _number(start) + odd_diagonal
        self._rank = [_UNREACHED] * _STATES
        self._best: dict[int, int] = {}

    def __iter__(self) -> Iterator[Step]:
        ranks, passable, ground = self._rank, self._passable, self._ground
        ranks[self._start], queue = 0, [self._start]
        while queue:
            rank, state = divmod(heappop(queue), _STATES)
            if rank > ranks[state]:
                continue
            number, odd = divmod(state, 2)
            if self._best.setdefault(number, state) == state:
                yield Step(_cell(number), rank // _COST)
            for offset, side, diagonal in self._links[number // _STRIDE % 2]:
                if not (kind := passable[number + offset]):
                    continue
                other = 2 * (number + offset) + (odd ^ diagonal)
                reached = rank + _PRICES[diagonal << odd][kind]
                if reached < ranks[other] and (
                    not diagonal or ground[number + side] or ground[number + offset - side]
                ):
                    ranks[other] = reached
                    heappush(queue, reached * _STATES + other)

    def path(self, end: Cell) -> tuple[Step, ...]:
        """Return the straightest of the cheapest paths to a cell already reached, less the start."""
        (x0, y0), (x1, y1) = self._grid.centre(_cell(self._start // 2)), self._grid.centre(end)

        def deviation(state: int) -> int:
            x, y = self._grid.centre(_cell(state // 2))
            return abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))

        steps, state = [], self._best[_number(end)]
        while state != self._start:
            steps.append(Step(_cell(state // 2), self._rank[state] // _COST))
            state = min(self._predecessors(state), key=deviation)
        return tuple(reversed(steps))

    def _predecessors(self, state: int) -> Iterator[int]:
        """Yield the states just before this one on its cheapest paths. Links run both ways."""
        (number, odd), ground = divmod(state, 2), self._ground
        for offset, side, diagonal in self._links[number // _STRIDE % 2]:
            other = 2 * (number + offset) + (odd ^ diagonal)
            price = _PRICES[diagonal << (odd ^ diagonal)][self._passable[number]]
            if self._rank[other] + price == self._rank[state] and (
                not diagonal or ground[number + side] or ground[number + offset - side]
            ):
                yield other


def _number(cell: Cell) -> int:
    return (cell.column + 1) * _STRIDE + cell.row + 1


def _cell(number: int) -> Cell:
    return Cell(number // _STRIDE - 1, number % _STRIDE - 1)


@lru_cache(maxsize=32)
def _ground(board: BattleMap) -> bytes:
    """Return each cell's flags. On the party's map, an unexplored cell is solid."""
    ground = bytearray(_STRIDE**2)
    if isinstance(board, PartyMap):
        for cell in board.explored - board.solid:
            ground[_number(cell)] = _FLOOR
    else:
        for column in range(board.columns):
            top = _number(Cell(column, 0))
            ground[top : top + board.rows] = [_FLOOR] * board.rows
        for cell in board.solid:
            ground[_number(cell)] = 0
    for kind, flag in ((Terrain.ROUGH, _ROUGH), (Terrain.FIRE, _BURNING)):
        for cell in board.cells_of(kind) - board.solid:
            ground[_number(cell)] |= flag
    return bytes(ground)


def _links(grid: Tiling, column: int) -> list[tuple[int, int, bool]]:
    """List the steps from a column: the change of number, its sideways part, and if it is diagonal."""
    start = Cell(column, 0)
    return [
        (
            _number(cell) - _number(start),
            (cell.column - column) * _STRIDE,
            grid is Tiling.SQUARE and cell.column != column and cell.row != 0,
        )
        for cell in GRIDS[grid].around(start)
    ]


def _price(cells: int, steps: int, flags: int) -> int:
    return cells * (2 if flags & _ROUGH else 1) * _COST + (_FIRE if flags & _BURNING else 0) + steps


# By the parity of a column's place in the numbering, where the border comes first.
_LINKS = {grid: (_links(grid, 1), _links(grid, 0)) for grid in Tiling}
# By the cell's flags: for a straight step, the first diagonal of a pair, and the second.
_PRICES = [[_price(cells, steps, flags) for flags in range(8)] for cells, steps in ((1, 1), (1, 2), (2, 2))]
