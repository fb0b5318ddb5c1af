"""/heal with no treatment: a button for each one that applies now."""

from dataclasses import replace
from typing import Any

from bot.services.actions.orders import Request
from bot.services.actions.perform import carry_out
from bot.services.core import CallContext, CampaignDraft, Reply
from bot.storage.records import Kind
from bot.text.cards import Button, Card, route
from rules.core.orders import Order, Verb
from rules.core.phrases import Refusal, Term
from rules.core.system import Action, Scene
from rules.table.perform import checked, require_able

_PER_ROW, _MOST_OFFERED = 3, 15


def offer(context: CallContext, request: Request) -> Reply:
    draft, renderer = CampaignDraft(context), context.renderer
    roster = draft.roster()
    medic, patient = roster.actor(request.actor), roster.one(request.target or "")
    if replace(request, actor=None, target=None) != Request():
        raise Refusal("treatment-needed")
    require_able(draft.scene, medic)
    orders = [
        order
        for action in draft.game.actions_of(Verb.HEAL)
        for order in _ways(draft.scene, action, medic, patient)
    ][:_MOST_OFFERED]
    if not orders:
        raise Refusal("no-treatment-applies", who=patient.who)

    buttons = [
        Button(
            renderer("treatment-at", treatment=Term(Verb.HEAL, order.action), part=_part(order)),
            route("treat", draft.start.id, order.actor, order.target, order.action, order.location or ""),
        )
        for order in orders
    ]
    terms = dict.fromkeys(Term(Verb.HEAL, order.action) for order in orders)
    lines = [f"**{renderer.say(term)}** — {renderer.help(term)}" for term in terms]
    rows = [buttons[start : start + _PER_ROW] for start in range(0, len(buttons), _PER_ROW)]
    heading = renderer("treatments-offered", medic=medic.who, patient=patient.who)
    return Reply(private=[Card("\n".join([heading, *lines]), rows=rows)])


def treat(context: CallContext, medic: int, patient: int, treatment: str, part: str) -> Reply:
    draft = CampaignDraft(context)
    draft.roster().require_control(draft.scene[medic])
    order = Order(verb=Verb.HEAL, action=treatment, actor=medic, target=patient, location=part or None)
    return carry_out(draft, Kind.HEAL, [order])


def _ways(scene: Scene[Any], action: Action[Any], medic: Any, patient: Any) -> list[Order]:
    plain = Order(verb=Verb.HEAL, action=action.id, actor=medic.id, target=patient.id)
    if _applies(scene, plain):
        return [plain]
    by_part = (replace(plain, location=part) for part in action.locations)
    return [order for order in by_part if _applies(scene, order)]


def _applies(scene: Scene[Any], order: Order) -> bool:
    try:
        checked(scene, order)
    except Refusal:
        return False
    return True


def _part(order: Order) -> Term | None:
    return Term("location", order.location) if order.location else None
