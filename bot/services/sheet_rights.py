"""What of a sheet is the GM's, and how a change to one is announced."""

from dataclasses import MISSING, fields, replace
from typing import Any

from bot.services.sitting import Sitting
from rules.core.character import TABLE_FIELDS
from rules.core.phrases import Term, say
from rules.sheets.changes import changes

GM_FIELDS = ("npc", "fixed", "state")


def as_allowed(sitting: Sitting, new: Any, stored: Any | None, given: frozenset[str] = frozenset()) -> Any:
    """A player's sheet with the GM's fields as they are stored, or at their defaults. They are told so."""
    if sitting.visit.is_gm:
        return new
    defaults = {
        field.name: field.default if field.default_factory is MISSING else field.default_factory()
        for field in fields(new)
        if field.name in GM_FIELDS
    }
    kept = {name: getattr(stored, name) if stored else default for name, default in defaults.items()}
    if ignored := [name for name in kept if getattr(new, name) != kept[name] or (stored and name in given)]:
        sitting.scene.note(say("gm-fields-kept", fields=tuple(Term("field", name) for name in ignored)))
    return sitting.game.vet(replace(new, **kept), sitting.scene.settings)


def rewrite(sitting: Sitting, stored: Any, new: Any) -> None:
    """Put a new sheet in a stored one's place, and say what differs."""
    new = replace(new, **{name: getattr(stored, name) for name in TABLE_FIELDS})
    if new == stored:
        return
    sitting.update_member(stored.id, character=new)
    sitting.require_unique_names()
    differing = changes(sitting.game, stored, new)
    sitting.announce(
        "sheet-changed",
        who=new.who,
        changes=stored.secret(differing) if stored.npc else new.secret(differing),
    )
    warn(sitting, new)


def warn(sitting: Sitting, character: Any) -> None:
    if warnings := tuple(sitting.game.warnings(character, sitting.scene.settings)):
        sitting.announce_of(character, "sheet-warnings", who=character.who, warnings=warnings)


def welcome(sitting: Sitting, characters: list[Any], owner: int | None) -> None:
    """Enrol new characters. Players learn only that there are new NPCs, so an ambush stays one."""
    added = sitting.enrol(characters, owner)
    if players := tuple(character.who for character in added if not character.npc):
        sitting.announce("sheets-added", who=players)
    if npcs := [character for character in added if character.npc]:
        sitting.announce("npcs-added", count=len(npcs), who=npcs[0].secret(tuple(npc.who for npc in npcs)))
    for character in added:
        warn(sitting, character)
