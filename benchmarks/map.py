"""Times the map's picture, its paths and a move under fog. Run as `python -m benchmarks.map`."""

import io
import json
import random
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import median
from typing import Any

from PIL import Image

from bot.pictures.battle_map import draw_map
from bot.pictures.token import Token
from bot.pictures.uploads import shrink_picture
from bot.storage.model.documents import to_document
from rules.core.maps.battle_map import BattleMap, Cell, Position, Terrain, Tiling
from rules.core.orders import Order, Verb
from rules.core.rolling import DiceState
from rules.core.system import Scene
from rules.engine.map.boards import board_at
from rules.engine.map.openings import openings
from rules.engine.map.routes import MoverView
from rules.engine.map.sight import known_map, look_around
from rules.engine.perform import perform
from rules.map.grids import all_cells
from rules.map.paths import Search
from rules.map.plans import read_plan
from rules.registry import get_game

DRAWING_SECONDS, PATH_SECONDS = 0.100, 0.020
MOVE_SECONDS, PICTURE_BYTES = 0.050, 200_000
ROUNDS, MOVES, PARTY, CHANNEL = 21, 150, 6, 1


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


def halls() -> BattleMap:
    """100×100 of halls with pillars, with a door or a gap in every wall."""
    rng = random.Random(1)

    def sign(column: int, row: int) -> str:
        if {column, row} & {0, 99}:
            return "#"
        if 0 in (column % 11, row % 11):
            return rng.choice("+.") if 5 in (column % 11, row % 11) else "#"
        return "#" if column % 11 in (3, 8) and row % 11 in (3, 8) else "."

    return read_plan("\n".join("".join(sign(column, row) for column in range(100)) for row in range(100)))


def explore() -> tuple[Scene[Any], list[float], list[int]]:
    """Lead a party to one opening after another. Return the scene, and each move's time and stored bytes."""
    game, rng = get_game("sonne"), random.Random(1)
    scene = Scene(
        system=game, draw=lambda _slot, _sides: 0, dice_state=DiceState(origin=""), maps={CHANNEL: halls()}
    )
    for number in range(1, PARTY + 1):
        scene.put(game.adapter.validate_python({"name": f"Scout-{number}", "id": number}))
        scene.positions[number] = Position(
            map=CHANNEL, column=number, row=1, follows=1 if number > 1 else None
        )
    look_around(scene, CHANNEL)
    times, sizes = [], []
    for _ in range(MOVES):
        goal = rng.choice(openings(MoverView.for_character(scene, 1))[:3]).stop
        before, began = scene.fork(), time.process_time()
        perform(scene, Order(verb=Verb.ACT, action="move", actor=1, to=goal.name))
        known_map(scene, CHANNEL)
        times.append(time.process_time() - began)
        parts = ("maps", "positions", "explorers", "changed_cells")
        changed = [
            to_document(record)
            for part in parts
            for key, record in getattr(scene, part).items()
            if record != getattr(before, part).get(key)
        ]
        sizes.append(len(json.dumps(changed)))
    return scene, times, sizes


def report_exploring() -> bool:
    """Print the figures of exploring, and return whether a target was missed."""
    scene, times, sizes = explore()
    whole, known = board_at(scene, CHANNEL), known_map(scene, CHANNEL)
    print(f"100×100, a leader and 5 followers, {MOVES} moves, {len(known.explored)} cells explored")
    slow = sorted(times)[MOVES * 95 // 100]
    print(
        f"  a move with its sight: median {median(times) * 1000:.1f} ms, 95th percentile {slow * 1000:.1f} ms"
    )
    print(f"  changed records: at most {max(sizes)} bytes; the map is {len(json.dumps(to_document(whole)))}")
    tokens = [Token(cell=position.cell, label=f"S{number}") for number, position in scene.positions.items()]
    pictures = {
        "after a move": partial(draw_map, known, tokens, whole=False),
        "the party's": partial(draw_map, known, tokens),
        "the GM's": partial(draw_map, whole, tokens),
        "the GM's over a picture": partial(draw_map, whole, tokens, photograph()),
        "with no fog, over a picture": partial(draw_map, replace(whole, fog=False), tokens, photograph()),
    }
    weights = {name: len(drawing()) for name, drawing in pictures.items()}
    for name, weight in weights.items():
        print(f"  picture, {name}: {weight // 1000} KB")
    return slow > MOVE_SECONDS or max(weights.values()) > PICTURE_BYTES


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
    return int(report_exploring() or missed)


if __name__ == "__main__":
    sys.exit(main())
