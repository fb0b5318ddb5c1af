"""Run the `examples` of a game file."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.core.character import DAY
from rules.core.fight import Fight
from rules.core.orders import Order, Verb
from rules.core.rolling import DiceState, Slot
from rules.core.system import Scene
from rules.engine.perform import perform
from rules.games.own.display import as_wording
from rules.games.own.events import OwnRowRead, OwnSaid
from rules.games.own.file.model import Example
from rules.games.own.file.source import to_builtin_types
from rules.games.own.formulas import ACTOR, OWNERS, TARGET
from rules.games.own.game import OwnGame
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
        said = _play(scene, example)
    except Refusal as refusal:
        yield refusal.phrase
        return
    if example.says and not any(fold(example.says) in fold(text) for line in said for text in _texts(line)):
        yield say("own-example-not-said", text=str(example.says))
    for purpose in scene.dice_state.unused():
        yield say("own-example-spare-faces", purpose=Term(PURPOSE, purpose))
    for path, expected in example.expect.items():
        owner, _, name = path.partition(".")
        hero_id = _TARGET if OWNERS[owner] == TARGET and _TARGET in scene.characters else _ACTOR
        if (got := game.numbers(scene[hero_id]).shown(name)) != expected:
            yield say("own-example-differs", place=str(path), expected=expected, got=got)


def _build_scene(game: OwnGame, example: Example) -> OwnScene:
    def draw(slot: Slot, _sides: int) -> int:
        raise Refusal("own-example-no-faces", purpose=Term(PURPOSE, slot.purpose))

    sheets: dict[int, dict[str, Any]] = {_ACTOR: {"name": ACTOR, **to_builtin_types(example.actor)}}
    if example.target is not None or example.attack:
        sheets[_TARGET] = {"name": TARGET, **to_builtin_types(example.target or {})}
    characters = {
        hero_id: replace(read_mapping(game, sheet, {}), id=hero_id) for hero_id, sheet in sheets.items()
    }
    dice = DiceState(origin="example", supplied=dict(example.faces))
    return Scene(system=game, draw=draw, dice_state=dice, characters=characters)


def _play(scene: OwnScene, example: Example) -> list[Wording]:
    """Run the example's command, and return the texts of its post or of its expected refusal."""
    try:
        _run_command(scene, example)
    except Refusal as refusal:
        text = refusal.phrase.args.get("text")
        if example.refused and isinstance(text, Wording):
            return [text]
        raise
    if example.refused:
        raise Refusal("own-example-not-refused")
    return [event.text for event in scene.events if isinstance(event, OwnSaid | OwnRowRead)]


def _run_command(scene: OwnScene, example: Example) -> None:
    [command], game, subject = example.commands, scene.system, max(scene.characters)
    if command == "round":
        for _ in range(min(example.round or 0, _MAX_REPEATS)):
            game.end_round(scene, Fight(id=0, members=tuple(scene.characters)))
    elif command == "day":
        for hero_id in list(scene.characters):
            game.pass_time(scene, scene[hero_id], min(example.day or 0, _MAX_REPEATS) * DAY, "rest")
    elif command == "damage":
        perform(scene, Order(verb=Verb.GM, action="damage", target=subject, amount=example.damage))
    else:
        perform(scene, _build_order(example, command, subject))


def _build_order(example: Example, command: str, subject: int) -> Order:
    name = str(getattr(example, command))
    return Order(
        verb=_VERBS.get(command, Verb.ROLL),
        action=name if command in _VERBS else "check",
        check=None if command in _VERBS else name,
        actor=_ACTOR,
        target=subject if subject == _TARGET or command == "heal" else 0,
        modifier=example.modifier,
        advantage=example.advantage,
        distance=example.distance,
    )


def _texts(wording: Wording) -> Iterator[str]:
    for pieces in wording.pieces.values():
        yield "".join(str(piece.value if isinstance(piece, Secret) else piece) for piece in pieces)
