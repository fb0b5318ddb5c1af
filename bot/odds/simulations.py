"""Simulates a fight in workers, and reports the results as lines and a chart."""

import asyncio
import time
from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import Any

from bot.pictures.chart import Column, bar_chart
from bot.text.cards import natural_sort_key
from bot.workers.lanes import Lane
from bot.workers.pool import Workers
from rules.core.system import System
from rules.odds.estimate import Estimate
from rules.odds.figures import format_mean
from rules.odds.simulation import FightSnapshot, Forecast, Outcome, simulate
from rules.registry import get_game
from rules.text.phrases import Phrase, Refusal, say

SECONDS = 10

_WORKERS = Lane.LONG.per_queue
_MOST_COLUMNS = 30


async def simulate_fight(
    workers: Workers, queue: int, game: System[Any], battle: FightSnapshot[Any], runs: int
) -> Forecast:
    batches = [len(range(seed, runs, _WORKERS)) for seed in range(min(runs, _WORKERS))]
    jobs = (
        workers.run(_simulate_batch, game.id, game.source, battle, batch, seed, queue=queue, lane=Lane.LONG)
        for seed, batch in enumerate(batches)
    )
    if not (forecast := sum(await asyncio.gather(*jobs), Forecast())).runs:
        raise Refusal("simulation-too-large", seconds=SECONDS)
    return forecast


def forecast_lines(forecast: Forecast, battle: FightSnapshot[Any], asked: int) -> list[Phrase]:
    return [*_outcome_lines(forecast, asked), *_fighter_lines(forecast, battle), say("simulation-method")]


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


def _simulate_batch(system: str, source: str, battle: FightSnapshot[Any], runs: int, seed: int) -> Forecast:
    deadline = time.monotonic() + SECONDS
    return simulate(get_game(system, source), battle, runs, lambda: time.monotonic() > deadline, seed)


def _outcome_lines(forecast: Forecast, asked: int) -> Iterator[Phrase]:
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
        mean = format_mean(Estimate(Fraction(sum(ended), len(ended))))
        yield say("simulation-rounds", mean=mean, fewest=min(ended), most=max(ended))


def _fighter_lines(forecast: Forecast, battle: FightSnapshot[Any]) -> Iterator[Phrase]:
    fighters = (fighter for fighter in battle.characters if fighter.id in battle.fight.members)
    for fighter in sorted(fighters, key=lambda fighter: (fighter.npc, natural_sort_key(fighter.name))):
        falls, dies = (
            Fraction(counts[fighter.id], forecast.runs) for counts in (forecast.falls, forecast.deaths)
        )
        yield say("simulation-fate", who=fighter.who, falls=_percent(falls), dies=_percent(dies))


def _percent(share: Fraction) -> int:
    """Round to a percentage, giving 0 only for "never" and 100 only for "always"."""
    return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))
