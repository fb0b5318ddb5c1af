"""A fight played out in workers, and what came of it in lines and a chart."""

import asyncio
import time
from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import Any

from bot.pictures.chart import Column, bar_chart
from bot.text.cards import natural
from bot.workers.pool import Workers
from rules.core.system import System
from rules.odds.estimate import Estimate
from rules.odds.figures import amount
from rules.odds.simulation import Battle, Forecast, Outcome, simulate
from rules.registry import game_of
from rules.text.phrases import Phrase, Refusal, say

SECONDS = 10

# As many as one table may run at once. Where there are cores to spare, this halves the wait.
_WORKERS = 2
_MOST_COLUMNS = 30


async def foresee(
    workers: Workers, table: int, game: System[Any], battle: Battle[Any], runs: int
) -> Forecast:
    shares = [len(range(seed, runs, _WORKERS)) for seed in range(min(runs, _WORKERS))]
    jobs = (
        workers.run(_play_out, game.id, game.source, battle, share, seed, table=table)
        for seed, share in enumerate(shares)
    )
    if not (forecast := sum(await asyncio.gather(*jobs), Forecast())).runs:
        raise Refusal("simulation-too-large", seconds=SECONDS)
    return forecast


def forecast_lines(forecast: Forecast, battle: Battle[Any], asked: int) -> list[Phrase]:
    return [*_outcomes(forecast, asked), *_fates(forecast, battle), say("simulation-method")]


def forecast_chart(forecast: Forecast) -> bytes:
    """Draw how many rounds the runs took, with the players' wins marked."""
    lengths = [rounds for _, rounds in forecast.endings]
    width = ceil((max(lengths) - min(lengths) + 1) / _MOST_COLUMNS)

    def share(first: int, *outcomes: Outcome) -> float:
        span = range(first, first + width)
        return (
            sum(forecast.endings[outcome, rounds] for outcome in outcomes for rounds in span) / forecast.runs
        )

    firsts = range(max(0, min(lengths) - width), max(lengths) + width + 1, width)
    return bar_chart(
        [Column(str(first), share(first, *Outcome), share(first, Outcome.WON)) for first in firsts]
    )


def _play_out(system: str, source: str, battle: Battle[Any], runs: int, seed: int) -> Forecast:
    deadline = time.monotonic() + SECONDS
    return simulate(game_of(system, source), battle, runs, lambda: time.monotonic() > deadline, seed)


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
