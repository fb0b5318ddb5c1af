"""Changed copies of frozen values, for the paths that a simulated fight takes a million times."""

from dataclasses import fields
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T")


def changed(value: T, /, **changes: Any) -> T:
    """As `dataclasses.replace`, which is five times slower on a sheet, for a dataclass without slots."""
    kind: type = type(value)
    names, copy = _field_names(kind), object.__new__(type(value))
    held = vars(copy)
    held.update(vars(value))
    if len(held) > len(names):
        # These are cached properties, which the change may make untrue.
        for name in held.keys() - names:
            del held[name]
    held.update(changes)
    if len(held) > len(names):
        raise TypeError(f"{kind.__name__} has no field {held.keys() - names}")
    if check := getattr(copy, "__post_init__", None):
        check()
    return copy


@lru_cache(maxsize=256)
def _field_names(kind: type) -> frozenset[str]:
    return frozenset(one.name for one in fields(kind))
