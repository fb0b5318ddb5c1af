"""Dodging and parrying: once a round, after the hit and before its damage."""

from functools import partial

from rules.core.questions import Answer, Question
from rules.engine.defences import ASK, AUTO, NONE, choose_defence
from rules.engine.map.movement import walk
from rules.engine.map.positions import in_cells, position_of
from rules.engine.map.routes import MoverView, Route
from rules.games.heresy.action_costs import DODGED_IN, EXPOSED, PARRIED_IN, REACTED_IN
from rules.games.heresy.body.conditions import start_grapple
from rules.games.heresy.character.abilities import AbilityApplied, abilities, qualities
from rules.games.heresy.character.profile import bonus
from rules.games.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.games.heresy.character.weapons import ARMOURY, UNARMED, hands_for
from rules.games.heresy.checks import chance_of, take_test
from rules.games.heresy.combat.damage import apply_hits
from rules.games.heresy.combat.qualities import roll_power_field
from rules.games.heresy.combat.volley import VOLLEY_ADAPTER, Volley
from rules.text.phrases import Event, Sum, Term, Who, say

DODGE, PARRY = "dodge", "parry"
DEFENCES = (AUTO, ASK, DODGE, PARRY, NONE)

_CHECKS = {DODGE: "dodge", PARRY: "ws"}
# A talent's own reaction: the point that grants it, and the note that records its use.
_EXTRA = {DODGE: ("dodges", DODGED_IN), PARRY: ("parries", PARRIED_IN)}


class ReactionTaken(Event):
    who: Who
    reaction: Term
    roll: int
    avoided: int
    of: int


class ReactionUnavailable(Event):
    who: Who
    dead: bool


class EdgeTooFar(Event):
    who: Who


def defend(scene: HeresyScene, volley: Volley, target: Acolyte) -> None:
    """Resolve the hits against the target's standing defence, or ask them for one."""
    offered = () if target.defence == NONE else _available_reactions(scene, target, volley)
    if DODGE in offered and not _can_leave_area(scene, target, volley):
        scene.tell_about(target, EdgeTooFar(target.who))
        offered = ()
    weapon, hits = ARMOURY.label(volley.weapon), len(volley.locations)
    prompt = say("heresy-ask-defence", who=target.who, weapon=weapon, hits=hits)
    score, data = partial(_chance, scene, target), volley.question_data() if target.defence == ASK else {}
    if reaction := choose_defence(scene, target, target.defence, offered, score, prompt, data=data):
        _resolve(scene, volley, target, reaction if reaction in offered else NONE)


def answer_defence(scene: HeresyScene, question: Question, answer: Answer) -> None:
    volley, target = VOLLEY_ADAPTER.validate_python(question.data), scene[question.asked_of]
    reaction = answer.choice or NONE
    if target.slain or (reaction != NONE and reaction not in _available_reactions(scene, target, volley)):
        scene.tell(ReactionUnavailable(target.who, target.slain))
        reaction = NONE
    _resolve(scene, volley, target, reaction)


def _available_reactions(scene: HeresyScene, target: Acolyte, volley: Volley) -> tuple[str, ...]:
    hindered = volley.unaware or target.note(EXPOSED) or abilities(target).source_of("no_reaction")
    if hindered or not scene.system.can_act(target):
        return ()
    weapon = volley.weapon
    blow = weapon.melee and not volley.grab and not qualities(weapon).source_of("not_parried")
    possible = (DODGE, PARRY) if blow and _parrying_weapon(scene, target) else (DODGE,)
    return tuple(reaction for reaction in possible if _unused_reaction(scene, target, reaction))


def _unused_reaction(scene: HeresyScene, target: Acolyte, reaction: str) -> str | None:
    """Return the note key of a reaction still unused. A talent's goes first, as it is the less flexible."""
    if (fight := scene.fight_of(target)) is None:
        return REACTED_IN
    point, extra = _EXTRA[reaction]
    notes = (extra, REACTED_IN) if abilities(target).at(scene.settings, point).total else (REACTED_IN,)
    return next((note for note in notes if target.note(note) != fight.round), None)


def _parrying_weapon(scene: HeresyScene, target: Acolyte) -> Weapon | None:
    """Choose the weapon in hand that parries best."""
    held = ARMOURY.in_hand(target) or [UNARMED]
    usable = [weapon for weapon in held if not qualities(weapon).source_of("no_parry")]
    return max(
        usable,
        key=lambda weapon: (qualities(weapon).at(scene.settings, "parry").total, weapon.melee),
        default=None,
    )


def _parry_details(
    scene: HeresyScene, target: Acolyte, reaction: str
) -> tuple[Weapon | None, Sum, tuple[str, ...]]:
    """Return the parrying weapon, its modifiers and the arms that hold it; nothing for a dodge."""
    if reaction != PARRY or (weapon := _parrying_weapon(scene, target)) is None:
        return None, Sum(), ()
    return weapon, qualities(weapon).at(scene.settings, "parry"), hands_for(target, weapon)


def _chance(scene: HeresyScene, target: Acolyte, reaction: str) -> int:
    _, modifiers, limbs = _parry_details(scene, target, reaction)
    return chance_of(scene, target, _CHECKS[reaction], modifiers, limbs).total


def _can_leave_area(scene: HeresyScene, target: Acolyte, volley: Volley) -> bool:
    """Check that the target can dodge an area, by leaving it within their Agility Bonus in metres."""
    if volley.zone and position_of(scene, target.id):
        return _route_out(scene, target, volley) is not None
    return (volley.depth or 0) <= bonus(target, "ag")


def _route_out(scene: HeresyScene, target: Acolyte, volley: Volley) -> Route | None:
    if not (volley.zone and position_of(scene, target.id)):
        return None
    ground, zone = MoverView.for_character(scene, target.id), volley.zone
    route = ground.route_to(lambda cell: not zone.contains(scene, ground.start.at(cell)))
    return route if route and route.length <= in_cells(ground.board, bonus(target, "ag")) else None


def _resolve(scene: HeresyScene, volley: Volley, target: Acolyte, reaction: str) -> None:
    avoided = 0 if reaction == NONE else _react(scene, volley, target, reaction)
    if not volley.grab:
        apply_hits(scene, volley, target.id, avoided)
    elif not avoided and volley.attacker in scene.characters:
        start_grapple(scene, scene[volley.attacker], scene[target.id])


def _react(scene: HeresyScene, volley: Volley, target: Acolyte, reaction: str) -> int:
    """Roll a reaction and return the hits avoided: one plus one a degree, or all on leaving an area."""
    if (fight := scene.fight_of(target)) and (note := _unused_reaction(scene, target, reaction)):
        target = target.with_notes(**{note: fight.round})
        if note != REACTED_IN:
            talent, _ = abilities(target).at(scene.settings, _EXTRA[reaction][0]).parts[0]
            scene.tell_about(target, AbilityApplied(target.who, talent))
    target, attacker = scene.put(target.without_conditions("aiming")), scene.characters.get(volley.attacker)
    weapon, modifiers, limbs = _parry_details(scene, target, reaction)
    result = take_test(scene, target, _CHECKS[reaction], "reaction", modifiers, target=attacker, limbs=limbs)
    hits = len(volley.locations)
    avoided = 0 if not result.passed else min(hits, 1 + result.degrees) if volley.depth is None else hits
    scene.tell(ReactionTaken(target.who, Term("defence", reaction), result.roll, avoided, hits))
    if avoided and (route := _route_out(scene, target, volley)):
        walk(scene, route)
    if avoided and attacker and weapon and "power_field" in weapon.qualities:
        roll_power_field(scene, target, scene[attacker.id], volley.weapon)
    return avoided
