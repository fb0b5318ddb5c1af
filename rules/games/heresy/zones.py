"""Who is in an area and who is in melee. The map answers where it can, and the GM where it cannot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.core.battle_map import Position
from rules.core.questions import Answer, Question
from rules.engine.map.positions import everyone_placed, in_cells, neighbours, on_map, place_of
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.map.grids import distance
from rules.map.lines import in_arc, in_sight

CIRCLE = 360


@dataclass(frozen=True)
class Zone:
    """A circle on the map, or a cone of it that points at `aim`. Walls shield what is behind them."""

    origin: Position
    metres: float
    aim: Position | None = None
    degrees: int = CIRCLE

    def holds(self, scene: HeresyScene, place: Position) -> bool:
        board, origin = scene.maps.get(self.origin.map), self.origin.cell
        if board is None or place.map != self.origin.map:
            return False
        return (
            distance(board, origin, place.cell) <= in_cells(board, self.metres)
            and (self.aim is None or in_arc(board, origin, self.aim.cell, place.cell, self.degrees))
            and in_sight(board, origin, place.cell)
        )

    def occupants(self, scene: HeresyScene) -> list[int]:
        placed = on_map(scene, self.origin.map)
        return [one.id for one, place in placed if not one.slain and self.holds(scene, place)]


def around(scene: HeresyScene, character: int, metres: float) -> Zone | None:
    return Zone(place, metres) if (place := place_of(scene, character)) else None


def settle_who(
    scene: HeresyScene,
    question: Question,
    witness: int,
    found: Sequence[int] | None,
    *,
    spared: Sequence[int] = (),
    together: bool = False,
) -> None:
    """Answer a question about who was there with those whom the map `found`, and ask the GM for the rest.

    `witness` is anyone at the scene. With `together`, nothing happens until the whole answer is known.
    """
    known = [one for one in found or () if one not in spared]
    in_doubt = _in_doubt(scene, witness, [*spared, *known], mapped=found is not None)
    if known and not (together and in_doubt):
        scene.system.answers[question.kind](scene, question, Answer(picked=tuple(known)))
    if in_doubt:
        listed = {"spared": [*spared, *known], "known": known if together else []}
        scene.ask(replace(question, data={**question.data, **listed}))


def caught(scene: HeresyScene, question: Question, answer: Answer) -> Iterator[Acolyte]:
    """Those of an answer who are still to be dealt with, each as they are when their turn comes."""
    picked = (one for one in answer.picked if one not in question.data.get("spared", ()))
    for one in dict.fromkeys((*question.data.get("known", ()), *picked)):
        if (character := scene.characters.get(one)) and not character.slain:
            yield character


def _in_doubt(scene: HeresyScene, witness: int, settled: Sequence[int], *, mapped: bool) -> bool:
    character = scene.characters.get(witness)
    if character and mapped and place_of(scene, witness):
        return not everyone_placed(scene, character)
    fight = scene.fight_of(character) if character else None
    present = fight.members if fight else scene.characters
    return any(one not in settled and not scene[one].slain for one in present)


def foes_beside(scene: HeresyScene, character: Acolyte) -> list[Acolyte]:
    """Those whom the map shows to be engaged with them."""
    if not scene.positions:
        return []
    beside = neighbours(scene, character.id)
    return [one for one in beside if one.npc != character.npc and not scene.system.is_down(one)]
