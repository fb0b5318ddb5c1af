"""Attacks on an area: blasts, flame, and grenades that scatter or misfire."""

from dataclasses import replace

from rules.core.fight import Fight
from rules.core.maps.battle_map import Position, Tiling
from rules.core.orders import Order
from rules.core.questions import Answer, Question
from rules.engine.answers import answer_by_default
from rules.engine.map.positions import map_of, positions_of, scatter_position
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.games.heresy.character.weapons import blast_of, is_flamer, is_harmful
from rules.games.heresy.checks import take_test
from rules.games.heresy.combat.reactions import defend
from rules.games.heresy.combat.volley import FUSE, VOLLEY_ADAPTER, Volley, delay_grenade, strike_area
from rules.games.heresy.criticals.bystanders import explode
from rules.games.heresy.zones import CIRCLE, Zone, affected_characters
from rules.text.phrases import Event, Mark, Who, say

FLAME_DEGREES = 30
_SCATTER_METRES = 5
# The eighth of a turn that each face of a d10 gives, clockwise from straight on.
_BEARINGS = (0, 1, 2, 3, 4, 5, 5, 6, 7, 7)
_DUD, _DELAY = 5, 8


class ThrowScattered(Event):
    metres: int
    degrees: int  # clockwise from straight on
    cell: str | None


class GrenadeMisfired(Event):
    who: Who
    weapon: str
    roll: int
    outcome: str


class FlameEvaded(Event):
    who: Who
    roll: int
    passed: bool

    def marks(self) -> Mark:
        return Mark.NONE if self.passed else Mark.SUCCESS


def answer_area(scene: HeresyScene, question: Question, answer: Answer) -> None:
    volley = VOLLEY_ADAPTER.validate_python(question.data)
    for victim in affected_characters(scene, question, answer):
        _catch_in_area(scene, volley, victim)


def _catch_in_area(scene: HeresyScene, volley: Volley, victim: Acolyte) -> None:
    if is_flamer(volley.weapon) and not scene.system.is_down(victim):
        result = take_test(scene, victim, "ag", "agility")
        scene.tell(FlameEvaded(victim.who, result.roll, result.passed))
        if result.passed:
            return
    defend(scene, volley, scene[victim.id])


def burn_cone(scene: HeresyScene, order: Order, volley: Volley) -> None:
    positions, metres = positions_of(scene, order.actor, order.target), volley.weapon.range
    zone = Zone(positions[0], metres, positions[1], FLAME_DEGREES) if positions and metres else None
    volley = replace(volley, zone=zone, depth=0)
    _catch_in_area(scene, volley, scene[order.target])
    prompt = say("heresy-ask-flame", who=scene[order.target].who, metres=metres, degrees=FLAME_DEGREES)
    strike_area(scene, volley, order.actor, prompt, spared=(order.actor, order.target))


def explode_on_target(scene: HeresyScene, order: Order, volley: Volley) -> None:
    """Explode a blast that has hit its target."""
    positions = positions_of(scene, order.actor, order.target)
    _blast(scene, order, volley, positions[1] if positions else None, off_by=0)


def scatter(scene: HeresyScene, order: Order, volley: Volley) -> None:
    """Roll where a missed grenade or blast lands, and explode it there."""
    dice, board = scene.dice(scene[order.actor], scene[order.target]), map_of(scene, order.target)
    metres = dice.roll(_SCATTER_METRES, "scatter")
    if board and board.grid is Tiling.HEX:
        degrees = (dice.roll(6, "scatter") - 1) * CIRCLE // 6
    else:
        degrees = _BEARINGS[dice.roll(10, "scatter") - 1] * CIRCLE // 8
    positions = positions_of(scene, order.actor, order.target)
    centre = scatter_position(scene, *positions, degrees, metres) if positions else None
    scene.tell(ThrowScattered(metres, degrees, centre.cell.name if centre else None))
    if blast_of(volley.weapon) is not None:
        _blast(scene, order, volley, centre, off_by=metres)


def _blast(scene: HeresyScene, order: Order, volley: Volley, centre: Position | None, *, off_by: int) -> None:
    """Explode a blast. Its distance from the target is known, so the GM is asked only about others."""
    weapon, target = volley.weapon, scene[order.target]
    if not is_harmful(weapon):
        return
    radius = blast_of(weapon) or 0
    volley = replace(volley, zone=Zone(centre, radius) if centre else None, depth=radius - off_by)
    if volley.zone.contains(scene, scene.positions[target.id]) if volley.zone else off_by <= radius:
        _catch_in_area(scene, volley, target)
    prompt = say("heresy-ask-blast", who=target.who, weapon=weapon.name, metres=radius, off_by=off_by)
    others = replace(volley, locations=("",) * len(volley.locations), fury_chance=None)
    strike_area(scene, others, order.actor, prompt, spared=(target.id,))


def misfire(scene: HeresyScene, volley: Volley) -> None:
    """Roll for a grenade that would have jammed: a dud, a delay or an explosion."""
    user = scene[volley.attacker]
    roll = scene.dice(user).roll(10, "mishap")
    outcome = "dud" if roll <= _DUD else "delay" if roll <= _DELAY else "explodes"
    scene.tell(GrenadeMisfired(user.who, volley.weapon.name, roll, outcome))
    if outcome == "delay":
        delay_grenade(scene, volley, certain=False)
    elif outcome == "explodes":
        explode(scene, volley)


def answer_fuse(scene: HeresyScene, question: Question, _answer: Answer) -> None:
    volley = VOLLEY_ADAPTER.validate_python(question.data)
    (explode if question.data["certain"] else misfire)(scene, volley)


def resolve_due_fuses(scene: HeresyScene, fight: Fight) -> None:
    for question in list(scene.questions.values()):
        here = question.kind == FUSE and question.data["attacker"] in fight.members
        if here and question.data.get("round", 0) < fight.round:
            answer_by_default(scene, question)
