import pytest
import yaml

from tests.support.cast import ANSELM

ENTRIES = {
    "things": [
        {
            "name": "Estoc",
            "kind": "weapon",
            "skill": "fencing",
            "damage": "1d1+4",
            "price": 40,
            "also": ["tuck"],
        },
        {"name": "Brigandine", "kind": "armour", "armour": 4, "price": 90},
        {"name": "Tallow dip", "price": 5},
        {"name": "Black key", "secret": True, "effect": "speed +5", "price": 50},
    ],
    "creatures": [{"name": "Warg", "max_hp": 9, "items": ["Brigandine"]}],
}


@pytest.fixture
async def duel(world):
    """An English duel campaign with `ENTRIES`, where the player's Ансельм has 100 coins."""
    table = await world.table("duel", "en")
    await table.do("catalogue add", file=("catalogue.yaml", yaml.safe_dump(ENTRIES).encode()))
    await table.add(ANSELM | {"money": 100}, owner=table.player)
    return table
