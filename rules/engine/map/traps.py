"""Traps on the map."""

from dataclasses import replace
from typing import Any

from rules.core.maps.battle_map import Position, TrapState
from rules.core.orders import Order, Verb
from rules.core.system import Scene
from rules.engine.map.boards import board_at, put_fixture
from rules.engine.map.sight import is_out_of_sight, keep_secret
from rules.engine.rolled_amounts import with_amount_rolled
from rules.text.phrases import Event, Who


class TrapSprung(Event):
    who: Who
    cell: str
    text: str | None


def spring_trap(scene: Scene[Any], victim: int, position: Position) -> bool:
    """Spring the trap in the cell that the victim has entered, and return whether there was one."""
    fixture = board_at(scene, position.map).fixture_at(position.cell)
    if (trap := fixture.trap) is None or trap.state is TrapState.SPRUNG:
        return False
    first, unseen = len(scene.events), is_out_of_sight(scene, victim)
    # One that nobody saw or knew of is simply gone, so that it does not turn up on the party's map.
    spent = None if unseen and trap.state is TrapState.UNSEEN else replace(trap, state=TrapState.SPRUNG)
    put_fixture(scene, position.map, position.cell, replace(fixture, trap=spent))
    scene.tell(TrapSprung(scene[victim].who, position.cell.name, trap.text))
    if trap.dice and not scene[victim].dead:
        damage = scene.system.action(Verb.GM, "damage")
        order = with_amount_rolled(
            scene, Order(verb=Verb.GM, action=damage.id, target=victim, dice=trap.dice)
        )
        damage.carry_out(scene, damage.check(scene, order) or order)
    if unseen:
        keep_secret(scene, first)
    return True
