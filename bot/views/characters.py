"""A character in one line, as the tracker and the list of sheets show them."""

from typing import Any

from bot.storage.model.records import Campaign
from rules.core.character import DEAD, Condition
from rules.core.health_words import describe_health
from rules.text.phrases import Phrase, Span, Value, say


def status(character: Any, campaign: Campaign, *, sees_secrets: bool) -> list[Value]:
    """Describe a character's health, in words if its numbers are secret, and their conditions."""
    health = campaign.game.health(character, campaign.settings)
    in_words = character.dead or (character.npc and not sees_secrets)
    numbers = say("health", current=health.current, of=health.maximum)
    first = describe_health(character, health) if in_words else numbers
    conditions = () if character.dead else conditions_of(character)
    return [first, conditions] if conditions else [first]


def conditions_of(character: Any) -> tuple[Phrase, ...]:
    return tuple(
        say("condition-with-length", condition=held.name, length=length_of(held))
        for held in character.state.conditions
        if held.id != DEAD
    )


def length_of(condition: Condition) -> Value:
    if condition.seconds:
        return Span(condition.seconds)
    return say("span-rounds", count=condition.rounds) if condition.rounds else None
