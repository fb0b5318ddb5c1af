"""An NPC from one line: a name, health and a few numbers."""

from collections.abc import Mapping
from typing import Any

from rules.core.armour import with_all_armour_worn
from rules.core.character import C
from rules.core.orders import Choices
from rules.core.system import NpcNumbers, System
from rules.core.things.catalogue import Catalogue
from rules.sheets.assembling import assemble_character, read_fields
from rules.sheets.converting import entries
from rules.sheets.forms import combine
from rules.sheets.lines.arranging import Arranger
from rules.sheets.lines.cleaning import clean_text, lines_of
from rules.sheets.lines.splitting import field_set_by, split_parts
from rules.sheets.problems import Problems, SourceLocation
from rules.sheets.schema import NAME, Record, npc_shape


def quick_npc(
    system: System[C], catalogue: Catalogue, name: str, numbers: NpcNumbers, more: str, settings: Choices
) -> C:
    """Make an NPC at full health. `more` is pasted lines, which add to the numbers."""
    shape, problems = npc_shape(system, settings), Problems()
    sheet: Mapping[str, Any] = {NAME: name, "npc": True, **system.npc_sheet(numbers)}
    values = read_fields(system, shape, list(entries(sheet, shape, 0)), problems, Catalogue())
    lines = Arranger(shape, problems).add_all(lines_of(_one_field_to_a_line(clean_text(more), shape)))
    added = read_fields(system, shape, list(entries(lines, shape, 0)), problems, catalogue)
    problems.refuse_if_any()
    values |= {key: combine(values.get(key), value) for key, value in added.items()}
    character = assemble_character(system, values, settings, problems, SourceLocation())
    problems.refuse_if_any()
    assert character
    character = with_all_armour_worn(character)
    if system.health(character, settings).counting_down().current != numbers.hp and not added:
        return system.with_health(character, numbers.hp, settings)
    return character


def _one_field_to_a_line(text: str, shape: Record) -> str:
    """Break lines at each semicolon that comes before a field, since a command's option has only one line."""
    lines: list[str] = []
    for line in text.split("\n"):
        first, *rest = line.split(";")
        lines.append(first)
        for part in rest:
            if split_parts(part) and field_set_by(part.strip(), shape):
                lines.append(part.strip())
            else:
                lines[-1] += f";{part}"
    return "\n".join(lines)
