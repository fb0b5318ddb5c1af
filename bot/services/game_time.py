"""/time advance."""

from bot.inputs.spans import parse_span
from bot.services.calls import Reply
from bot.services.recording import record
from bot.services.sitting import Sitting
from bot.services.visit import Visit
from bot.storage.records import Kind
from rules.table import clock


def advance(visit: Visit, span: str, mode: str | None, who: str | None, faces: str | None) -> Reply:
    sitting = Sitting.of_gm(visit)
    party = [character.id for character in sitting.roster().many(who)] if who and who.strip() != "*" else None
    sitting.supply(faces)
    clock.advance(sitting.scene, parse_span(span), mode or clock.MODES[0], party)
    return record(sitting, Kind.TIME)
