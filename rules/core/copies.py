"""Changed copies of frozen values, for the paths that every command and simulated turn takes."""

from collections.abc import Callable
from dataclasses import fields
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T")


def changed(value: T, /, **changes: Any) -> T:
    """As `dataclasses.replace`, which is several times slower on a sheet, for a dataclass without slots."""
    kind: type = type(value)
    names, validate = _shape(kind)
    held = value.__dict__ | changes
    if len(held) > len(names):
        if unknown := changes.keys() - names:
            raise TypeError(f"{kind.__name__} has no field {unknown}")
        # These are cached properties, which the change may make untrue.
        for name in held.keys() - names:
            del held[name]
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", held)
    if validate:
        validate(copy)
    return copy


def field_values(value: Any) -> dict[str, Any]:
    """Its fields by name, without any cached properties."""
    kind: type = type(value)
    held = vars(value)
    return {name: held[name] for name in _shape(kind)[0]}


@lru_cache(maxsize=256)
def _shape(kind: type) -> tuple[frozenset[str], Callable[[Any], None] | None]:
    return frozenset(one.name for one in fields(kind)), getattr(kind, "__post_init__", None)
