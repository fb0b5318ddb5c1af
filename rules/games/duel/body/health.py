"""Health, and the states that follow from it: the serious wound, unconsciousness, dying and death."""

from collections.abc import Sequence

from rules.core import health_words
from rules.core.character import DEAD, HOUR, Condition
from rules.dice.formula import formula
from rules.engine.events import ConditionsEnded
from rules.games.duel.character.sheet import (
    AID_WINDOW,
    DYING,
    GRAPPLED,
    IN_CARE,
    SERIOUS_WOUND,
    UNCONSCIOUS,
    Duellist,
    DuelScene,
)
from rules.games.duel.tables import TABLES
from rules.text.phrases import Event, Phrase, Span, Term, Who

# The `until` of a serious wound that a GM imposed, which health does not lift.
IMPOSED = "removed"


class SeriouslyWounded(Event):
    who: Who


class KnockedOut(Event):
    who: Who
    span: Span


class Woke(Event):
    who: Who
    health: Phrase | None


class Died(Event):
    who: Who


def with_wound_updated(character: Duellist) -> Duellist:
    """Add or remove the serious wound to match health, and reset the injuries of an unhurt character."""
    if not character.hurt and not character.has(UNCONSCIOUS):
        character = character.without_conditions(IN_CARE).with_state(
            wound_age=0, medics=(), aided=False, beaten=False, rested=0
        )
    wound = character.condition(SERIOUS_WOUND)
    if 3 * character.hp <= character.max_hp and not character.dead:
        return character if wound else character.with_condition(Condition(id=SERIOUS_WOUND))
    return character.without_these(wound) if wound and wound.until != IMPOSED else character


def with_healing(character: Duellist, points: int, *, lethal_first: bool = True) -> Duellist:
    blunt, lethal = character.state.blunt, character.state.lethal
    from_lethal = min(lethal, points if lethal_first else max(0, points - blunt))
    from_blunt = min(blunt, points - from_lethal)
    return with_wound_updated(character.with_state(blunt=blunt - from_blunt, lethal=lethal - from_lethal))


def newly_injured(character: Duellist) -> Duellist:
    """Return the character with first aid attempts and the day of rest reset, as a new injury requires."""
    return character.with_state(medics=(), aided=False, rested=0)


def as_dying(character: Duellist) -> Duellist:
    """Return the character at zero health and dying, keeping a countdown that has already started."""
    emptied = character.with_state(lethal=character.max_hp - character.state.blunt, beaten=False)
    countdown = character.condition(DYING)
    if countdown is None or not (countdown.seconds or countdown.rounds):
        emptied = emptied.without_conditions(DYING).with_condition(Condition(id=DYING, seconds=AID_WINDOW))
    return with_wound_updated(emptied.without_conditions(UNCONSCIOUS))


def with_health(character: Duellist, current: int) -> Duellist:
    """Return the character at exactly this health. A decrease counts as lethal damage."""
    change = max(0, min(current, character.max_hp)) - character.hp
    if change > 0:
        roused = character.without_conditions(UNCONSCIOUS) if character.state.beaten else character
        return with_healing(roused.without_conditions(DYING).with_state(beaten=False), change)
    if change == 0:
        return character
    wounded = newly_injured(character).with_state(lethal=character.state.lethal - change, wound_age=0)
    return as_dying(wounded) if wounded.hp == 0 and not wounded.dead else with_wound_updated(wounded)


def health_change(before: Duellist, after: Duellist) -> Phrase:
    return health_words.describe_health_change(after, before.hp, after.health)


def record_change(scene: DuelScene, before: Duellist, after: Duellist) -> Duellist:
    """Save a change of health that has been posted, and post the start or end of a serious wound."""
    was, now = before.has(SERIOUS_WOUND), after.has(SERIOUS_WOUND)
    if now and not was and after.hp > 0:
        scene.tell(SeriouslyWounded(after.who))
    elif was and not now:
        scene.tell(ConditionsEnded(after.who, (Term("condition", SERIOUS_WOUND),)))
    return scene.put(after)


def knock_out(scene: DuelScene, character: Duellist) -> None:
    seconds = HOUR * formula(TABLES.unconscious_hours).roll(scene.dice(character), "hours")
    scene.put(
        character.without_conditions(UNCONSCIOUS).with_condition(Condition(id=UNCONSCIOUS, seconds=seconds))
    )
    scene.tell(KnockedOut(character.who, Span(seconds)))
    end_holds(scene, character)


def wake(scene: DuelScene, character: Duellist) -> None:
    """Wake a character. One knocked out by blunt damage regains a quarter of their health."""
    points = max(1, character.max_hp // 4) if character.state.beaten else 0
    awake = with_healing(character.without_conditions(UNCONSCIOUS).with_state(beaten=False), points)
    scene.tell(Woke(awake.who, health_change(character, awake) if points else None))
    record_change(scene, character, awake)


def die(scene: DuelScene, character: Duellist) -> None:
    scene.put(character.with_state(beaten=False).with_conditions((Condition(id=DEAD),)))
    scene.tell(Died(character.who))
    end_holds(scene, character)


def end_holds(scene: DuelScene, holder: Duellist, conditions: Sequence[str] = (GRAPPLED, IN_CARE)) -> None:
    """End the holds and the care that `holder` keeps up on others."""
    for other in list(scene.characters.values()):
        if ended := [held for name in conditions if (held := other.condition_against(name, holder.id))]:
            scene.put(other.without_these(*ended))
            scene.tell(ConditionsEnded(other.who, tuple(Term("condition", held.id) for held in ended)))
