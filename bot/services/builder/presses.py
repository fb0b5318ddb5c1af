"""The controls that a new character's draft and a level's draft share."""

from bot.services.builder import advancing, making
from bot.services.builder.drafts import find_draft
from bot.services.builder.taps import Tap
from bot.services.core import CallContext, Reply
from bot.views.building import Position


def show(context: CallContext, key: str, position: Position) -> Reply:
    return (making.show if _is_new(context, key) else advancing.show)(context, key, position)


def tap(context: CallContext, key: str, tapped: Tap) -> Reply:
    return (making.tap if _is_new(context, key) else advancing.tap)(context, key, tapped)


def finish(context: CallContext, key: str) -> Reply:
    return (making.finish if _is_new(context, key) else advancing.finish)(context, key)


def _is_new(context: CallContext, key: str) -> bool:
    return find_draft(context, key).character is None
