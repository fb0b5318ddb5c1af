"""Suppressive fire, and being pinned by it."""

from collections import defaultdict
from dataclasses import replace

from rules.core.character import Condition
from rules.core.maps.battle_map import Position
from rules.core.questions import Answer, Question
from rules.games.heresy.action_costs import HALF, SHOT_AT
from rules.games.heresy.body.conditions import UNTIL_FIGHT_ENDS
from rules.games.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.games.heresy.checks import stated_modifier, take_test
from rules.games.heresy.combat.damage import has_fury
from rules.games.heresy.combat.firing import AttackFellWide, fire, resolve_malfunction
from rules.games.heresy.combat.locations import hit_locations, location_of
from rules.games.heresy.combat.moves import Strike
from rules.games.heresy.combat.reactions import defend
from rules.games.heresy.combat.targeting import volley_options
from rules.games.heresy.combat.volley import VOLLEY_ADAPTER, Volley, distribute_hits
from rules.games.heresy.zones import Zone, adjacent_enemies, affected_characters
from rules.text.phrases import Event, Mark, Sum, Term, Who, say

ZONE_DEGREES = 45
_PINNING, _NOT_SHOT_AT = -20, 30
_UNKNOWN_RANGE = 100_000


class PinningTested(Event):
    who: Who
    roll: int
    passed: bool
    was_pinned: bool


class PinningEnded(Event):
    who: Who


class ZoneSwept(Event):
    mark = Mark.SUCCESS

    roll: int
    hits: int


def zone_of(weapon: Weapon, origin: Position, aim: Position) -> Zone:
    return Zone(origin, (weapon.range or _UNKNOWN_RANGE) / 2, aim, ZONE_DEGREES)


def suppress(scene: HeresyScene, strike: Strike, zone: Zone | None, modifiers: Sum) -> None:
    """Fire on a zone. The order's target always counts as being in it."""
    order, weapon = strike.order, strike.weapon
    found = list(dict.fromkeys((order.target, *(zone.occupants(scene) if zone else ()))))
    shots = fire(scene, strike)
    for victim in found:
        _pin(scene, scene[victim], order.actor)
    modifiers += stated_modifier(order) + strike.handling
    firer = scene.put(scene[order.actor].without_conditions("aiming"))
    result = take_test(scene, firer, "bs", "hit", modifiers, target=scene[order.target], limbs=strike.arms)
    locations: tuple[str, ...] = ()
    if not resolve_malfunction(scene, strike, result.roll):
        hits = min(shots, 1 + result.degrees // strike.move.degrees_per_hit) if result.passed else 0
        scene.tell(ZoneSwept(result.roll, hits) if hits else AttackFellWide(result.roll, jammed=False))
        locations = hit_locations(location_of(result.roll), hits, scene.settings)[:hits]
    fury = result.chance if has_fury(scene, firer) else None
    prompt = say("heresy-ask-zone", who=scene[order.target].who, metres=weapon.range // 2)
    volley = Volley.from_attack(firer, weapon, locations, fury_chance=fury, **volley_options(order))
    distribute_hits(scene, volley, found, prompt, pins=True)


def answer_spray(scene: HeresyScene, question: Question, answer: Answer) -> None:
    volley = VOLLEY_ADAPTER.validate_python(question.data)
    present = [victim.id for victim in affected_characters(scene, question, answer)]
    if question.data["pins"] and "known" in question.data:
        for victim_id in present:
            if victim_id not in question.data["known"]:
                _pin(scene, scene[victim_id], volley.attacker)
    struck, dice = defaultdict(list), scene.dice(scene.characters.get(volley.attacker))
    for location in volley.locations if present else ():
        struck[present[dice.roll(len(present), "roll") - 1 if len(present) > 1 else 0]].append(location)
    for victim_id, locations in struck.items():
        if not scene[victim_id].slain:
            defend(scene, replace(volley, locations=tuple(locations)), scene[victim_id])


def _pin(scene: HeresyScene, victim: Acolyte, firer: int) -> None:
    victim = scene.put(victim.with_notes(**{SHOT_AT: 1}))
    if victim.has("pinned") or scene.system.is_down(victim) or adjacent_enemies(scene, victim):
        return
    result = take_test(scene, victim, "wp", "willpower", Sum.of(Term("move", "suppress"), _PINNING))
    scene.tell(PinningTested(victim.who, result.roll, result.passed, was_pinned=False))
    if not result.passed:
        condition = Condition(id="pinned", against=firer, until=UNTIL_FIGHT_ENDS)
        pinned = scene[victim.id].with_condition(condition)
        scene.put(pinned.with_fighter(points=min(HALF, pinned.fighter.points if pinned.fighter else 0)))


def roll_to_unpin(scene: HeresyScene, character: Acolyte) -> None:
    """Test Willpower to stop being pinned, at the end of the character's turn."""
    if not character.has("pinned") or scene.system.is_down(character):
        return
    if adjacent_enemies(scene, character):
        unpin(scene, character)
        return
    peace = Sum().plus(say("heresy-not-shot-at"), 0 if character.note(SHOT_AT) else _NOT_SHOT_AT)
    result = take_test(scene, character, "wp", "willpower", peace)
    scene.tell(PinningTested(character.who, result.roll, result.passed, was_pinned=True))
    if result.passed:
        scene.put(scene[character.id].without_conditions("pinned"))


def unpin(scene: HeresyScene, character: Acolyte) -> None:
    """End a character's pinning, as melee does."""
    if character.has("pinned"):
        scene.tell(PinningEnded(scene.put(character.without_conditions("pinned")).who))
