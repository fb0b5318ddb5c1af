"""Times `/fight simulate` and the costliest odds. Run as `python -m benchmarks.simulation`."""

import asyncio
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import Any

from bot.odds.simulations import simulate_fight
from bot.workers.pool import Workers
from rules.core.maps.battle_map import BattleMap, Position
from rules.core.orders import Order, Verb
from rules.core.rolling import DiceState
from rules.core.system import Scene, System
from rules.engine import fights, turns
from rules.odds.orders import Situation, order_odds, success_odds
from rules.odds.simulation import FightSnapshot, simulate
from rules.registry import SYSTEMS
from rules.sheets.reading import read_mapping, read_sheets

RUNS, SIDE, WOUNDS = 500, 4, 100
TARGET_SIMULATION, TARGET_DRESSING = 10, 2
FIGHT = 1


def four_against_four(game: System[Any], *, on_a_map: bool) -> FightSnapshot[Any]:
    """The sample party, repeated. On a map the sides begin five hexes apart."""
    party = [sheet.character for sheet in read_sheets(game, game.sample_party("en"), {})]
    sides = [islice(cycle([member for member in party if member.npc == npc]), SIDE) for npc in (False, True)]
    cast = [replace(one, id=n, name=f"{one.name} {n}") for n, one in enumerate([*sides[0], *sides[1]], 1)]
    rng = Random(0)
    scene = Scene(
        system=game,
        draw=lambda _slot, sides: rng.randrange(sides),
        dice_state=DiceState(origin=""),
        characters={member.id: member for member in cast},
    )
    fights.start(scene, FIGHT)
    fights.join(scene, FIGHT, cast)
    turns.advance_fights(scene)
    battle = FightSnapshot(scene.fights[FIGHT], tuple(scene.characters.values()))
    places = {
        member.id: Position(map=FIGHT, column=3 + 5 * member.npc, row=2 + member.id % SIDE) for member in cast
    }
    return (
        replace(battle, maps={FIGHT: BattleMap(columns=12, rows=8)}, positions=places) if on_a_map else battle
    )


def dressing() -> Situation[Any]:
    sonne, wounds = SYSTEMS["sonne"], [{"location": "body", "open": 1 + n % 9} for n in range(WOUNDS)]
    sheets = (
        {"name": "Healer", "npc": True, "fixed": {"herbalism": 60}},
        {"name": "Patient", "npc": True, "fixed": {"max_hp": 900}, "state": {"wounds": wounds}},
    )
    cast = tuple(replace(read_mapping(sonne, sheet, {}), id=n) for n, sheet in enumerate(sheets, 1))
    return Situation(Order(verb=Verb.HEAL, action="dress", actor=1, target=2), cast)


def timed(work: Callable[[], Any]) -> tuple[Any, float]:
    began = time.process_time()
    return work(), time.process_time() - began


async def main() -> int:
    met, workers = True, Workers()
    await workers.run(abs, 0)  # starts the fork server
    for game in SYSTEMS.values():
        for on_a_map in (False, True):
            battle = four_against_four(game, on_a_map=on_a_map)
            _, cpu = timed(partial(simulate, game, battle, RUNS, lambda: False))
            began = time.perf_counter()
            forecast = await simulate_fight(workers, FIGHT, game, battle, RUNS)
            seconds = time.perf_counter() - began
            rounds = sum(rounds for _, rounds in forecast.endings.elements()) / forecast.runs
            print(
                f"{game.id}{', on a map' * on_a_map}: {forecast.runs} runs of {rounds:.1f} rounds "
                f"in {seconds:.1f} s in workers; {RUNS} take {cpu:.1f} s of CPU"
            )
            met &= forecast.runs == RUNS and seconds < TARGET_SIMULATION
        attack = Order(verb=Verb.ATTACK, action=game.actions_of(Verb.ATTACK)[0].id, actor=SIDE + 1, target=1)
        _, seconds = timed(partial(success_odds, game, Situation(attack, battle.characters), lambda: False))
        print(f"{game.id}: the panel's chance in {1000 * seconds:.0f} ms of CPU")
    _, seconds = timed(partial(order_odds, SYSTEMS["sonne"], dressing()))
    print(f"the odds of dressing {WOUNDS} wounds in {seconds:.1f} s of CPU")
    return 0 if met and seconds < TARGET_DRESSING else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
