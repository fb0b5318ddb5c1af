"""The job behind `/odds`: from dice notation or an order to lines and a chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from bot.pictures.chart import Column, bar_chart
from rules.core.orders import Order, Verb
from rules.core.system import System
from rules.odds import wording
from rules.odds.expressions import expression_odds
from rules.odds.orders import Situation, aim_odds, modifier_odds, order_odds
from rules.registry import get_game
from rules.text.phrases import Phrase


@dataclass(frozen=True)
class OrderJob:
    system: str
    source: str  # of an uploaded game
    situation: Situation[Any]


Job: TypeAlias = str | OrderJob  # dice notation, or an order


@dataclass(frozen=True)
class Report:
    lines: Sequence[Phrase]
    chart: bytes | None = None


def compute_report(job: Job) -> Report:
    if isinstance(job, str):
        return _expression_report(job)
    system, order = get_game(job.system, job.source), job.situation.order
    action = system.action(order.verb, order.action)
    if not action.can_fail:
        return Report(wording.order_lines(order_odds(system, job.situation), judged=False))
    if order.verb is Verb.ROLL:
        return _check_report(system, job.situation)
    if compares_aims(system, order):
        return Report(wording.aim_lines(aim_odds(system, job.situation)))
    return Report(wording.order_lines(order_odds(system, job.situation)))


def compares_aims(system: System[Any], order: Order) -> bool:
    """Say whether the report covers every place to aim at, which takes many times longer."""
    action = system.action(order.verb, order.action)
    return order.verb is Verb.ATTACK and not order.location and bool(action.locations)


def _expression_report(text: str) -> Report:
    odds = expression_odds(text)
    columns = [Column(str(bar.low), bar.chance, bar.passing) for bar in odds.bars]
    return Report(wording.expression_lines(odds), bar_chart(columns))


def _check_report(system: System[Any], situation: Situation[Any]) -> Report:
    odds = order_odds(system, situation)
    columns = [
        Column(f"{modifier:+}" if modifier else "0", chance, chance if modifier == odds.order.modifier else 0)
        for modifier, chance in modifier_odds(system, situation).items()
    ]
    return Report(wording.check_lines(odds), bar_chart(columns))
