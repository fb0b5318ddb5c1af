"""The changes that turn one JSON document into another.

A change is `[path]` to delete a key, `[path, value]` to set a value, or `[path, start, end, elements]` to
replace a slice of a list. A path is a list of keys and indexes.
"""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any, TypeAlias

from pydantic_core import from_json, to_json

Change: TypeAlias = list[Any]


def changes_between(source: Any, target: Any, path: Sequence[str | int] = ()) -> Iterator[Change]:
    if source == target:
        return
    if isinstance(source, dict) and isinstance(target, dict):
        yield from ([[*path, key]] for key in source if key not in target)
        for key, value in target.items():
            if key in source:
                yield from changes_between(source[key], value, [*path, key])
            else:
                yield [[*path, key], value]
    # A list of numbers may be a set, whose order differs between processes.
    elif isinstance(source, list) and isinstance(target, list) and not _only_numbers([*source, *target]):
        yield from _list_changes(source, target, path)
    else:
        yield [list(path), target]


def with_changes(document: Any, changes: Sequence[Change]) -> Any:
    """Return a changed copy. Raises ValueError if the changes were not made for this document."""
    document, changes = from_json(to_json([document, changes]))
    try:
        for (*parents, last), *arguments in changes:
            holder = document
            for step in parents:
                holder = holder[step]
            match arguments:
                case []:
                    holder.pop(last, None)
                case [value]:
                    holder[last] = value
                case _:
                    start, end, elements = arguments
                    holder[last][start:end] = elements
    except (LookupError, TypeError, AttributeError):
        raise ValueError("changes") from None
    return document


def _only_numbers(elements: list[Any]) -> bool:
    return all(isinstance(element, int) for element in elements)


def _list_changes(source: list[Any], target: list[Any], path: Sequence[str | int]) -> Iterator[Change]:
    matcher = SequenceMatcher(a=list(map(to_json, source)), b=list(map(to_json, target)))
    # From the end, so that no change moves the indexes of the next.
    for tag, start, end, first, last in reversed(matcher.get_opcodes()):
        if tag != "equal" and end - start == last - first:
            for index, element in enumerate(target[first:last], start):
                yield from changes_between(source[index], element, [*path, index])
        elif tag != "equal":
            yield [list(path), start, end, target[first:last]]
