"""Lay out a campaign through the bot's own commands.

The party explores a dungeon under fog in the hall, where a trader has a shop. A fight of ten runs on a map in
the arena, and smaller ones in other threads. The yard is kept empty.
"""

from collections import deque
from random import Random
from typing import Any

from benchmarks.breadth import contents
from benchmarks.breadth.contents import ROOM_COLUMNS, ROOM_ROWS, cell_name, yaml_file
from benchmarks.breadth.games import Game
from benchmarks.breadth.people import DiscordWithForms, Manager
from benchmarks.breadth.stage import Stage
from benchmarks.breadth.steps import Command
from tests.support.loopback import User

USUAL, LARGE = 1, 10
# Of the usual campaign.
PARTY, DWELLERS, THREADS, ENTRIES = 4, 10, 3, 150
CATALOGUE, IN_A_BAG, IN_THE_SHOP, TABLES = 30, 10, 10, 2
COLUMNS, ROWS = 30, 20
_IN_FLIGHT = 20


def lay(discord: DiscordWithForms, game: Game, scale: int, guild: int, seed: int) -> Stage:
    hall = discord.channel(guild)
    threads = {name: discord.channel(parent=hall) for name in ("arena", "yard")}
    channels = {"hall": hall, **threads, "elsewhere": discord.channel(guild)}
    people = {name: User(name) for name in ("explorer", "fighter", "guest", "others")} | {"gm": Manager("gm")}
    stage = Stage(discord, game, scale, Random(seed), people, channels, dict(game.words))
    _do(stage, "campaign create", name="Поход", system=game.id, language="ru")
    stage.words |= {"campaign": stage.control("gm", "hall", "build:")[1].split(":")[1]}
    stage.words |= {"game": game.id, "arena": channels["arena"].id}
    for part in (_things, _characters, _dungeon, _fights, _entries):
        part(stage)
    return stage


def begin_round(stage: Stage, number: int, seed: int) -> None:
    """Draw the words that differ from round to round. Both sizes get the same."""
    stage.random = random = Random(f"{seed}/{number}")
    new, other = contents.invented_names(random, 2)
    stage.words |= {
        "new": new,
        "other": other,
        "number": random.randint(2, 9),
        "letters": (3, 0, 1, 5, 2)[number % 5],
        "thing": random.choice(stage.words["carried"]),
        "ware": random.choice(stage.words["wares"]),
        "near": cell_name(random.randint(4, ROOM_COLUMNS - 1), random.randint(1, ROOM_ROWS - 1)),
        "far": cell_name(ROOM_COLUMNS + random.randint(1, 7), ROOM_ROWS + random.randint(1, 4)),
        "spot": cell_name(ROOM_COLUMNS + random.randint(1, 3), random.randint(1, 2)),
        # These never repeat in five rounds, or the bot would have the picture already.
        "step": ("D5", "E4", "D4", "E6", "D6")[number % 5],
        "doorway": ("N6", "M6", "O6", "L6", "P6")[number % 5],
        "smaller": f"{stage.words['columns'] - number % 5}x{stage.words['rows'] - 1}",
    }


def _do(stage: Stage, path: str, at: str = "hall", by: str = "gm", **options: Any) -> None:
    step = Command(path, options, at=at, by=by)
    step.check(step.send(stage).wait(300))


def _things(stage: Stage) -> None:
    names = contents.invented_names(stage.random, CATALOGUE * stage.scale)
    things = [{"name": name, "price": stage.random.randint(2, 90)} for name in names]
    _do(stage, "catalogue add", file=yaml_file({"things": things}))
    stage.words |= {"carried": names[: IN_A_BAG * stage.scale], "wares": names[-IN_THE_SHOP * stage.scale :]}
    for number in range(TABLES * stage.scale):
        _do(stage, "table add", name=f"Встречи {number}", rows="; ".join(names[:20]))
        _do(stage, "macro save", by="explorer", name=f"залп{number}", dice=f"{number + 2}d6+3")


def _characters(stage: Stage) -> None:
    game, scale, people = stage.game, stage.scale, stage.people

    def add(sheet: dict[str, Any], names: list[str], owner: str = "") -> None:
        file = yaml_file([sheet | {"name": name} for name in names])
        _do(stage, "sheet import", file=file, **({"owner": people[owner]} if owner else {}))

    def numbered(name: str, count: int) -> list[str]:
        return [f"{name}-{number + 1}" for number in range(count)]

    def stock(names: list[str]) -> dict[str, Any]:
        return {"items": [{"name": name, "count": 50} for name in names], "money": 100_000}

    hero = game.hero | stock(stage.words["carried"]) | {"xp": 5000}
    hero["items"].append({"name": "Амулет", "while_worn": "tests +1"})
    add(hero, ["Ворон"], "explorer")
    add(hero, ["Гвоздь"], "fighter")
    add(hero, numbered("Спутник", PARTY * scale) + numbered("Боец", 3), "others")
    add(game.foe | stock(stage.words["wares"]), ["Лавочник"])
    loot = {"items": stage.words["wares"][:3], "money": 12}
    dwellers = [name for room in range(scale) for name in numbered(f"Житель{room}", DWELLERS)]
    add(game.foe | loot, numbered("Рейдер", 6) + dwellers)
    add(game.foe, [name for thread in range(THREADS * scale) for name in numbered(f"Дозор{thread}", 3)])
    add(game.foe | stock(stage.words["wares"]), ["Обозник"])
    _do(stage, "gm loot", target="Обозник")
    for word, name in {"explorer": "Ворон", "companion": "Спутник-1"}.items():
        _do(stage, "sheet show", character=name)
        stage.words[word] = stage.control("gm", "hall", "sheet-tab:")[1].split(":")[2]


def _dungeon(stage: Stage) -> None:
    columns, rows = (round(side * stage.scale**0.5) for side in (COLUMNS, ROWS))
    last = cell_name(columns - 1, rows - 1)
    stage.words |= {"columns": columns, "rows": rows, "size": f"{columns}x{rows}"}
    _do(stage, "map new", file=("plan.txt", contents.dungeon(stage.random, columns, rows).encode()))
    for room in range(stage.scale):
        column = (columns // ROOM_COLUMNS - room) * ROOM_COLUMNS - 4
        _place(stage, "hall", f"Житель{room}-*", cell_name(column, rows - rows % ROOM_ROWS - 2))
    for who, cell in {"Ворон": "@", "Спутник-1": "B2", "Спутник-2": "B3", "Спутник-3": "B4"}.items():
        _place(stage, "hall", who, cell)
    _do(stage, "map reveal", area=f"A1-{last}")
    _do(stage, "map conceal", area=f"{cell_name(columns * 3 // 4, 0)}-{last}")
    _do(stage, "map save", name="Подземелье")


def _fights(stage: Stage) -> None:
    for number in range(THREADS * stage.scale):
        stage.channels["thread"] = stage.discord.channel(parent=stage.channels["hall"])
        _do(stage, "fight start", "thread")
        _do(stage, "fight add", "thread", who=f"Дозор{number}-*")
    _do(stage, "map new", "arena", size=stage.words["size"])
    columns, rows = stage.words["columns"], stage.words["rows"]
    for kind in ("wall", "rough", "cover"):
        cells = [
            cell_name(stage.random.randrange(columns), stage.random.randrange(10, rows))
            for _ in range(15 * stage.scale)
        ]
        _do(stage, "map draw", "arena", kind=kind, area=" ".join(cells))
    for who, cell in {"Гвоздь": "E5", "Рейдер-1": "F5", "Боец-*": "B8"}.items():
        _place(stage, "arena", who, cell)
    for number in range(2, 7):
        _place(stage, "arena", f"Рейдер-{number}", f"K{number + 1}")
    _do(stage, "fight start", "arena", order="sides")
    # The player is up, and the raiders follow.
    for who, faces in {"Гвоздь": "1", "Рейдер-*": "11,12,13,14,15,16", "Боец-*": "91,92,93"}.items():
        _do(
            stage,
            "fight add",
            "arena",
            who=who,
            **({} if stage.game.has_sides else {"faces": f"initiative={faces}"}),
        )


def _place(stage: Stage, at: str, who: str, cell: str) -> None:
    step = Command("map place", {"who": who, "at": cell}, at=at)
    step.check(step.send(stage).wait(300))


def _entries(stage: Stage) -> None:
    roll, waiting = Command("roll", {"dice": "{check}"}, by="explorer"), deque()
    for _ in range(ENTRIES * stage.scale):
        waiting.append(roll.send(stage))
        if len(waiting) == _IN_FLIGHT:
            roll.check(waiting.popleft().wait(300))
    for reply in waiting:
        roll.check(reply.wait(300))
