"""Run the `examples` of a game file."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.catalogue.starter import starter_of
from rules.core.character import DAY
from rules.core.fight import Fight
from rules.core.orders import Order, Verb
from rules.core.questions import Answer
from rules.core.rolling import DiceState, Slot
from rules.core.scene_state import PARTY
from rules.core.shared_pools import SharedPools
from rules.core.system import Scene
from rules.engine.inventory.actions import USE, bag_order
from rules.engine.perform import perform
from rules.games.own.display import as_wording
from rules.games.own.events import OwnChecked, OwnChose, OwnFailed, OwnRowRead, OwnSaid, OwnStepsSkipped
from rules.games.own.file.formulas import ACTOR, TARGET
from rules.games.own.file.play_parts import Example
from rules.games.own.file.source import to_builtin_types
from rules.games.own.game import OwnGame
from rules.games.own.runtime import flow
from rules.games.own.sheet import OwnScene
from rules.games.own.terms import PURPOSE
from rules.sheets.reading import read_mapping
from rules.text.names import fold
from rules.text.phrases import Phrase, Refusal, Secret, Term, Wording, say

_ACTOR, _TARGET = 1, 2
_VERBS = {"attack": Verb.ATTACK, "heal": Verb.HEAL, "act": Verb.ACT}
_MAX_REPEATS = 100


def run_examples(game: OwnGame) -> list[Phrase]:
    """Return a line for each failed example, and one for a `party` that cannot be loaded."""
    found = [
        say("own-example-failed", name=as_wording(example.name), line=example.line, faults=faults)
        for example in game.rules.examples
        if (faults := tuple(_run_example(game, example)))
    ]
    if game.party_fault:
        found.append(say("own-party-failed", cause=game.party_fault))
    return found


def _run_example(game: OwnGame, example: Example) -> Iterator[Phrase]:
    """Run an example, and yield each way in which it differs from what it expects."""
    try:
        scene = _build_scene(game, example)
        answers = _Answers(example)
        said = _play(game, scene, example, answers)
        differences = list(_differences(game, scene, example))
    except Refusal as refusal:
        yield refusal.phrase
        return
    if example.says and not any(fold(example.says) in fold(text) for line in said for text in _texts(line)):
        yield say("own-example-not-said", text=str(example.says))
    for purpose in scene.dice_state.unused():
        yield say("own-example-spare-faces", purpose=Term(PURPOSE, purpose))
    for name in () if example.refused else answers.unused(scene):
        yield say("own-example-spare-answer", name=name)
    yield from differences


def _differences(game: OwnGame, scene: OwnScene, example: Example) -> Iterator[Phrase]:
    run = flow.begin_alone(game.file, scene, _ACTOR)
    run.frame.target = max(scene.characters)
    for path, formula in example.expect.items():
        if (got := run.evaluate(path).value) != (expected := run.evaluate(formula).value):
            yield say("own-example-differs", place=path.text, expected=expected, got=got)


def _build_scene(game: OwnGame, example: Example) -> OwnScene:
    def draw(slot: Slot, _sides: int) -> int:
        raise Refusal("own-example-no-faces", purpose=Term(PURPOSE, slot.purpose))

    sheets: dict[int, dict[str, Any]] = {_ACTOR: {"name": ACTOR, **to_builtin_types(example.actor)}}
    if example.target is not None or example.attack:
        sheets[_TARGET] = {"name": TARGET, **to_builtin_types(example.target or {})}
    catalogue = starter_of(game)
    characters = {
        hero_id: replace(read_mapping(game, sheet, {}, catalogue), id=hero_id)
        for hero_id, sheet in sheets.items()
    }
    dice = DiceState(origin="example", supplied=dict(example.faces))
    shared = {PARTY: SharedPools(example.shared)}
    return Scene(system=game, draw=draw, dice_state=dice, characters=characters, shared=shared, by_gm=True)


class _Answers:
    """An example's answers. The first of each name goes with the command, so that an NPC gives it too."""

    def __init__(self, example: Example) -> None:
        self._left = {name: deque(map(str, given)) for name, given in example.answers.items() if given}
        self._with_command: set[str] = set()

    def take_first(self) -> dict[str, str]:
        self._with_command = set(self._left)
        return {name: left.popleft() for name, left in self._left.items()}

    def answer_all(self, scene: OwnScene) -> None:
        for _ in range(_MAX_REPEATS):
            if not scene.questions:
                return
            question = scene.questions[min(scene.questions)]
            left = self._left.get(question.data[flow.NAME])
            if not question.accepts(choice := left.popleft() if left else question.default):
                raise Refusal("own-answer-impossible", answer=choice)
            # The engine would go on with a copy of the dice, and which faces were left would be unknown.
            del scene.questions[question.id]
            scene.system.answers[question.kind](scene, question, Answer(choice))

    def unused(self, scene: OwnScene) -> list[str]:
        asked = {event.name for event in scene.events if isinstance(event, OwnChose)}
        return [name for name, left in self._left.items() if left or name in self._with_command - asked]


def _play(game: OwnGame, scene: OwnScene, example: Example, answers: _Answers) -> list[Wording]:
    """Run the example's command, and return the texts of its post or of its expected refusal."""
    try:
        _run_command(game, scene, example, answers)
        answers.answer_all(scene)
        for event in scene.events:
            if isinstance(event, OwnStepsSkipped):
                raise Refusal(event.reason.value.key, **event.reason.value.args)
            if isinstance(event, OwnFailed):
                raise Refusal("own-refused", text=event.text)
    except Refusal as refusal:
        text = refusal.phrase.args.get("text")
        if example.refused and isinstance(text, Wording):
            return [text]
        if example.refused and refusal.phrase.key == "own-answer-impossible":
            return []
        raise
    if example.refused:
        raise Refusal("own-example-not-refused")
    shown = (event.total for event in scene.events if isinstance(event, OwnChecked))
    texts = (event.text for event in scene.events if isinstance(event, OwnSaid | OwnRowRead))
    return [*texts, *(total for total in shown if isinstance(total, Wording))]


def _run_command(game: OwnGame, scene: OwnScene, example: Example, answers: _Answers) -> None:
    [command] = example.commands
    if command == "round":
        for _ in range(min(example.round or 0, _MAX_REPEATS)):
            game.end_round(scene, Fight(id=0, members=tuple(scene.characters)))
            answers.answer_all(scene)
    elif command in ("day", "time", "rest"):
        seconds = example.time or example.rest or min(example.day or 0, _MAX_REPEATS) * DAY
        for hero_id in list(scene.characters):
            game.pass_time(scene, scene[hero_id], seconds, "normal" if example.time else "rest")
    elif command == "use":
        entry = next((entry for entry in starter_of(game).entries if entry.id == example.use), None)
        carried = (
            item.name for item in scene[_ACTOR].items if entry and starter_of(game).find(item.name) is entry
        )
        perform(scene, bag_order(USE, _ACTOR, next(carried, str(example.use))))
    else:
        perform(
            scene,
            replace(_build_order(example, command, max(scene.characters)), options=answers.take_first()),
        )


def _build_order(example: Example, command: str, subject: int) -> Order:
    words: dict[str, Any] = {
        "location": example.aim and str(example.aim),
        "damage_type": example.type and str(example.type),
    }
    if command == "damage":
        return Order(verb=Verb.GM, action="damage", target=subject, amount=example.damage, **words)
    name = str(getattr(example, command))
    return Order(
        verb=_VERBS.get(command, Verb.ROLL),
        action=name if command in _VERBS else "check",
        check=None if command in _VERBS else name,
        actor=_ACTOR,
        target=subject if subject == _TARGET or command == "heal" else 0,
        weapon=example.weapon and str(example.weapon),
        modifier=example.modifier,
        advantage=example.advantage,
        distance=example.distance,
        **words,
    )


def _texts(wording: Wording) -> Iterator[str]:
    for pieces in wording.pieces.values():
        yield "".join(str(piece.value if isinstance(piece, Secret) else piece) for piece in pieces)
