"""A character as a sheet file holds them."""

from typing import Any

from rules.core.character import TABLE_FIELDS, C
from rules.core.orders import Choices
from rules.core.system import System


def sheet_of(system: System[C], character: C, settings: Choices) -> dict[str, Any]:
    full, lean = (
        system.adapter.dump_python(character, mode="json", exclude=set(TABLE_FIELDS), exclude_defaults=omit)
        for omit in (False, True)
    )
    sheet = _filled(full, lean)
    sheet.pop("state", None)
    state = _filled(full["state"], lean.get("state", {}))
    return {"system": system.id, **sheet, "state": state, "derived": system.derived(character, settings)}


def _filled(full: dict[str, Any], lean: dict[str, Any]) -> dict[str, Any]:
    """Numbers and mappings are written even at their defaults; the items of a list are kept short."""
    chosen = {key: lean.get(key, value) if isinstance(value, list) else value for key, value in full.items()}
    return {key: value for key, value in chosen.items() if key in lean or value not in (None, [], {})}
