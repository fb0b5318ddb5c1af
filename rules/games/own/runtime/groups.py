"""Find whom `each` goes through."""

from rules.core.orders import Order
from rules.engine.map.positions import cells_between, on_map, position_of
from rules.games.own.file.keys import ALLIES, ENEMIES, EVERYONE, PARTY, TARGETS
from rules.games.own.runtime.run import Run


def named_targets(order: Order) -> tuple[int, ...]:
    """List an order's targets. One that an amendment has put in replaces them all."""
    if order.target in order.targets:
        return order.targets
    return (order.target,) if order.target else ()


def members_of(run: Run, group: str, within: int | None) -> list[int]:
    """List the living members of a group, as the present actor sees it."""
    scene, actor, centre = run.scene, run.cast[run.frame.actor].hero, run.frame.target
    present = None if group == TARGETS else _those_present(run)
    if present is None:
        named = named_targets(run.state.order)
        found = [member for member in named if member in scene.characters]
        if group in (PARTY, EVERYONE) or (group == TARGETS and not named):
            found = list(dict.fromkeys((actor.id, *found)))
    elif group == ALLIES:
        found = [member for member in present if scene[member].npc == actor.npc and member != actor.id]
    elif group in (ENEMIES, PARTY):
        found = [member for member in present if (scene[member].npc == actor.npc) == (group == PARTY)]
    else:
        found = present
    if within is not None and position_of(scene, centre):
        cells = {member: cells_between(scene, centre, member) for member in found}
        found = [member for member, away in cells.items() if away is not None and away <= within]
    return [member for member in found if group == TARGETS or not run.cast[member].hero.dead]


def _those_present(run: Run) -> list[int] | None:
    """List the members of the actor's or the target's fight, or else everyone on their map."""
    scene, people = run.scene, (run.frame.actor, run.frame.target)
    for character in people:
        if fight := scene.fight_of(scene[character]):
            return list(fight.members)
    for character in people:
        if position := position_of(scene, character):
            return [other.id for other, _ in on_map(scene, position.map)]
    return None
