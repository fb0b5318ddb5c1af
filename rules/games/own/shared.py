"""The pools that a game file gives to the whole group."""

from rules.core.shared_pools import SharedPool, SharedPools
from rules.games.own.file.formulas import Formula, as_number
from rules.games.own.file.model import GameFile
from rules.games.own.terms import SHARED_POOL
from rules.text.phrases import Term


def shared_pool(rules: GameFile, name: str, stored: SharedPools | None) -> SharedPool:
    pool = rules.shared[name]
    low, high = _number(pool.min), _number(pool.max)
    start = _number(pool.start) if pool.start else low if pool.counts_up else high
    current = stored.values.get(name, start) if stored else start
    return SharedPool(Term(SHARED_POOL, name), max(low, min(high, current)), low, max(low, high))


def _number(formula: Formula) -> int:
    return as_number(formula.evaluate(()), formula.line)
