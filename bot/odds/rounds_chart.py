"""How long the runs of a simulated fight took, with the players' wins marked."""

from math import ceil

from bot.pictures.chart import Column, bar_chart
from rules.odds.simulation import Forecast, Outcome

_MOST_COLUMNS = 30


def rounds_chart(forecast: Forecast) -> bytes:
    lengths = [rounds for _, rounds in forecast.endings]
    width = ceil((max(lengths) - min(lengths) + 1) / _MOST_COLUMNS)

    def share(first: int, *outcomes: Outcome) -> float:
        counts = (forecast.endings[one, rounds] for one in outcomes for rounds in range(first, first + width))
        return sum(counts) / forecast.runs

    firsts = range(max(0, min(lengths) - width), max(lengths) + width + 1, width)
    return bar_chart(
        [Column(str(first), share(first, *Outcome), share(first, Outcome.WON)) for first in firsts]
    )
