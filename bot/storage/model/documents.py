"""Records to and from JSON."""

from functools import lru_cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


# Bounded, since each uploaded game brings types of its own.
@lru_cache(maxsize=128)
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def to_document(record: object, exclude: Any = None) -> Any:
    kind: type = type(record)
    return _adapter(kind).dump_python(record, mode="json", exclude=exclude, exclude_defaults=True)


def from_document(kind: type[T], document: Any) -> T:
    hashable: type = kind
    record: T = _adapter(hashable).validate_python(document)
    return record
