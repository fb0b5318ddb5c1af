"""/heal without a treatment: offer each one that applies now."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.services.actions.orders import Request
from bot.services.actions.perform import carry_out
from bot.services.core import CallContext, CampaignDraft, Reply
from bot.storage.model.records import Kind
from bot.text.cards import Button, Card, Menu, route
from rules.core.orders import Order, Verb
from rules.core.system import Action, Scene
from rules.engine.perform import find_refusal, require_able, validate_order
from rules.text.phrases import Refusal, Term

_PER_ROW, _MOST_BUTTONS = 3, 12


def offer(context: CallContext, request: Request) -> Reply:
    roster = context.roster()
    medic, patient = roster.actor(request.actor), roster.one(request.target or "")
    if replace(request, actor=None, target=None) != Request():
        raise Refusal("treatment-needed")
    return offer_page(context, medic.id, patient.id)


def offer_page(context: CallContext, medic: int, patient: int, start: int | None = None) -> Reply:
    """Offer the first treatments as buttons, and the rest in a menu."""
    draft, renderer = CampaignDraft(context), context.renderer
    scene, campaign = draft.scene, draft.start.id
    require_able(scene, draft.roster().require_control(scene[medic]))
    orders = [
        order
        for action in draft.game.actions_of(Verb.HEAL)
        for order in _possible_orders(scene, action, scene[medic], scene[patient])
    ]
    if not orders:
        raise Refusal("no-treatment-applies", who=scene[patient].who)

    labels = {}
    for order in orders:
        part = Term("location", order.location) if order.location else None
        label = context.plain_renderer("treatment-at", treatment=Term(Verb.HEAL, order.action), part=part)
        labels[f"{order.action}:{order.location or ''}"] = label
    first, rest = list(labels)[:_MOST_BUTTONS], dict(list(labels.items())[_MOST_BUTTONS:])
    buttons = [Button(labels[key], route("treat", campaign, medic, patient, key)) for key in first]
    rows: list[Sequence[Button | Menu]] = [
        buttons[index : index + _PER_ROW] for index in range(0, len(buttons), _PER_ROW)
    ]
    if rest:
        more, menu_route = renderer("more-treatments"), route("treatments", campaign, medic, patient)
        rows.append([Menu(more, menu_route, rest, more=more, start=start or 0)])
    terms = dict.fromkeys(Term(Verb.HEAL, order.action) for order in orders)
    lines = [f"**{renderer.say(term)}** — {renderer.help(term)}" for term in terms]
    heading = renderer("treatments-offered", medic=scene[medic].who, patient=scene[patient].who)
    return Reply(private=[Card("\n".join([heading, *lines]), rows=rows)], in_place=start is not None)


def treat(context: CallContext, medic: int, patient: int, treatment: str, part: str) -> Reply:
    draft = CampaignDraft(context)
    draft.roster().require_control(draft.scene[medic])
    order = Order(verb=Verb.HEAL, action=treatment, actor=medic, target=patient, location=part or None)
    return carry_out(draft, Kind.HEAL, [order])


def _possible_orders(scene: Scene[Any], action: Action[Any], medic: Any, patient: Any) -> list[Order]:
    plain = Order(verb=Verb.HEAL, action=action.id, actor=medic.id, target=patient.id)
    # Where the rules would pick a part by themselves, the button must name it.
    if not (find_refusal(scene, plain) or validate_order(scene, plain).location):
        return [plain]
    by_part = (replace(plain, location=part) for part in action.locations)
    return [order for order in by_part if not find_refusal(scene, order)]
