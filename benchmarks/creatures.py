"""Finds each starter creature's `fair_fight`. Run as `python -m benchmarks.creatures [GAME...]`.

A fair fight is the most copies of a creature that one new character beats at least half the time.
The kits take equal shares of the runs. There is no map, and both sides only attack.
"""

import sys
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any

from rules.catalogue.sheets import creature_of, equipped, written_sheet
from rules.catalogue.starter import starter_of
from rules.core.character import Character
from rules.core.rolling import DiceState
from rules.core.system import Scene, System
from rules.core.things.catalogue import CREATURE, KIT
from rules.engine import fights, turns
from rules.odds.simulation import FightSnapshot, Forecast, Outcome, simulate
from rules.registry import SYSTEMS

RUNS_FOR_A_KIT, FAIR_SHARE, FIGHT = 7, 0.5, 1


def play_once(game: System[Any], fighters: list[Character], seed: int) -> Forecast:
    """Play one fight from its start, so that each run rolls its own initiative."""
    cast = [replace(fighter, id=number, name=str(number)) for number, fighter in enumerate(fighters, 1)]
    rng = Random(seed)
    scene = Scene(
        system=game,
        draw=lambda _slot, sides: rng.randrange(sides),
        dice_state=DiceState(origin=""),
        characters={fighter.id: fighter for fighter in cast},
    )
    fights.start(scene, FIGHT)
    fights.join(scene, FIGHT, cast)
    turns.advance_fights(scene)
    battle = FightSnapshot(scene.fights[FIGHT], tuple(scene.characters.values()), questions=scene.questions)
    return simulate(game, battle, 1, lambda: False, seed=rng.getrandbits(32))


def share_won(game: System[Any], heroes: list[Character], enemies: list[Character]) -> float:
    runs = (play_once(game, [hero, *enemies], seed) for seed, hero in enumerate(heroes * RUNS_FOR_A_KIT))
    return float(sum(runs, Forecast()).share(Outcome.WON).value)


def shares_until_unfair(game: System[Any], heroes: list[Character], creature: Character) -> list[float]:
    """List the shares won against one, two and more copies, up to the first that is not a fair fight."""
    shares = []
    for copies in count(1):
        shares.append(share_won(game, heroes, [creature] * copies))
        if shares[-1] < FAIR_SHARE:
            break
    return shares


def main(game_ids: list[str]) -> int:
    agrees = True
    for game in (SYSTEMS[game_id] for game_id in game_ids or SYSTEMS):
        catalogue = starter_of(game)
        heroes = [
            equipped(game, catalogue, written_sheet(game, catalogue, kit, "en") | {"name": "Hero"}, {})
            for kit in catalogue.of_group(KIT)
        ]
        for entry in catalogue.of_group(CREATURE):
            shares = shares_until_unfair(game, heroes, creature_of(game, catalogue, entry, "en", {}))
            fair, won = len(shares) - 1, ", ".join(f"{share:.0%}" for share in shares)
            print(
                f"{game.id}, {entry.name('en')}: {fair} (listed: {entry.fair_fight}); won {won}", flush=True
            )
            agrees &= fair == entry.fair_fight
    return 0 if agrees else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
