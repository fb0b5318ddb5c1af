"""The worker's side of /fight simulate: from a fight to its lines and its chart."""

import time
from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import Any

from bot.odds.jobs import Report
from bot.pictures.chart import Column, bar_chart
from bot.text.cards import natural
from rules.core.phrases import Phrase, Refusal, say
from rules.odds.estimate import Estimate
from rules.odds.figures import amount
from rules.odds.simulation import Battle, Forecast, Outcome, simulate
from rules.registry import game_of

SECONDS = 10

_MOST_COLUMNS = 30


def foresee(system: str, source: str, battle: Battle[Any], runs: int) -> Report:
    deadline = time.monotonic() + SECONDS
    forecast = simulate(game_of(system, source), battle, runs, lambda: time.monotonic() > deadline)
    if not forecast.runs:
        raise Refusal("simulation-too-large", seconds=SECONDS)
    lines = (*_outcomes(forecast, runs), *_fates(forecast, battle), say("simulation-method"))
    return Report(lines, bar_chart(_columns(forecast)))


def _outcomes(forecast: Forecast, asked: int) -> Iterator[Phrase]:
    yield say(
        "simulation-runs", runs=forecast.runs, asked=asked if forecast.runs < asked else None, seconds=SECONDS
    )
    won, lost, drawn = map(forecast.share, Outcome)
    yield say("simulation-won", chance=_percent(won.value), margin=min(100, ceil(100 * won.margin)))
    yield say("simulation-lost", chance=_percent(lost.value))
    if drawn.value:
        yield say("simulation-drawn", chance=_percent(drawn.value))
    ended = [rounds for outcome, rounds in forecast.endings.elements() if outcome is not Outcome.DRAWN]
    if ended:
        mean = amount(Estimate(Fraction(sum(ended), len(ended))))
        yield say("simulation-rounds", mean=mean, fewest=min(ended), most=max(ended))


def _fates(forecast: Forecast, battle: Battle[Any]) -> Iterator[Phrase]:
    fighters = (one for one in battle.characters if one.id in battle.fight.members)
    for one in sorted(fighters, key=lambda one: (one.npc, natural(one.name))):
        falls, dies = (
            Fraction(counts[one.id], forecast.runs) for counts in (forecast.falls, forecast.deaths)
        )
        yield say("simulation-fate", who=one.who, falls=_percent(falls), dies=_percent(dies))


def _percent(share: Fraction) -> int:
    """What happened once never reads as 0%, nor what once failed as 100%."""
    return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))


def _columns(forecast: Forecast) -> list[Column]:
    """How long the runs took, with the players' wins marked."""
    lengths = [rounds for _, rounds in forecast.endings]
    width = ceil((max(lengths) - min(lengths) + 1) / _MOST_COLUMNS)

    def share(first: int, *outcomes: Outcome) -> float:
        counts = (forecast.endings[one, rounds] for one in outcomes for rounds in range(first, first + width))
        return sum(counts) / forecast.runs

    firsts = range(max(0, min(lengths) - width), max(lengths) + width + 1, width)
    return [Column(str(first), share(first, *Outcome), share(first, Outcome.WON)) for first in firsts]
