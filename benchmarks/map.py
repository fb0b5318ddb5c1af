"""Times the map's picture and its paths. Run as `python -m benchmarks.map`."""

import io
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from PIL import Image

from bot.pictures.battle_map import draw_map
from bot.pictures.token import Token
from bot.pictures.uploads import shrink_picture
from rules.core.battle_map import BattleMap, Cell, Terrain, Tiling
from rules.map.grids import all_cells
from rules.map.paths import Search

DRAWING_SECONDS, PATH_SECONDS = 0.100, 0.020
ROUNDS = 21


def littered(side: int, grid: Tiling) -> tuple[BattleMap, list[Cell]]:
    """A map with a quarter of its cells drawn on, and the rest of the cells in a random order."""
    cells = all_cells(BattleMap(columns=side, rows=side))
    random.Random(side).shuffle(cells)
    share = len(cells) // 4 // len(Terrain)
    terrain = {kind: {cells.pop().name: 0 for _ in range(share)} for kind in Terrain}
    return BattleMap(columns=side, rows=side, grid=grid, terrain=terrain), cells


def photograph() -> bytes:
    """Smooth noise, which compresses as badly as a painted map does."""
    bands = [Image.effect_noise((200, 200), 60).resize((1600, 1600), Image.Resampling.BICUBIC) for _ in "RGB"]
    file = io.BytesIO()
    Image.merge("RGB", bands).save(file, "JPEG")
    return shrink_picture(file.getvalue())


def furthest_path(board: BattleMap, start: Cell) -> None:
    """The worst case: the whole map is searched."""
    search = Search(board, start)
    *_, last = search
    search.path(last.cell)


def seconds(work: Callable[[], object]) -> float:
    def once() -> float:
        began = time.process_time()
        work()
        return time.process_time() - began

    return median(once() for _ in range(ROUNDS))


def main() -> int:
    cases: list[tuple[str, Callable[[], object], float | None]] = []
    for grid in Tiling:
        board, free = littered(20, grid)
        tokens = [
            Token(cell=cell, label=f"М{number}", npc=number > 4) for number, cell in enumerate(free[:20])
        ]
        large, floor = littered(52, grid)
        cases += [
            (f"{grid}: 20×20 with 20 tokens", partial(draw_map, board, tokens), DRAWING_SECONDS),
            (f"{grid}: the same over a picture", partial(draw_map, board, tokens, photograph()), None),
            (f"{grid}: the longest path on 52×52", partial(furthest_path, large, min(floor)), PATH_SECONDS),
        ]
    missed = False
    for name, work, target in cases:
        taken = seconds(work)
        missed |= target is not None and taken > target
        print(f"{name:<40}{taken * 1000:7.1f} ms" + (f"  (target {target * 1000:.0f})" if target else ""))
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
