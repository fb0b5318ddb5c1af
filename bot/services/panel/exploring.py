"""What the panel offers on a map outside a fight: doors, passages, searching and following."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bot.services.panel.variants import Variant
from rules.core.orders import Order, Verb
from rules.core.system import Scene
from rules.engine.map.actions import SEARCH
from rules.engine.map.destinations import default_move
from rules.engine.map.doors import FORCE, UNLOCK
from rules.engine.map.movement import FOLLOW
from rules.engine.map.openings import openings
from rules.engine.map.positions import position_of
from rules.engine.map.routes import MoverView
from rules.engine.map.sight import party_on, waits_on
from rules.text.phrases import Phrase, Term, say


def exploring_offers(scene: Scene[Any], actor: int) -> Iterator[Variant]:
    """Yield what is worth doing, the nearest door or passage first. In a fight, yield nothing."""
    move = default_move(scene, actor)
    if move is None or scene[actor].fighter or scene[actor].npc:
        return
    ground, act = MoverView.for_character(scene, actor), Order(verb=Verb.ACT, action=SEARCH, actor=actor)
    for opening in openings(ground):
        if opening.stop != ground.start.cell:
            yield Variant(replace(move, to=opening.stop.name), opening.label)
            continue
        for action in (UNLOCK, FORCE):
            label = say("map-at-door", action=Term(Verb.ACT.value, action), cell=opening.cell.name)
            yield Variant(replace(act, action=action, to=opening.cell.name), label)
    yield Variant(act, say("map-search-here", cell=ground.start.cell.name))
    for other in party_on(scene, ground.start.map):
        if other != actor and not scene.system.is_down(scene[other]):
            yield Variant(
                replace(act, action=FOLLOW, target=other), say("map-follow-leader", who=scene[other].who)
            )


def exploring_line(scene: Scene[Any], actor: int) -> Phrase | None:
    """Return the panel's last line for a player's character who is on a map outside a fight."""
    position = position_of(scene, actor)
    if position is None or scene[actor].fighter or scene[actor].npc:
        return None
    return say(
        "map-waiting-for-gm" if any(waits_on(scene.questions.values(), position.map)) else "map-panel-hint"
    )
