"""What skill points buy. Each 30 points of actual gain is a tier, and higher tiers cost more."""

_TIER_SIZE = 30
_COSTS = (1, 1, 2, 3, 4, 5, 10)
TOP_TIER = len(_COSTS) - 1


def gain(points: int, *, tagged: bool) -> int:
    step, gained = 2 if tagged else 1, 0
    for cost in _COSTS[:TOP_TIER]:
        whole_tier = _TIER_SIZE // step * cost
        if points < whole_tier:
            return gained + points // cost * step
        points, gained = points - whole_tier, gained + _TIER_SIZE
    return gained + points // _COSTS[TOP_TIER] * step


def tier_of(gained: int) -> int:
    return min(gained // _TIER_SIZE, TOP_TIER)


def points_to_next_step(points: int, *, tagged: bool) -> int:
    now = gain(points, tagged=tagged)
    return next(more for more in range(1, max(_COSTS) + 1) if gain(points + more, tagged=tagged) > now)
