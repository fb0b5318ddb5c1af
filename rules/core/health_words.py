"""Health in words, which is all that players learn of an NPC's."""

from rules.core.character import Character, Health
from rules.text.phrases import Phrase, say


def describe_health(character: Character, health: Health) -> Phrase:
    return say("standing", who=character.who, level=_level(character, health.counting_down()))


def describe_health_change(character: Character, before: int, after: Health) -> Phrase:
    """Describe a change of health: «здоровье 55 → 42». Only a GM sees an NPC's numbers."""
    hide, earlier = character.secret_if_npc, None if before == after.current else before
    standing = describe_health(character, after)
    return say("health-change", before=hide(earlier), after=hide(after.current), standing=standing)


def _level(character: Character, health: Health) -> str:
    if character.dead:
        return "dead"
    if health.current >= health.maximum:
        return "unhurt"
    if health.current <= 0:
        return "spent"
    thirds = 3 * health.current // health.maximum
    return ("grave", "hurt", "light")[thirds]
