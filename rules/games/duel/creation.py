"""The pages that make a duellist. The rulebook has no creation, so the budgets are house rules."""

from rules.core.creation import BoughtStat, Creation, PointsPage, Selection
from rules.core.orders import Choices
from rules.games.duel.character.sheet import ATTRIBUTES, SKILLS
from rules.games.duel.checks import term_of
from rules.text.phrases import Term

_HEALTH = 12
_PAGES = tuple(
    PointsPage(
        field,
        Term("field", field),
        [BoughtStat(name, term_of(name), values, (field, name)) for name in names],
        budget,
    )
    for field, names, values, budget in (
        ("attributes", ATTRIBUTES, range(20, 81, 5), 220),
        ("skills", SKILLS, range(10, 81, 5), 300),
    )
)


def creation(_settings: Choices, _chosen: Selection) -> Creation:
    return Creation(pages=_PAGES, base={"max_hp": _HEALTH})
