"""Worn armour. The sheet and each worn item are pieces, with the same fields for their numbers."""

from dataclasses import replace
from typing import Any

from rules.core.character import C, Character


def pieces_of(character: Character) -> list[Any]:
    """List the worn items, and then the sheet itself. For each location the best of them counts."""
    return [*(item for item in character.items if item.worn), character]


def with_piece_changed(character: C, piece: Any, **changes: Any) -> C:
    """Change one of `pieces_of`. Of a worn stack, only the one on the body changes."""
    if piece is character:
        return replace(character, **changes)
    spare = [replace(piece, count=piece.count - 1, worn=False)] if piece.count > 1 else []
    items, index = character.items, character.items.index(piece)
    return replace(
        character, items=(*items[:index], replace(piece, count=1, **changes), *spare, *items[index + 1 :])
    )


def with_all_armour_worn(character: C) -> C:
    """Put on one of everything that can be worn, as a kit or a creature starts."""
    for item in character.items:
        if item.wearable and not item.worn:
            character = with_piece_changed(character, item, worn=True)
    return character
