"""/away: begin or end a player's absence."""

from bot.services.core import CallContext, CampaignDraft, Reply, absences, record
from bot.services.core.settings import is_off
from bot.storage.model.records import Absence, Kind, StandingOrders
from bot.text.terms import glossary, user_mention
from bot.views.tracker import absence_arguments
from rules.core.time_spans import parse_span
from rules.text.phrases import Refusal


def leave(context: CallContext, span: str, orders: str | None, delegate: int | None) -> Reply:
    """Begin an absence, or end it early if the span is `0` or `no`."""
    draft, user = CampaignDraft(context), context.caller.user
    if span.strip() == "0" or is_off(span, glossary()):
        if user not in draft.start.absences:
            raise Refusal("not-away")
        absences.end(draft, user)
        return record(draft, Kind.AWAY)
    chosen = StandingOrders(orders or (StandingOrders.DELEGATE if delegate else StandingOrders.PASS))
    if (chosen is StandingOrders.DELEGATE) != bool(delegate) or delegate == user:
        raise Refusal("away-delegate")
    if not (context.is_gm or draft.roster().own()):
        raise Refusal("no-character")
    absence = Absence(until=context.now + parse_span(span), orders=chosen, delegate=delegate)
    draft.update(absences={**draft.start.absences, user: absence})
    draft.announce("away-begun", user=user_mention(user), **absence_arguments(absence))
    return record(draft, Kind.AWAY)
