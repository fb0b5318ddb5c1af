"""Game time. Each character has a clock, so part of the party can rest while the rest travel."""

from collections.abc import Sequence
from dataclasses import replace

from rules.core.character import DAY, HOUR, MINUTE, C
from rules.core.questions import CANCEL, PROCEED, Question
from rules.core.system import Scene
from rules.engine.durations import count_down_seconds
from rules.engine.events import DyingUnattended, TimePassed
from rules.engine.map.hazards import apply_hourly_radiation, radiation_warning
from rules.text.phrases import Phrase, Span, Term, say

MODES = ("normal", "travel", "rest")
QUESTION = "time"
_FIRST_MORNING = 8 * HOUR


def time_of_day(clock: int) -> int:
    """Return the seconds since midnight. A campaign begins at eight in the morning."""
    return (clock + _FIRST_MORNING) % DAY


def describe_time(clock: int) -> Phrase:
    hours, rest = divmod(time_of_day(clock), HOUR)
    return say("moment", day=(clock + _FIRST_MORNING) // DAY + 1, time=f"{hours:02}:{rest // MINUTE:02}")


def advance(
    scene: Scene[C], seconds: int, mode: str, who: Sequence[int] | None = None, spared: Sequence[int] = ()
) -> None:
    """Move the clocks of `who`, or of everyone. If that would harm someone, ask the GM first.

    Nothing happens to the `spared` but that their clocks move.
    """
    dangers = tuple(
        danger
        for character in _party(scene, who)
        if not (character.dead or character.id in spared)
        for danger in (
            scene.system.time_warning(scene, character, seconds, mode),
            radiation_warning(scene, character, seconds),
        )
        if danger
    )
    if not dangers:
        _pass_time(scene, seconds, mode, who, spared)
        return
    prompt = say("ask-time", span=Span(seconds), dangers=dangers)
    data = {
        "seconds": seconds,
        "mode": mode,
        "who": None if who is None else list(who),
        "spared": list(spared),
    }
    scene.ask(Question(kind=QUESTION, prompt=prompt, choices=(PROCEED, CANCEL), default=CANCEL, data=data))


def resume(scene: Scene[C], question: Question) -> None:
    data = question.data
    _pass_time(scene, data["seconds"], data["mode"], data["who"], data.get("spared", ()))


def _party(scene: Scene[C], who: Sequence[int] | None) -> list[C]:
    return list(scene.characters.values()) if who is None else [scene[character_id] for character_id in who]


def _pass_time(
    scene: Scene[C], seconds: int, mode: str, who: Sequence[int] | None, spared: Sequence[int]
) -> None:
    party = _party(scene, who)
    if who is None:
        scene.clock += seconds
    seen = [character for character in party if not (character.hidden or character.id in spared)]
    clocks = {character.clock + seconds for character in (party if who else seen)} or {scene.clock}
    now = describe_time(min(clocks)) if len(clocks) == 1 else None
    named = () if who is None else tuple(character.who for character in party)
    scene.tell(TimePassed(Span(seconds), Term("mode", mode), named, now))
    if dying := tuple(member.who for member in party if member.has("dying")):
        scene.tell(DyingUnattended(dying))
    for member_id in (member.id for member in party):
        if member_id not in spared:
            _live_through(scene, member_id, seconds, mode)
        scene.put(replace(scene[member_id], clock=scene[member_id].clock + seconds))


def _live_through(scene: Scene[C], character: int, seconds: int, mode: str) -> None:
    if not scene[character].dead:
        scene.system.pass_time(scene, scene[character], seconds, mode)
    apply_hourly_radiation(scene, character, seconds)
    count_down_seconds(scene, scene[character], seconds)
