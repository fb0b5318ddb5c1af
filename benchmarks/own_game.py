"""The example and the ready game files against Sonne: an attack's cost, and the memory of many games.

Run as `python -m benchmarks.own_game`.
"""

import gc
import json
import sys
import time
import tracemalloc
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from bot.text.renderer import Renderer
from rules import registry
from rules.catalogue.starter import starter_of
from rules.core import keyed_dice
from rules.core.orders import Order, Verb
from rules.core.rolling import DiceState
from rules.core.system import Scene, System
from rules.engine.answers import answer_by_default
from rules.engine.perform import perform
from rules.sheets.reading import read_sheets
from rules.text.phrase_codec import encode

TARGET_RATIO, TARGET_MEGABYTES = 1.5, 20
ATTACKS, ROUNDS, GAMES = 300, 7, 1000
EXAMPLES = Path(__file__).parents[1] / "examples" / "games"


def attack_seconds(game: System[Any]) -> float:
    """All that differs by game: the rule, its journal lines and its post. The sample party fights."""
    party = [sheet.character for sheet in read_sheets(game, game.sample_party("en"), {}, starter_of(game))]
    sides = (next(member for member in party if member.npc is npc) for npc in (False, True))
    cast = {number: replace(member, id=number) for number, member in enumerate(sides, 1)}
    order = Order(verb=Verb.ATTACK, action=game.actions_of(Verb.ATTACK)[0].id, actor=1, target=2)
    draw, renderer = partial(keyed_dice.draw, b"benchmark"), Renderer("en", game)
    start = time.process_time()
    for number in range(ATTACKS):
        scene = Scene(system=game, draw=draw, dice_state=DiceState(origin=str(number)), characters=dict(cast))
        perform(scene, order)
        while scene.questions:
            answer_by_default(scene, scene.questions[min(scene.questions)])
        json.dumps(encode(lines := scene.lines()))
        renderer.post_lines(lines)
    return (time.process_time() - start) / ATTACKS


def megabytes_kept(text: str) -> float:
    """After so many different games have each been read and had their sheets read."""
    tracemalloc.start()
    for number in range(GAMES):
        game = registry.read_game(f"{text}\n# {number}")
        read_sheets(game, game.sample_party("en"), {})
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return kept / 2**20


def main() -> int:
    texts = {path.stem: path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.glob("*.yaml"))}
    games = {name: registry.named_game(name) for name in ("sonne", *registry.READY)}
    games |= {name: registry.read_game(text) for name, text in texts.items()}
    rounds = [{name: attack_seconds(game) for name, game in games.items()} for _ in range(ROUNDS)]
    best = {name: min(timings[name] for timings in rounds) for name in games}
    for name, seconds in best.items():
        print(f"{name:9} {seconds * 1e6:6.0f} µs an attack, {seconds / best['sonne']:.2f} of Sonne's")
    kept = megabytes_kept(max(texts.values(), key=len))
    print(f"{kept:.1f} MB kept after {GAMES} games")
    return int(max(best.values()) > TARGET_RATIO * best["sonne"] or kept > TARGET_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
