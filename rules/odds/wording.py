"""Describe odds as phrases."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from rules.core.orders import Verb
from rules.odds.estimate import Estimate
from rules.odds.expressions import ExpressionOdds
from rules.odds.figures import PER_MILLE, format_mean, format_percent
from rules.odds.orders import OrderOdds
from rules.text.decimals import format_decimal
from rules.text.names import shorten_input
from rules.text.phrases import Phrase, Term, say


def expression_lines(odds: ExpressionOdds) -> tuple[Phrase, ...]:
    lines = [say("odds-expression", expression=shorten_input(odds.expression))]
    if odds.chance:
        lines.append(say("odds-success", chance=format_percent(odds.chance)))
    lines.append(say("odds-mean", mean=format_mean(odds.mean, places=2)))
    if not odds.samples:
        lines.append(say("odds-range", lowest=odds.lowest, highest=odds.highest))
    return (*lines, _method(odds.samples))


def order_lines(odds: OrderOdds, *, judged: bool = True) -> tuple[Phrase, ...]:
    """Describe an order's odds: every line for an attack, and otherwise only what can happen."""
    attack = odds.order.verb is Verb.ATTACK
    lines = [_success(odds) if judged else say("odds-unjudged")]
    if attack or odds.critical.value:
        lines.append(say("odds-critical", chance=format_percent(odds.critical)))
    if attack:
        lines.append(say("odds-damage", amount=format_mean(Estimate(-odds.health.value, odds.health.margin))))
    elif odds.health.value:
        lines.append(say("odds-health", amount=format_mean(odds.health, signed=True)))
    if attack or odds.down.value:
        lines.append(say("odds-down", chance=format_percent(odds.down)))
    if attack or odds.death.value:
        lines.append(say("odds-death", chance=format_percent(odds.death)))
    return (*lines, _method(odds.samples))


def check_lines(odds: OrderOdds) -> tuple[Phrase, ...]:
    *figures, method = order_lines(odds)
    if chance := odds.success.value:
        tries = Estimate(1 / chance, odds.success.margin / chance**2)
        figures.append(say("odds-tries", mean=format_mean(tries)))
    return (*figures, method, say("odds-by-modifier"))


def aim_lines(choices: Sequence[OrderOdds]) -> tuple[Phrase, ...]:
    """Describe aiming briefly: locations with equal figures share a line, and margins are given once."""
    alike: dict[tuple[Fraction, ...], list[OrderOdds]] = {}
    for odds in choices:
        alike.setdefault(tuple(figure.value for figure in (*_chances(odds), odds.health)), []).append(odds)
    method = say("odds-exact")
    if samples := sum(odds.samples for odds in choices):
        chances = max(chance.margin for odds in choices for chance in _chances(odds))
        damage = max(odds.health.margin for odds in choices)
        chances_margin, damage_margin = (
            format_decimal(ceil(chances * PER_MILLE), 1),
            format_decimal(ceil(damage * 10), 1),
        )
        method = say("odds-aims-sampled", count=samples, chances=chances_margin, damage=damage_margin)
    return (*map(_aim, alike.values()), method)


def _success(odds: OrderOdds) -> Phrase:
    chance = format_percent(odds.success)
    if odds.order.verb is Verb.ATTACK:
        return say("odds-hit", chance=chance)
    if odds.order.verb is Verb.HEAL and odds.successes.value > odds.success.value:
        return say("odds-several-rolls", chance=chance, mean=format_mean(odds.successes))
    return say("odds-success", chance=chance)


def _chances(odds: OrderOdds) -> tuple[Estimate, Estimate, Estimate]:
    return odds.success, odds.critical, odds.death


def _aim(alike: Sequence[OrderOdds]) -> Phrase:
    hit, critical, death = (format_percent(Estimate(chance.value)) for chance in _chances(alike[0]))
    locations = (odds.order.location for odds in alike)
    places = tuple(Term("location", location) if location else say("odds-unaimed") for location in locations)
    damage = format_mean(Estimate(-alike[0].health.value))
    return say("odds-aim", places=places, hit=hit, critical=critical, damage=damage, death=death)


def _method(samples: int) -> Phrase:
    return say("odds-sampled", count=samples) if samples else say("odds-exact")
