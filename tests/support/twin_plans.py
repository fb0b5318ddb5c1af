"""A random plan, random play on it, and a twin that differs wherever the party's sight never reached."""

import random
from dataclasses import dataclass, field, replace

from rules.core.maps.battle_map import CELLS, Cell, DoorState, Fixture, Trap, TrapState
from rules.engine.map.boards import board_at
from rules.engine.map.openings import openings
from rules.engine.map.routes import MoverView
from rules.map.grids import all_cells, cells_around, distance, patch_around
from rules.map.plans import read_plan
from rules.registry import get_game
from rules.text.phrases import Refusal
from tests.support.bench import FIGHT, Bench
from tests.support.cast import FOX, NAIL, RAIDER
from tests.support.maps import lay_plan

PARTY = {"Гвоздь": "B2", "Лиса": "C2"}
NPCS = ("Рейдер", "Упырь")
_ROOM, _NOISE = "........~o", "###...+LS~o"


@dataclass
class World:
    signs: dict
    light: int
    npcs: dict
    traps: list = field(default_factory=list)

    @property
    def plan(self):
        columns, rows = (max(side) + 1 for side in zip(*self.signs, strict=True))
        return "\n".join("".join(self.signs[x, y] for x in range(columns)) for y in range(rows))

    def bench(self):
        cast = {
            "Гвоздь": NAIL | {"perks": []},
            "Лиса": FOX,
            **{name: RAIDER | {"name": name} for name in NPCS},
        }
        traps = {name: Fixture(trap=Trap(text="Snap", dice="1")) for name in self.traps}
        fixtures = {**read_plan(self.plan).fixtures, **traps}
        return lay_plan(
            Bench(get_game("sonne"), cast, seed=0),
            self.plan,
            PARTY | self.npcs,
            light=self.light,
            fixtures=fixtures,
        )


def play(bench, actor, action, to):
    """Play one step, and return what the channel and the player are told."""
    leader = next(name for name in PARTY if name != actor) if action == "follow" else None
    if bench.scene.questions:
        bench.answer("go_on")
    try:
        bench.do("act", action, actor=actor, target=leader, to=to)
    except Refusal as refusal:
        return refusal.phrase
    return bench.post(details=True)


def twins(seed, steps):
    """Return two worlds, and steps that show the party the same in both."""
    rng = random.Random(seed)
    world = _random_world(rng)
    bench, script, stood = world.bench(), [], set(map(CELLS.get, PARTY.values()))
    opened = set()
    for _ in range(steps):
        script.append(step := _random_step(rng, bench))
        play(bench, *step)
        board = board_at(bench.scene, FIGHT)
        opened |= {cell for cell, door in board.doors.items() if not door.state.is_shut}
    # Whoever walked did so over explored floor, and could see no further than their light from there.
    passable = (set(all_cells(board)) - board.solid) | opened
    stood |= board.explored & passable
    near = {cell for cell in passable if any(distance(board, cell, other) <= world.light for other in stood)}
    reached = {cell for start in stood for cell in patch_around(board, start, near)}
    kept = reached.union(*(cells_around(board.grid, cell) for cell in reached))
    return world, _twin(rng, world, board, kept), script


def _random_world(rng):
    columns, rows = 4 * rng.randint(4, 6) + 1, 4 * rng.randint(3, 5) + 1

    def sign(x, y):
        if x in (0, columns - 1) or y in (0, rows - 1):
            return "#"
        if x % 4 and y % 4:
            return rng.choice(_ROOM + "#")
        return rng.choice("+++..LS#") if 2 in (x % 4, y % 4) else "#"

    signs = {Cell(x, y): sign(x, y) for x in range(columns) for y in range(rows)}
    signs |= dict.fromkeys(map(CELLS.get, PARTY.values()), ".")
    free = [cell.name for cell, sign in signs.items() if sign == "." and cell.name not in PARTY.values()]
    first, second, *traps = rng.sample(free, 10)
    return World(signs, rng.choice([2, 3, 5, 12]), dict(zip(NPCS, (first, second), strict=True)), traps)


def _random_step(rng, bench):
    actor = rng.choice(list(PARTY))
    ahead = openings(MoverView.for_character(bench.scene, bench.ids[actor]))
    anywhere = Cell(rng.randrange(30), rng.randrange(24)).name
    action = rng.choice(["move"] * 8 + ["search", "follow", "open", "close", "force", "unlock"])
    if action != "move":
        return actor, action, anywhere if action in ("open", "force") and rng.random() < 0.3 else None
    return actor, action, rng.choice(ahead[:3]).stop.name if ahead and rng.random() < 0.7 else anywhere


def _twin(rng, world, board, kept):
    wider, taller = board.columns + rng.randint(1, 6), board.rows + rng.randint(1, 6)
    signs = {
        cell: world.signs[cell] if cell in kept else rng.choice(_NOISE)
        for cell in all_cells(replace(board, columns=wider, rows=taller))
    }
    signs |= {cell: "#" for cell, door in board.doors.items() if door.state is DoorState.SECRET}
    elsewhere = [cell.name for cell, sign in signs.items() if sign == "." and cell not in kept]
    npcs = {name: cell if CELLS[cell] in kept else elsewhere.pop() for name, cell in world.npcs.items()}
    known = [cell.name for cell, trap in board.traps.items() if trap.state is not TrapState.UNSEEN]
    return World(signs, world.light, npcs, [*known, *elsewhere[:2]])
