"""Initiative, and the start and end of turns and rounds."""

from contextlib import suppress

from rules.core.fight import INITIATIVE, Fight
from rules.core.orders import Order, Verb
from rules.engine.perform import validate_order
from rules.games.heresy.action_costs import BLEEDING_SINCE, EXPOSED, PANICKED, TURN_NOTES
from rules.games.heresy.body.conditions import (
    UNTIL_FIGHT_ENDS,
    end_broken_grapple,
    end_grapple,
    without_expired,
)
from rules.games.heresy.body.recurring_harm import bleed, burn, roll_wound_risks
from rules.games.heresy.character.profile import bonus, characteristic
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.games.heresy.checks import take_test
from rules.games.heresy.combat.areas import resolve_due_fuses
from rules.games.heresy.combat.attack import attack
from rules.games.heresy.combat.movement import flee
from rules.games.heresy.combat.suppression import roll_to_unpin, unpin
from rules.games.heresy.fear import UNTIL_SNAPPED_OUT, snap_out
from rules.games.heresy.zones import adjacent_enemies
from rules.text.phrases import Event, Refusal, Secret, Who

_FIGHT_CONDITIONS = ("surprised", "aiming", "running", "overwatch", "delaying", "recharging", "pinned")


class InitiativeDrawn(Event):
    who: Who
    roll: int
    score: int | Secret[int]


class PanicTested(Event):
    who: Who
    roll: int
    passed: bool


def initiative_with(character: Acolyte, die: int) -> tuple[int, ...]:
    return die + bonus(character, "ag"), characteristic(character, "ag").total


def initiative(scene: HeresyScene, character: Acolyte) -> tuple[int, ...]:
    # A fight by sides has no use for the die.
    if (fight := scene.fight_of(character)) is None or fight.order != INITIATIVE:
        return ()
    roll = scene.dice(character).roll(10, "initiative")
    score = initiative_with(character, roll)
    scene.tell_about(character, InitiativeDrawn(character.who, roll, character.secret_if_npc(score[0])))
    return score


def begin_turn(scene: HeresyScene, character: Acolyte) -> None:
    if character.note(EXPOSED):
        character = scene.put(character.with_notes(**{EXPOSED: 0}))
    character_id = character.id
    end_broken_grapple(scene, character)
    if not scene.system.is_down(character):
        snap_out(scene, scene[character_id])
    character = scene.put(scene[character_id].without_conditions("running", "overwatch"))
    if character.has("pinned") and adjacent_enemies(scene, character):
        unpin(scene, character)
    if character.has("on_fire") and scene.system.can_act(character):
        result = take_test(scene, scene[character_id], "wp", "willpower")
        scene.put(scene[character_id].with_notes(**{PANICKED: int(not result.passed)}))
        scene.tell(PanicTested(character.who, result.roll, result.passed))
    if character.has("frenzied"):
        _attack_at_random(scene, scene[character_id])
    elif (flight := character.condition("flee")) and scene.system.can_act(scene[character_id]):
        flee(scene, scene[character_id], flight.against)


def _attack_at_random(scene: HeresyScene, character: Acolyte) -> None:
    """Attack a random fighter who can be attacked, friend or foe."""
    fight, trial, orders = scene.fight_of(character), scene.fork(by_gm=False), []
    for member in fight.members if fight else ():
        order = Order(verb=Verb.ATTACK, action="standard", actor=character.id, target=member)
        if member != character.id and not scene[member].hidden:
            with suppress(Refusal):
                orders.append(validate_order(trial, order))
    if orders:
        attack(scene, orders[scene.dice(character).roll(len(orders), "roll") - 1 if orders[1:] else 0])


def end_turn(scene: HeresyScene, character: Acolyte) -> None:
    idle = character.fighter is not None and not character.fighter.acted
    if idle and (rout := character.condition("routed")) and scene.system.can_act(character):
        flee(scene, character, rout.against)
    roll_to_unpin(scene, scene[character.id])
    forgotten = dict.fromkeys(TURN_NOTES, 0)
    roll_wound_risks(
        scene, scene.put(scene[character.id].without_conditions("surprised").with_notes(**forgotten))
    )


def end_round(scene: HeresyScene, fight: Fight) -> None:
    resolve_due_fuses(scene, fight)
    for member in fight.members:
        burn(scene, scene.put(scene[member].without_conditions("delaying")))
        # Blood loss is first rolled a round after it begins, so that a friend has a turn to help.
        if scene[member].note(BLEEDING_SINCE) != fight.round:
            bleed(scene, scene[member])


def end_fight_conditions(scene: HeresyScene, character: Acolyte) -> None:
    """End the grapples and conditions that last only for a fight."""
    end_grapple(scene, character)
    character = without_expired(without_expired(scene[character.id], UNTIL_FIGHT_ENDS), UNTIL_SNAPPED_OUT)
    scene.put(character.without_conditions(*_FIGHT_CONDITIONS))
