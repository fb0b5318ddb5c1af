"""Whatever is played, undoing it entry by entry passes back through every earlier state."""

from random import Random

import pytest

from tests.support.cast import NAIL, RAIDER

NAMES = ("Гвоздь", "Лиса", "Рейдер")


def any_command(random):
    actor, target = random.sample(NAMES, 2)
    treatment = random.choice(["dress", "surgery", "limb", "purge", "stop_bleeding", "food"])
    return random.choice(
        [
            ("attack", {"as_": actor, "target": target}),
            ("attack", {"as_": actor, "target": target, "aim": "head", "faces": "hit=1"}),
            ("heal", {"as_": actor, "target": target, "treatment": treatment}),
            ("gm damage", {"target": target, "amount": random.randint(1, 25)}),
            ("gm radiation", {"target": target, "amount": 150}),
            ("gm poison", {"target": target}),
            ("time advance", {"span": "30h", "mode": "rest"}),
        ]
    )


@pytest.mark.parametrize("seed", range(3))
async def test_undo_restores_each_earlier_state(table, seed):
    await table.add(NAIL | {"level": 30}, RAIDER | {"fixed": {"max_hp": 300}}, replace=True)
    random, states = Random(seed), []
    for _ in range(12):
        path, options = any_command(random)
        before = await table.sheet("*")
        reply = await table.do(path, **options)
        if not reply.private:
            states.append((reply.entry, before))
    assert states
    for entry, state in reversed(states):
        await table.do("gm undo", entry=entry)
        assert await table.sheet("*") == state
