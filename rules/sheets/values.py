"""Walk a character's values by their shapes, and describe them for messages."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.core.effects import describe_effect
from rules.sheets.schema import COUNT, ListOf, MapOf, Record, Shape, Slot, Text, shape_of_value
from rules.text.phrases import Name, Term, Value, say


def parts_of(shape: Record | MapOf, value: Any) -> Iterator[tuple[Slot, Any]]:
    """Yield every field of a record, or every key of a mapping, with its value."""
    if isinstance(shape, Record):
        return ((slot, getattr(value, slot.attribute)) for slot in shape.slots.values())
    return ((shape.slot(key), item) for key, item in value.items())


def filled_parts(shape: Record | MapOf, value: Any) -> list[tuple[Slot, Any]]:
    """List the parts that differ from their defaults."""
    return [(slot, part) for slot, part in parts_of(shape, value) if part != slot.default]


def title_of(shape: Shape, item: Any) -> Name | None:
    """Return the name of a list's item, if it has one."""
    shape = shape_of_value(shape, item)
    if isinstance(shape, Record) and shape.title:
        return title_of(shape.title.shape, getattr(item, shape.title.attribute))
    return shape.name_of(item) if isinstance(shape, Text) and item is not None else None


def is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, (str, tuple, Mapping)) and not value)


def describe_value(shape: Shape, value: Any, checks: Sequence[Name] = ()) -> Value:
    """Describe a value for a message. `checks` give names to the ids in a stored effect."""
    if is_empty(value):
        return say("sheet-nothing")
    if isinstance(value, bool):
        return Term("switch", "on" if value else "off")
    shape = shape_of_value(shape, value)
    if isinstance(shape, ListOf):
        return tuple(describe_value(shape.item, item, checks) for item in value)
    if isinstance(shape, (Record, MapOf)):
        return _describe_parts(shape, value, checks)
    if isinstance(shape, Text) and shape.effect:
        return describe_effect(value, checks) or value
    if isinstance(shape, Text):
        return shape.name_of(value)
    return value if isinstance(value, int) else f"{value:.10g}"


def _describe_parts(shape: Record | MapOf, value: Any, checks: Sequence[Name]) -> Value:
    title = shape.title if isinstance(shape, Record) else None
    name: Value = title_of(shape, value)
    count = shape.slots[COUNT] if isinstance(shape, Record) and shape.freely_named else None
    if count:
        name = say("lot", name=name, count=value.count)
    parts = tuple(
        say("sheet-pair", label=slot.label, value=describe_value(slot.shape, part, checks))
        for slot, part in filled_parts(shape, value)
        if slot is not title and slot is not count
    )
    if name is None:
        return parts or say("sheet-nothing")
    return say("sheet-item", name=name, parts=parts) if parts else name


def path_label(labels: tuple[Value, ...]) -> Value:
    """Join labels into a path, such as «оружие › Орёл › урон»."""
    *outer, inner = labels
    return say("sheet-place", outer=path_label(tuple(outer)), inner=inner) if outer else inner
