"""/gm set for a pool of the whole group."""

from bot.services.core import CampaignDraft, Reply, record
from bot.storage.model.records import Kind
from rules.core.options import Number
from rules.core.scene_state import PARTY
from rules.core.shared_pools import SharedPool, SharedPools
from rules.text.names import fold

_GROUP_WORDS = frozenset({"shared", "party", "group", "общее", "общие", "отряд", "группа"})


def find_shared_pool(draft: CampaignDraft, target: str, field: str) -> SharedPool | None:
    """Find the pool meant by `target:shared field:heat`, or by `field:shared.heat` with any target."""
    pools = {pool.name: pool for pool in draft.game.shared_pools(draft.scene.shared.get(PARTY))}
    prefix, dot, rest = field.partition(".")
    if pools and dot and fold(prefix) in _GROUP_WORDS:
        field = rest
    elif not pools or fold(target) not in _GROUP_WORDS or draft.roster().named(target):
        return None
    chosen = draft.game.glossary.choose("field", field, pools)
    return next(pool for name, pool in pools.items() if name == chosen)


def set_shared_pool(draft: CampaignDraft, pool: SharedPool, text: str) -> Reply:
    value = Number(pool.name.id, low=pool.low, high=pool.high).parse(text, draft.game.glossary)
    if value != pool.current:
        stored = draft.scene.shared.get(PARTY, SharedPools())
        draft.scene.shared[PARTY] = SharedPools({**stored.values, pool.name.id: value})
        draft.announce("shared-pool-set", name=pool.name, old=pool.current, new=value)
    return record(draft, Kind.GM)
