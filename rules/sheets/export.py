"""Export characters as sheet files."""

from typing import Any

import yaml

from rules.core.character import ENGINE_FIELDS, C
from rules.core.orders import Choices
from rules.core.system import System
from rules.sheets.schema import SHARED_FIELDS, STATE

_WIDTH = 100
_SafeDumper: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class _Dumper(_SafeDumper):  # type: ignore[misc]
    """A YAML dumper that writes multi-line text as a block, and a whole float without `.0`."""


def _represent_text(dumper: Any, text: str) -> Any:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


def _represent_float(dumper: Any, number: float) -> Any:
    return dumper.represent_int(int(number)) if number.is_integer() else dumper.represent_float(number)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(float, _represent_float)


def sheet_of(system: System[C], character: C, settings: Choices) -> dict[str, Any]:
    full, lean = (
        system.adapter.dump_python(character, mode="json", exclude=set(ENGINE_FIELDS), exclude_defaults=omit)
        for omit in (False, True)
    )
    filled = _without_empty(full, lean)
    left_out = {STATE, *(() if character.npc else ("hidden",))}
    keys = sorted((key for key in filled if key not in left_out), key=SHARED_FIELDS.__contains__)
    sheet = {key: filled[key] for key in keys}
    state = _without_empty(full["state"], lean.get("state", {}))
    derived = system.derived(character, settings)
    return system.reshape_export({"system": system.id, **sheet, "state": state, "derived": derived})


def _without_empty(full: dict[str, Any], lean: dict[str, Any]) -> dict[str, Any]:
    """Drop empty fields. Keep default numbers and mappings, but not the defaults inside list items."""
    chosen = {key: lean.get(key, value) if isinstance(value, list) else value for key, value in full.items()}
    return {key: value for key, value in chosen.items() if key in lean or value not in (None, [], {})}


def to_yaml(sheets: dict[str, Any] | list[dict[str, Any]]) -> str:
    """Write one sheet, or a list of sheets, as plain YAML."""
    if isinstance(sheets, dict):
        return _dump(sheets)
    return "\n".join(_dump([sheet]) for sheet in sheets) or "[]\n"


def _dump(data: Any) -> str:
    return yaml.dump(
        _deep_copy(data),
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=_WIDTH,
    )


def _deep_copy(data: Any) -> Any:
    """Copy the data so that no object appears twice, which YAML would write as an alias."""
    if isinstance(data, dict):
        return {key: _deep_copy(value) for key, value in data.items()}
    return [_deep_copy(item) for item in data] if isinstance(data, (list, tuple)) else data
