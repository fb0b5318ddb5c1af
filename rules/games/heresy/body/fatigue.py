"""Fatigue: gaining it, collapsing from it and resting it off."""

from rules.core.character import DAY, HOUR, MINUTE, Condition
from rules.games.heresy import settings
from rules.games.heresy.body.conditions import end_broken_grapple
from rules.games.heresy.character.profile import bonus
from rules.games.heresy.character.sheet import MAX_TALLY, Acolyte, HeresyScene
from rules.text.phrases import Event, Secret, Span, Who

_COLLAPSE_MINUTES = 10


class FatigueOvercame(Event):
    who: Who
    levels: int | Secret[int]
    limit: int | Secret[int]
    span: Span | Secret[Span]


class FatigueEased(Event):
    who: Who
    before: int | Secret[int]
    after: int | Secret[int]


def with_fatigue(character: Acolyte, levels: int) -> Acolyte:
    return character.with_state(fatigue=min(MAX_TALLY, character.state.fatigue + levels), breather=0)


def collapse_if_exhausted(scene: HeresyScene, character: Acolyte) -> None:
    """Knock out a character who has more levels of fatigue than their Toughness Bonus."""
    levels, limit = character.state.fatigue, bonus(character, "t")
    if levels <= limit or character.slain or character.has("unconscious"):
        return
    seconds = max(1, _COLLAPSE_MINUTES - limit) * MINUTE
    scene.put(character.with_condition(Condition(id="unconscious", seconds=seconds)))
    secret = character.secret_if_npc
    scene.tell(FatigueOvercame(character.who, secret(levels), secret(limit), secret(Span(seconds))))
    end_broken_grapple(scene, scene[character.id])


def with_fatigue_capped(character: Acolyte) -> Acolyte:
    return character.with_state(fatigue=min(character.state.fatigue, bonus(character, "t")))


def rest(scene: HeresyScene, character: Acolyte, seconds: int, mode: str) -> None:
    """Remove a level for each hour of rest, or all after a full night, which any ordinary day includes."""
    before, unconscious = character.state.fatigue, character.condition("unconscious")
    if not before:
        return
    if unconscious and unconscious.seconds and unconscious.seconds <= seconds:
        character = with_fatigue_capped(character)
    earlier = character.state.breather if mode == "rest" else 0
    rested = earlier + seconds if mode == "rest" else 0
    slept = rested >= settings.FULL_REST.of(scene.settings) * HOUR or (mode == "normal" and seconds >= DAY)
    after = 0 if slept else max(0, character.state.fatigue - (rested // HOUR - earlier // HOUR))
    scene.put(character.with_state(fatigue=after, breather=rested if after else 0))
    if after < before:
        secret = character.secret_if_npc
        scene.tell_about(character, FatigueEased(character.who, secret(before), secret(after)))
