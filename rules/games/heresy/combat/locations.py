"""Hit locations."""

from rules.core.orders import Choices
from rules.games.heresy import settings
from rules.games.heresy.combat.moves import COMBAT


def reversed_digits(roll: int) -> str:
    """Reverse the two digits of a d100: 5 gives 50, and 100 gives 00."""
    return f"{roll % 100:02}"[::-1]


def location_of(roll: int) -> str:
    number = int(reversed_digits(roll)) or 100
    return COMBAT.locations[min(top for top in COMBAT.locations if number <= top)]


def hit_locations(first: str, hits: int, house_rules: Choices) -> tuple[str, ...]:
    """List the locations of a burst. Later hits on a limb take the first hit's side, or else the right."""
    if hits == 1 or not settings.BURST_SPREAD.of(house_rules):
        return (first,) * hits
    side, _, part = first.rpartition("_")
    pattern = COMBAT.later_hits[part]
    later = (pattern[min(index, len(pattern) - 1)] for index in range(hits - 1))
    return (first, *(f"{side or 'right'}_{part}" if part in ("arm", "leg") else part for part in later))
