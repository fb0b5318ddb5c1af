"""Find who is in an area or in melee: from the map where possible, otherwise by asking the GM."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.core.maps.battle_map import Position
from rules.core.questions import Answer, Question
from rules.engine.map.boards import board_at
from rules.engine.map.positions import everyone_on_map, in_cells, neighbours, on_map, position_of
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.map.grids import distance
from rules.map.lines import in_arc, in_sight

CIRCLE = 360


@dataclass(frozen=True)
class Zone:
    """A circle on the map, or a cone that points at `aim`. Walls shield the cells behind them."""

    origin: Position
    metres: float
    aim: Position | None = None
    degrees: int = CIRCLE

    def contains(self, scene: HeresyScene, position: Position) -> bool:
        if position.map != self.origin.map or position.map not in scene.maps:
            return False
        board, origin = board_at(scene, position.map), self.origin.cell
        return (
            distance(board, origin, position.cell) <= in_cells(board, self.metres)
            and (self.aim is None or in_arc(board, origin, self.aim.cell, position.cell, self.degrees))
            and in_sight(board, origin, position.cell)
        )

    def occupants(self, scene: HeresyScene) -> list[int]:
        placed = on_map(scene, self.origin.map)
        return [other.id for other, position in placed if not other.slain and self.contains(scene, position)]


def circle_around(scene: HeresyScene, character: int, metres: float) -> Zone | None:
    return Zone(position, metres) if (position := position_of(scene, character)) else None


def resolve_affected(
    scene: HeresyScene,
    question: Question,
    witness: int,
    found: Sequence[int] | None,
    *,
    spared: Sequence[int] = (),
    together: bool = False,
) -> None:
    """Answer a question about who is affected with those `found` on the map, and ask the GM for the rest.

    `witness` is any character at the scene. With `together`, wait until the whole answer is known.
    """
    known = [character_id for character_id in found or () if character_id not in spared]
    needs_gm = _has_unknown_positions(scene, witness, [*spared, *known], mapped=found is not None)
    if known and not (together and needs_gm):
        scene.system.answers[question.kind](scene, question, Answer(picked=tuple(known)))
    if needs_gm:
        listed = {"spared": [*spared, *known], "known": known if together else []}
        scene.ask(replace(question, data={**question.data, **listed}))


def affected_characters(scene: HeresyScene, question: Question, answer: Answer) -> Iterator[Acolyte]:
    """Yield the living characters of an answer who are not yet handled, each in their current state."""
    spared = question.data.get("spared", ())
    picked = (character_id for character_id in answer.picked if character_id not in spared)
    for character_id in dict.fromkeys((*question.data.get("known", ()), *picked)):
        if (character := scene.characters.get(character_id)) and not character.slain:
            yield character


def _has_unknown_positions(scene: HeresyScene, witness: int, handled: Sequence[int], *, mapped: bool) -> bool:
    character = scene.characters.get(witness)
    if character and mapped and position_of(scene, witness):
        return not everyone_on_map(scene, character)
    fight = scene.fight_of(character) if character else None
    present = fight.members if fight else scene.characters
    return any(character_id not in handled and not scene[character_id].slain for character_id in present)


def adjacent_enemies(scene: HeresyScene, character: Acolyte) -> list[Acolyte]:
    """Return the enemies in adjacent cells who can still fight."""
    beside = neighbours(scene, character.id)
    return [other for other in beside if other.npc != character.npc and not scene.system.is_down(other)]
