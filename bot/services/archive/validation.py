"""Whether what an archive holds could have come from play. A check raises ValueError, naming the field."""

from collections.abc import Mapping
from typing import Any

from bot.services.core.settings import CRIT_CHANNEL, TABLE_SETTINGS
from bot.storage.documents import from_document
from bot.text.terms import glossary
from rules.core.chance import DiceState
from rules.core.markdown import one_line
from rules.core.options import Option
from rules.core.orders import Choices, Order
from rules.core.phrase_codec import decode
from rules.core.phrases import Line, Phrase, Refusal, Secret, Sum, Term
from rules.core.system import System
from rules.dice.formula import formula
from rules.sheets.shapes import STATE, ListOf, MapOf, Number, Record, Shape, Text, shape_holding, sheet_shape

# Play may carry the state, such as a wound, this many times past what a sheet may give.
_SLACK_OF_STATE = 100
_LARGEST = 2**63 - 1
# A list weighs more, since wording one of a single item words that item twice.
_DEEPEST, _DEPTH_OF_LIST = 32, 4


def require(holds: object, field: str) -> None:
    if not holds:
        raise ValueError(field)


def check_character(game: System[Any], character: Any, checked: Any | None) -> None:
    """`checked` is another state of the same character. What the two share is not looked at again."""
    require(character.name == one_line(character.name), "name")
    require(0 <= character.clock <= _LARGEST // 2, "clock")
    for slot in sheet_shape(game).slots.values():
        value = getattr(character, slot.attribute)
        if value not in (None, slot.default, checked and getattr(checked, slot.attribute)):
            require(_fits(slot.shape, value, _SLACK_OF_STATE if slot.id == STATE else 1), slot.id)


def check_playable(game: System[Any], character: Any, settings: Choices) -> None:
    try:
        game.derived(character, settings)
    except (Refusal, LookupError, ArithmeticError) as error:
        raise ValueError("character") from error


def checked_settings(game: System[Any], settings: Choices) -> Choices:
    """Without the crit channel, where the importer may have no right to post."""
    known = {setting.id: setting for setting in (*TABLE_SETTINGS, *game.settings)}
    kept = {name: value for name, value in settings.items() if name != CRIT_CHANNEL.id}
    for name, value in kept.items():
        require(name in known and _is_value(game, known[name], value), f"settings.{name}")
    return kept


def checked_lines(stored: list[Any]) -> tuple[Line, ...]:
    try:
        lines = tuple(map(decode, stored))
    except (TypeError, ValueError):
        raise ValueError("lines") from None
    for line in lines:
        require(isinstance(line.value if isinstance(line, Secret) else line, Phrase), "lines")
        _check_depth(line, _DEEPEST)
    return lines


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


def _check_depth(value: Any, room: int) -> None:
    require(room > 0, "lines")
    if isinstance(value, Phrase):
        inner: Any = value.args.values()
    elif isinstance(value, Secret):
        inner = (value.value,)
    elif isinstance(value, Sum):
        inner = (label for label, _ in value.parts)
    elif isinstance(value, tuple):
        inner, room = value, room - _DEPTH_OF_LIST + 1
    else:
        return
    for part in inner:
        if not isinstance(part, int | str | Term):
            _check_depth(part, room - 1)


def _fits(shape: Shape, value: Any, slack: int) -> bool:
    match shape := shape_holding(shape, value):
        case Number(within):
            return bool(min(within.low, within.low * slack) <= value <= min(within.high * slack, _LARGEST))
        case Text():
            return _is_text(shape, value, slack)
        case ListOf(item, within):
            return len(value) <= within.high * slack and all(_fits(item, one, slack) for one in value)
        case MapOf(key, item, within):
            pairs = (_fits(key, name, slack) and _fits(item, one, slack) for name, one in value.items())
            return len(value) <= within.high * slack and all(pairs)
        case Record():
            held = ((slot, getattr(value, slot.attribute)) for slot in shape.slots.values())
            return all(
                one is None or one == slot.default or _fits(slot.shape, one, slack) for slot, one in held
            )
    return True


def _is_text(shape: Text, text: str, slack: int) -> bool:
    if isinstance(shape.name_of(text), Term):
        return True
    if shape.dice:
        try:
            formula(text)
        except Refusal:
            return False
    return shape.open and shape.within.low <= len(text) <= shape.within.high * slack
