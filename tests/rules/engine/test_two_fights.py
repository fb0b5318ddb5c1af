"""One fight never changes another."""

from dataclasses import replace
from random import Random

import pytest

from rules.core.orders import Order, Verb
from rules.core.rolling import DiceState
from rules.core.system import Scene
from rules.engine import answers, fights, turns
from rules.engine.perform import perform
from rules.registry import SYSTEMS
from rules.sheets.reading import read_mapping
from rules.text.phrases import Refusal
from tests.support.cast import ANSELM, HERETIC, NAIL

SHEETS = {"sonne": NAIL, "heresy": HERETIC, "duel": ANSELM}
WATCHED, OTHER = 1, 2
MEMBERS = {WATCHED: (1, 2, 3), OTHER: (4, 5, 6)}


def steps(rng, game, fight, order):
    """A fight's whole life, as commands."""
    yield lambda scene: fights.start(scene, fight, order)
    for one in MEMBERS[fight]:
        yield lambda scene, one=one: fights.join(scene, fight, [scene[one]])
    for _ in range(12):
        actor, target = rng.sample(MEMBERS[fight], 2)
        attack = Order(
            verb=Verb.ATTACK, action=game.actions_of(Verb.ATTACK)[0].id, actor=actor, target=target
        )
        yield lambda scene, attack=attack: perform(scene, attack)
        yield lambda scene: fights.next_turn(scene, fight)
    yield lambda scene: fights.end(scene, fight)


def play(game, commands):
    """What each of the watched fight's commands told, and its fighters after every command."""
    sheet = read_mapping(game, SHEETS[game.id], {})
    cast = {one: replace(sheet, id=one, name=f"Боец-{one}", npc=one % 2 == 0) for one in range(1, 7)}
    # Few faces, so that initiative ties across the two fights.
    scene = Scene(
        system=game,
        draw=lambda slot, sides: Random(repr(slot)).randrange(
            min(sides, 3) if slot.purpose == "initiative" else sides
        ),
        dice_state=DiceState(origin=""),
        characters=cast,
        by_gm=True,
    )
    told = []
    for fight, number, command in commands:
        scene = scene.fork(dice_state=DiceState(origin=f"{fight}/{number}"))
        before = [scene[one] for one in MEMBERS[WATCHED]]
        try:
            with scene.transaction():
                command(scene)
                turns.advance_fights(scene)
                while scene.questions:
                    answers.answer_by_default(scene, scene.questions[min(scene.questions)])
                turns.advance_fights(scene)
        except Refusal:
            pass
        after = [scene[one] for one in MEMBERS[WATCHED]]
        if fight == WATCHED:
            told.append((scene.lines(), after))
        else:
            assert after == before
    return told


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", SYSTEMS.values(), ids=SYSTEMS)
def test_a_fight_plays_the_same_beside_another(game, seed):
    rng = Random(seed)
    queues = {
        fight: [
            (fight, *step) for step in enumerate(steps(rng, game, fight, rng.choice(["sides", "initiative"])))
        ]
        for fight in MEMBERS
    }
    alone = play(game, queues[WATCHED])
    turns_taken = [fight for fight, queue in queues.items() for _ in queue]
    rng.shuffle(turns_taken)
    assert play(game, [queues[fight].pop(0) for fight in turns_taken]) == alone
