"""Checks that an archive's contents could have come from play. Each raises ValueError, naming the field."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from bot.services.core.settings import COMMON_SETTINGS, CRIT_CHANNEL
from bot.storage.model.documents import from_document
from bot.text.terms import glossary
from rules.core.options import Option
from rules.core.orders import Choices, Order
from rules.core.rolling import DiceState
from rules.core.system import System
from rules.core.things.belongings import Pile
from rules.dice.formula import formula
from rules.engine.inventory.lots import to_sheet_entries
from rules.sheets import schema
from rules.text.markdown import one_line
from rules.text.phrase_codec import decode
from rules.text.phrases import Phrase, Refusal, Secret, Term

# Play may carry the state, such as a wound, this many times past what a sheet may give.
_SLACK_OF_STATE = 100
_LARGEST = 2**63 - 1
_DEEPEST = 32


def require(condition: object, field: str) -> None:
    if not condition:
        raise ValueError(field)


def check_character(game: System[Any], character: Any, checked: Any | None) -> None:
    """Check a character's fields, except those that equal `checked`, another state of the same character."""
    require(character.name == one_line(character.name), "name")
    require(0 <= character.clock <= _LARGEST // 2, "clock")
    values, known = vars(character), vars(checked) if checked else {}
    for slot in schema.sheet_shape(game).slots.values():
        if slot.attribute not in known or values[slot.attribute] != known[slot.attribute]:
            slack = _SLACK_OF_STATE if slot.id == schema.STATE else 1
            require(_slot_fits(slot, character, slack, checked), slot.id)


def check_pile(game: System[Any], pile: Pile) -> None:
    """Check a pile's items against the sheet's limits, since they will be put on sheets."""
    slots = schema.sheet_shape(game).slots
    for lot in pile.lots:
        # An item whose field was removed from the game's rules cannot be taken.
        with suppress(Refusal):
            things = to_sheet_entries(game, lot.place, [lot])
            require(_fits(slots[lot.place].shape, things, 1), "parts.pile")


def check_playable(game: System[Any], character: Any, settings: Choices) -> None:
    try:
        game.derived(character, settings)
    except (Refusal, LookupError, ArithmeticError) as error:
        raise ValueError("character") from error


def checked_settings(game: System[Any], settings: Choices) -> Choices:
    """Check the settings, and drop the crit channel, where the importer may have no right to post."""
    known = {setting.id: setting for setting in (*COMMON_SETTINGS, *game.settings)}
    imported = {name: value for name, value in settings.items() if name != CRIT_CHANNEL.id}
    for name, value in imported.items():
        require(name in known and _is_value(game, known[name], value), f"settings.{name}")
    return imported


def check_lines(stored: list[Any]) -> None:
    try:
        lines = [decode(line, _DEEPEST) for line in stored]
    except (TypeError, ValueError):
        raise ValueError("lines") from None
    for line in lines:
        require(isinstance(line.value if isinstance(line, Secret) else line, Phrase), "lines")


def check_command(command: Mapping[str, Any], number: int) -> None:
    root = command.get("root", number)
    require(isinstance(root, int) and 0 < root <= number, "command.root")
    from_document(list[int], command.get("concealed", []))
    if "orders" in command or "cup" in command:
        from_document(DiceState, command.get("cup"))
    for name in command.keys() & {"orders", "plans"}:
        from_document(list[Order], command[name])


def _is_value(game: System[Any], setting: Option[Any], value: Any) -> bool:
    if type(value) is not type(setting.default):
        return False
    if isinstance(value, bool) or value == setting.default:
        return True
    try:
        return bool(setting.parse(str(value), glossary(game)) == value)
    except Refusal:
        return False


def _fits(shape: schema.Shape, value: Any, slack: int, known: Any = None) -> bool:
    """Say whether a value is within its shape's limits, skipping the parts that equal those of `known`."""
    if value is None or value == known:
        return True
    match shape := schema.shape_of_value(shape, value):
        case schema.Number(within):
            low, high = min(within.low, within.low * slack), min(within.high * slack, _LARGEST)
            return isinstance(value, int | float) and low <= value <= high
        case schema.Text():
            return _is_text(shape, value, slack)
        case schema.ListOf(item, within):
            pairs = zip_longest(value, known[: len(value)] if isinstance(known, tuple) else ())
            return len(value) <= within.high * slack and all(
                element == old or _fits(item, element, slack, old) for element, old in pairs
            )
        case schema.MapOf(key, item, within):
            # A game file's stat may be a word, or have a number for each word.
            fitting = (
                _fits(key, name, slack)
                and _fits(item if isinstance(held, int) else shape.slot(name).shape, held, slack)
                for name, held in value.items()
            )
            return len(value) <= within.high * slack and all(fitting)
        case schema.Record():
            return all(_slot_fits(slot, value, slack, known) for slot in shape.slots.values())
    return True


def _slot_fits(slot: schema.Slot, record: Any, slack: int, known: Any) -> bool:
    value = getattr(record, slot.attribute)
    return value == slot.default or _fits(slot.shape, value, slack, getattr(known, slot.attribute, None))


def _is_text(shape: schema.Text, text: str, slack: int) -> bool:
    if isinstance(shape.name_of(text), Term):
        return True
    if shape.dice:
        try:
            formula(text)
        except Refusal:
            return False
    return shape.open and shape.within.low <= len(text) <= shape.within.high * slack
