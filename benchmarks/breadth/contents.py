"""Names, files and plans, drawn at random so that no run has the inputs of another."""

import io
import json
from random import Random
from typing import Any

import yaml
from PIL import Image

from rules.core.maps.battle_map import Cell

ROOM_COLUMNS, ROOM_ROWS = 9, 6  # with one wall
_SYLLABLES = [consonant + vowel for consonant in "бвгдзклмнпрстх" for vowel in "аеиоу"]


def invented_names(random: Random, count: int) -> list[str]:
    names: dict[str, None] = {}
    while len(names) < count:
        names["".join(random.choices(_SYLLABLES, k=4)).capitalize()] = None
    return list(names)


def yaml_file(document: Any) -> tuple[str, bytes]:
    # JSON drops the anchors that YAML would write for shared parts.
    return "file.yaml", yaml.safe_dump(json.loads(json.dumps(document)), allow_unicode=True).encode()


def picture_file(random: Random) -> tuple[str, bytes]:
    blots = Image.frombytes("RGB", (32, 24), random.randbytes(32 * 24 * 3))
    blots.resize((1600, 1200), Image.Resampling.BICUBIC).save(file := io.BytesIO(), "JPEG")
    return "picture.jpg", file.getvalue()


def cell_name(column: int, row: int) -> str:
    return Cell(column, row).name


def dungeon(random: Random, columns: int, rows: int) -> str:
    """Draw a plan of rooms. The first four are open to each other, and the rest are behind doors."""

    def sign(column: int, row: int) -> str:
        across, down = column % ROOM_COLUMNS, row % ROOM_ROWS
        if column in (0, columns - 1) or row in (0, rows - 1):
            return "#"
        if across and down:
            in_first = column < ROOM_COLUMNS and row < ROOM_ROWS
            return "@" if (column, row) == (2, 2) else "." if in_first else random.choice("." * 18 + "~o")
        if across != ROOM_COLUMNS // 2 and down != ROOM_ROWS // 2:
            return "#"
        return "." if column < 2 * ROOM_COLUMNS and row < 2 * ROOM_ROWS else "+"

    return "\n".join("".join(sign(column, row) for column in range(columns)) for row in range(rows))
