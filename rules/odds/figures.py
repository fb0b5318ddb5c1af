"""Format chances and means as phrases."""

from math import ceil

from rules.dice.arithmetic import round_half_away
from rules.odds.estimate import Estimate
from rules.text.decimals import format_decimal
from rules.text.phrases import Phrase, say

PER_MILLE = 1000


def format_percent(chance: Estimate) -> Phrase:
    """Format a chance. An exact one shows as 0% only if impossible, and as 100% only if certain."""
    tenths = round_half_away(chance.value * PER_MILLE)
    if chance.exact and tenths == 0 and chance.value > 0:
        return say("odds-almost-never")
    if chance.exact and tenths == PER_MILLE and chance.value < 1:
        return say("odds-almost-always")
    figure = say("odds-percent", number=format_decimal(tenths, 1))
    return _with_margin(figure, ceil(chance.margin * PER_MILLE), 1)


def format_mean(mean: Estimate, *, places: int = 1, signed: bool = False) -> Phrase:
    figure = format_decimal(round_half_away(mean.value * 10**places), places, signed=signed)
    return _with_margin(figure, ceil(mean.margin * 10**places), places)


def _with_margin(figure: Phrase, margin: int, places: int) -> Phrase:
    return say("odds-margin", figure=figure, margin=format_decimal(margin, places)) if margin else figure
