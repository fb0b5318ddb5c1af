"""Keep a selection within its pages' limits, whatever is tapped and however the limits change."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import TypeAlias

from rules.core.creation import BoughtStat, DicePage, Page, PickList, PicksPage, PointsPage, Selection
from rules.core.rolling import Dice
from rules.dice.formula import formula

Pages: TypeAlias = Callable[[Selection], Sequence[Page]]

_PURPOSE = "roll"


def fitted(pages: Pages, chosen: Selection) -> Selection:
    """Drop or lower whatever the pages do not allow, and fill in what they require."""
    return page_by_page(pages, lambda page: fitted_to(page, chosen))


def page_by_page(pages: Pages, choose: Callable[[Page], Selection]) -> Selection:
    """Choose on each page and list in turn, since a choice may change those after it."""
    chosen, index = Selection(), 0
    while index < len(declared := list(_with_one_list_each(pages(chosen)))):
        chosen, index = joined(chosen, choose(declared[index])), index + 1
    return chosen


def joined(old: Selection, new: Selection) -> Selection:
    return Selection({**old.numbers, **new.numbers}, {**old.picks, **new.picks})


def fitted_to(page: Page, chosen: Selection) -> Selection:
    """Return one page's part of a selection, within that page's limits."""
    if isinstance(page, PicksPage):
        return Selection(
            picks={item.id: _allowed(item, chosen.picks.get(item.id, ())) for item in page.lists}
        )
    given = {stat.id: chosen.numbers[stat.id] for stat in page.stats if stat.id in chosen.numbers}
    if isinstance(page, DicePage):
        return Selection(given)
    numbers = {stat.id: _at_most(stat, given.get(stat.id, stat.values[0])) for stat in page.stats}
    return Selection(numbers) if points_left(page, numbers) >= 0 else _scaled_to_budget(page, numbers)


def points_left(page: PointsPage, numbers: Mapping[str, int]) -> int:
    return page.budget - sum(numbers[stat.id] for stat in page.stats)


def affordable(page: PointsPage, stat: BoughtStat, numbers: Mapping[str, int], most: int) -> Sequence[int]:
    """List a stat's values that the budget allows. Of more than `most`, keep those around the present one."""
    present = numbers[stat.id]
    end = bisect_right(stat.values, present + max(0, points_left(page, numbers)))
    start = max(0, min(bisect_left(stat.values, present) - most // 2, end - most))
    return stat.values[start : min(end, start + most)]


def spent_evenly(page: PointsPage, numbers: Mapping[str, int], stats: Sequence[BoughtStat]) -> Selection:
    """Share the points that are left among these stats, as far as they can take them."""
    numbers = dict(numbers)
    for sharers in (range(len(stats), 0, -1), [1] * len(stats)):
        for stat, count in zip(stats, sharers, strict=True):
            numbers[stat.id] = _at_most(stat, numbers[stat.id] + max(0, points_left(page, numbers)) // count)
    return Selection(numbers)


def shuffled(page: Page, usual: Selection, random: Random) -> Selection:
    """Vary a page's usual choices at random. A list's first usual pick stays, since a kit relies on it."""
    if isinstance(page, PicksPage):
        return Selection(picks={item.id: _random_picks(item, usual, random) for item in page.lists})
    numbers = dict(fitted_to(page, usual).numbers)
    if isinstance(page, DicePage):
        return Selection(numbers)
    average_spent = (page.budget - sum(stat.values[0] for stat in page.stats)) // max(1, len(page.stats))
    for _ in page.stats:
        giver, taker = random.choice(page.stats), random.choice(page.stats)
        given = random.randint(1, max(1, average_spent // 2))
        numbers[giver.id] = _at_most(giver, numbers[giver.id] - given)
        numbers = dict(spent_evenly(page, numbers, [taker]).numbers)
    return spent_evenly(page, numbers, random.sample(page.stats, len(page.stats)))


def rolled(pages: Iterable[DicePage], dice: Dice) -> Selection:
    numbers = {}
    for stat in (stat for page in pages for stat in page.stats):
        total = formula(stat.dice).roll(dice, _PURPOSE)
        low, high = stat.limits or (total, total)
        numbers[stat.id] = max(low, min(high, total))
    return Selection(numbers)


def _scaled_to_budget(page: PointsPage, numbers: Mapping[str, int]) -> Selection:
    """Lower every stat by the same share of what it has above its lowest value."""
    above = {stat.id: numbers[stat.id] - stat.values[0] for stat in page.stats}
    spent = max(1, sum(above.values()))
    allowed = max(0, spent + points_left(page, numbers))
    scaled = {
        stat.id: _at_most(stat, stat.values[0] + above[stat.id] * allowed // spent) for stat in page.stats
    }
    return spent_evenly(page, scaled, page.stats)


def _with_one_list_each(pages: Iterable[Page]) -> Iterator[Page]:
    for page in pages:
        if isinstance(page, PicksPage):
            yield from (replace(page, lists=[pick_list]) for pick_list in page.lists)
        else:
            yield page


def _at_most(stat: BoughtStat, limit: int) -> int:
    """Return the stat's highest value that is within the limit, or else its lowest."""
    return stat.values[max(0, bisect_right(stat.values, limit) - 1)]


def _allowed(pick_list: PickList, picks: Iterable[str]) -> tuple[str, ...]:
    known = [pick for pick in dict.fromkeys(picks) if pick in pick_list.options]
    return tuple(known or (pick_list.options if pick_list.required else ()))[: max(0, pick_list.most)]


def _random_picks(pick_list: PickList, usual: Selection, random: Random) -> tuple[str, ...]:
    kept = () if pick_list.required else usual.picks.get(pick_list.id, ())[:1]
    return _allowed(pick_list, (*kept, *random.sample(list(pick_list.options), len(pick_list.options))))
