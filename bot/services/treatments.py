"""/heal with no treatment: a button for each one that applies now."""

from dataclasses import replace
from typing import Any

from bot.services.actions import carry_out
from bot.services.calls import Reply
from bot.services.orders import Request
from bot.services.sitting import Sitting
from bot.services.visit import Visit
from bot.storage.records import Kind
from bot.text.cards import Button, Card, route
from rules.core.orders import Order, Verb
from rules.core.phrases import Refusal, Term
from rules.core.system import Action
from rules.table.perform import perform, require_able

_PER_ROW, _MOST_OFFERED = 3, 15


def offer(visit: Visit, request: Request) -> Reply:
    sitting, voice = Sitting(visit), visit.voice
    roster = sitting.roster()
    medic, patient = roster.actor(request.actor), roster.one(request.target or "")
    if replace(request, actor=None, target=None) != Request():
        raise Refusal("treatment-needed")
    require_able(sitting.scene, medic)
    orders = [
        order
        for action in sitting.game.actions_of(Verb.HEAL)
        for order in _ways(visit, action, medic, patient)
    ][:_MOST_OFFERED]
    if not orders:
        raise Refusal("no-treatment-applies", who=patient.who)

    buttons = [
        Button(
            voice("treatment-at", treatment=Term(Verb.HEAL, order.action), part=_part(order)),
            route("treat", sitting.start.id, order.actor, order.target, order.action, order.location or ""),
        )
        for order in orders
    ]
    terms = dict.fromkeys(Term(Verb.HEAL, order.action) for order in orders)
    lines = [f"**{voice.say(term)}** — {voice.help(term)}" for term in terms]
    rows = [buttons[start : start + _PER_ROW] for start in range(0, len(buttons), _PER_ROW)]
    heading = voice("treatments-offered", medic=medic.who, patient=patient.who)
    return Reply(private=[Card("\n".join([heading, *lines]), rows=rows)])


def treat(visit: Visit, medic: int, patient: int, treatment: str, part: str) -> Reply:
    sitting = Sitting(visit)
    sitting.roster().require_control(sitting.scene[medic])
    order = Order(verb=Verb.HEAL, action=treatment, actor=medic, target=patient, location=part or None)
    return carry_out(sitting, Kind.HEAL, [order])


def _ways(visit: Visit, action: Action[Any], medic: Any, patient: Any) -> list[Order]:
    plain = Order(verb=Verb.HEAL, action=action.id, actor=medic.id, target=patient.id)
    if _applies(visit, plain):
        return [plain]
    by_part = (replace(plain, location=part) for part in action.locations)
    return [order for order in by_part if _applies(visit, order)]


def _applies(visit: Visit, order: Order) -> bool:
    """A dry run of the real rule, on dice that tell nothing of the real ones."""
    scene = Sitting(visit).scene
    scene.draw, scene.by_gm = lambda _slot, sides: sides // 2, True
    try:
        perform(scene, replace(order, confirmed=True))
    except Refusal:
        return False
    return True


def _part(order: Order) -> Term | None:
    return Term("location", order.location) if order.location else None
