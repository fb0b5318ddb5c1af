"""Initiative, and what happens as turns and rounds go by."""

from rules.core.fight import INITIATIVE, Fight
from rules.core.phrases import Event, Secret, Who
from rules.heresy.body.perils import bleed, burn, strain
from rules.heresy.character.profile import bonus, characteristic
from rules.heresy.character.sheet import Acolyte, HeresyScene
from rules.heresy.checks import take_test
from rules.heresy.effort import ATTACKED, BLEEDING_SINCE, EXPOSED, FREE_ATTACK, FULL, HALF, MISSED, PANICKED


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
    if not any(fight.order == INITIATIVE for fight in scene.fights.values()):
        return ()
    roll = scene.dice(character).roll(10, "initiative")
    score = initiative_with(character, roll)
    scene.tell_of(character, InitiativeDrawn(character.who, roll, character.secret(score[0])))
    return score


def half_actions(character: Acolyte) -> int:
    if character.has("surprised", "flee") or character.note(PANICKED):
        return 0
    return HALF if character.has("half_actions") else FULL


def begin_turn(scene: HeresyScene, character: Acolyte) -> None:
    character = scene.put(character.with_notes(**{EXPOSED: 0}))
    if character.has("on_fire") and scene.system.can_act(character):
        result = take_test(scene, character, "wp", "willpower")
        scene.put(scene[character.id].with_notes(**{PANICKED: int(not result.passed)}))
        scene.tell(PanicTested(character.who, result.roll, result.passed))


def end_turn(scene: HeresyScene, character: Acolyte) -> None:
    forgotten = dict.fromkeys((ATTACKED, MISSED, FREE_ATTACK, PANICKED), 0)
    strain(scene, scene.put(character.without("surprised").with_notes(**forgotten)))


def end_round(scene: HeresyScene, fight: Fight) -> None:
    for one in fight.members:
        burn(scene, scene[one])
        # Blood loss is first rolled a round after it begins, so that a friend has a turn to help.
        if scene[one].note(BLEEDING_SINCE) != fight.round:
            bleed(scene, scene[one])
