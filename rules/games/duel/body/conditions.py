"""Add and remove conditions at a GM's command, keeping them consistent with health."""

from dataclasses import replace

from rules.core.character import DEAD, DISARMED, Condition
from rules.games.duel.body import health
from rules.games.duel.character import weapons
from rules.games.duel.character.sheet import DYING, SERIOUS_WOUND, UNCONSCIOUS, Duellist, DuelScene
from rules.text.phrases import Refusal


def add_condition(scene: DuelScene, character: Duellist, condition: Condition) -> None:
    if condition.id == DEAD:
        health.die(scene, character)
        return
    if condition.id == DYING:
        fresh = character if character.has(DYING) else health.newly_injured(character).with_state(wound_age=0)
        scene.put(health.as_dying(fresh.without_conditions(DYING).with_condition(condition)))
    elif condition.id == SERIOUS_WOUND:
        scene.put(
            character.without_conditions(SERIOUS_WOUND).with_condition(
                replace(condition, until=health.IMPOSED)
            )
        )
    elif condition.id == DISARMED:
        scene.put(
            character.with_condition(replace(condition, applies_to=(weapons.wielded_weapon(character).name,)))
        )
    else:
        scene.put(character.with_condition(condition))
    if condition.id in (DYING, UNCONSCIOUS):
        health.end_holds(scene, character)


def remove_condition(scene: DuelScene, character: Duellist, condition: str) -> None:
    relieved = health.with_wound_updated(character.without_conditions(condition))
    if condition == SERIOUS_WOUND and relieved.has(SERIOUS_WOUND):
        raise Refusal("duel-wound-follows-health", who=character.who)
    if condition == UNCONSCIOUS and not character.has(DYING):
        health.wake(scene, character)
    elif condition in (DEAD, DYING) and character.hp == 0:
        # A conscious character needs at least one point of health.
        scene.put(health.with_healing(relieved, 1))
    else:
        scene.put(relieved)


def on_condition_expired(scene: DuelScene, character: Duellist, condition: Condition) -> None:
    if character.dead:
        return
    if condition.id == DYING:
        health.die(scene, character)
    elif condition.id == UNCONSCIOUS and not character.has(DYING):
        health.wake(scene, character)
    else:
        scene.put(health.with_wound_updated(character))
