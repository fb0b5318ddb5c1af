"""/time advance."""

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.model.records import Kind
from rules.core.time_spans import parse_span
from rules.engine import clock


def advance(context: CallContext, span: str, mode: str | None, who: str | None, faces: str | None) -> Reply:
    draft = CampaignDraft.of_gm(context)
    party = [character.id for character in draft.roster().many(who)] if who and who.strip() != "*" else None
    draft.supply_faces(faces)
    public = draft.public
    elsewhere = [npc for npc in sorted(public.unknown) if not public.belongs_here(npc)]
    clock.advance(draft.scene, parse_span(span), mode or clock.MODES[0], party, () if party else elsewhere)
    return record(draft, Kind.TIME)
