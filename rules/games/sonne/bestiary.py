"""The rulebook's two monsters."""

from copy import deepcopy
from functools import partial
from typing import Any

from rules.core.system import Creature, MissingStat, NpcNumbers
from rules.games.sonne.tables import CREATURES
from rules.games.sonne.vocabulary import GLOSSARY
from rules.text.phrases import Term, say


def _sheet(creature: str, language: str) -> dict[str, Any]:
    """Build a creature's sheet, with the suggested value in each blank."""
    entry = CREATURES[creature]
    sheet = deepcopy(entry.sheet)
    for weapon in sheet["weapons"]:
        weapon["name"] = GLOSSARY.name(Term("weapon", weapon["name"]), language)
    for blank in entry.blanks:
        parent: Any = sheet
        for step in blank.path[:-1]:
            parent = parent[step]
        parent[blank.path[-1]] = blank.suggestion
    name = GLOSSARY.name(Term("creature", creature), language)
    return {"name": name, "npc": True, "creature": creature, **sheet}


def npc_sheet(numbers: NpcNumbers) -> dict[str, Any]:
    skill = {} if numbers.attack is None else {"kung_fu": numbers.attack}
    weapon = {"name": numbers.weapon_name, "skill": "kung_fu", "damage": numbers.damage}
    return {
        "fixed": {"max_hp": numbers.hp, **skill},
        "armour": numbers.armour or 0,
        "weapons": [weapon] if numbers.damage else [],
    }


BESTIARY = tuple(
    Creature(
        name,
        partial(_sheet, name),
        tuple(
            MissingStat(gap.path, say("sonne-blank", blank=gap.label), gap.suggestion) for gap in entry.blanks
        ),
    )
    for name, entry in CREATURES.items()
)
