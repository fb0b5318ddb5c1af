"""A row's effects on other characters: explosions, stray shots and thrown bodies."""

from collections.abc import Sequence
from dataclasses import replace
from math import radians
from typing import NamedTuple

from rules.core.maps.battle_map import Cell, Position
from rules.core.questions import Answer, Question
from rules.engine.map.movement import knock_back
from rules.engine.map.positions import in_cells, map_of, on_map, position_of
from rules.games.heresy.character.profile import pace
from rules.games.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.games.heresy.character.weapons import NEARBY_METRES, blast_of, is_harmful
from rules.games.heresy.combat.volley import AREA, Volley, delay_grenade, distribute_hits, strike_area
from rules.games.heresy.zones import CIRCLE, circle_around
from rules.map.grids import GRIDS
from rules.map.lines import ray
from rules.text.phrases import say

_MAX_GRENADES = 20  # of one kind; nobody survives more


class ForcedMove(NamedTuple):
    """The result of moving a body on the map: whom it met, and whether an obstacle stopped it."""

    met: list[int]
    stopped: bool


def characters_within(scene: HeresyScene, victim: int, metres: int | None) -> list[int] | None:
    """List who is in the radius, or None with no map. The default radius always covers the next cell."""
    if (board := map_of(scene, victim)) is None:
        return None
    zone = circle_around(scene, victim, max(NEARBY_METRES, board.scale) if metres is None else metres)
    return zone.occupants(scene) if zone else None


def explode(scene: HeresyScene, volley: Volley, metres: int | None = None) -> None:
    """Detonate a weapon on its owner, who cannot react, and on everyone around them."""
    owner, weapon = scene[volley.attacker], volley.weapon
    metres = metres or blast_of(weapon) or NEARBY_METRES
    zone = circle_around(scene, owner.id, metres)
    prompt = say("heresy-ask-blast", who=owner.who, weapon=weapon.name, metres=metres, off_by=0)
    own = Question(kind=AREA, prompt=prompt, data=replace(volley, unaware=True, cover=0).question_data())
    if is_harmful(weapon):
        scene.system.answers[AREA](scene, own, Answer(picked=(owner.id,)))
        strike_area(scene, replace(volley, zone=zone), owner.id, prompt, spared=(owner.id,))


def detonate_grenades(
    scene: HeresyScene, owner: Acolyte, grenades: Sequence[Weapon], *, delayed: bool
) -> None:
    for grenade in grenades:
        volley = Volley.accidental(owner, grenade, min(grenade.count, _MAX_GRENADES))
        if delayed:
            delay_grenade(scene, volley, certain=True)
        else:
            explode(scene, volley)


def fire_stray_shot(scene: HeresyScene, owner: Acolyte, weapon: Weapon, metres: int) -> None:
    prompt = say("heresy-ask-bystanders", who=owner.who, reach=metres)
    distribute_hits(
        scene, Volley.accidental(owner, weapon), characters_within(scene, owner.id, metres), prompt
    )


def throw_back(scene: HeresyScene, victim: int, source: int | Position, metres: int) -> ForcedMove | None:
    """Knock the victim away from the source. Return None if either is not on the map."""
    board, start = map_of(scene, victim), position_of(scene, victim)
    if board is None or start is None or source in (victim, start):
        return None
    cells = in_cells(board, metres + board.scale / 2)
    if (flown := knock_back(scene, victim, source, cells)) is None:
        return None
    origin = source if isinstance(source, Position) else scene.positions[source]
    beyond = ray(board, start.cell, GRIDS[board.grid].bearing(origin.cell, start.cell), flown + 1)
    return ForcedMove(_standing_on(scene, start, beyond) if flown < cells else [], stopped=flown < cells)


def move_corpse(scene: HeresyScene, victim: Acolyte) -> ForcedMove | None:
    """Move a corpse a full move in a random direction."""
    board, start = map_of(scene, victim.id), position_of(scene, victim.id)
    if board is None or start is None:
        return None
    bearing = radians(scene.dice(victim).roll(8, "scatter") * CIRCLE / 8)
    path = ray(board, start.cell, bearing, in_cells(board, 2 * pace(victim)))
    met = _standing_on(scene, start, path)
    if path:
        scene.positions[victim.id] = start.at(path[-1])
    return ForcedMove(met, stopped=False)


def _standing_on(scene: HeresyScene, start: Position, cells: Sequence[Cell]) -> list[int]:
    return [character.id for character, position in on_map(scene, start.map) if position.cell in cells]
