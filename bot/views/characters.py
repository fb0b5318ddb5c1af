"""A character in one line, as the tracker and the list of sheets show them."""

from typing import Any

from bot.storage.model.records import Campaign
from bot.text.renderer import Renderer
from rules.core.character import DEAD, Condition
from rules.core.effects import describe_duration
from rules.core.health_words import describe_health
from rules.core.scene_state import PARTY
from rules.text.phrases import Phrase, Secret, Value, say


def status(character: Any, campaign: Campaign, *, sees_secrets: bool) -> list[Value]:
    """Describe a character's health, in words if its numbers are secret, and their conditions."""
    health = campaign.game.health(character, campaign.settings)
    in_words = character.dead or (character.npc and not sees_secrets)
    key = "health" if health.best is None else "health-as-wounds"
    numbers = say(key, current=health.current, of=health.maximum)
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
    length = describe_duration(condition.rounds, condition.seconds)
    return Secret(length) if condition.secret_length else length


def shared_pool_lines(campaign: Campaign, renderer: Renderer) -> list[str]:
    """Show the group's shared pools in one line, or in none if the game has no such pools."""
    pools = campaign.game.shared_pools(campaign.shared.get(PARTY))
    parts = tuple(say("shared-pool", name=pool.name, now=pool.current, most=pool.high) for pool in pools)
    return [renderer("shared-pools", pools=parts)] if parts else []
