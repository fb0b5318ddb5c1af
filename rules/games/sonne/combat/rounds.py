"""What happens automatically at the start and end of turns and rounds."""

from collections.abc import Iterable
from typing import Self

from rules.core.fight import Fight
from rules.games.sonne.body import harm
from rules.games.sonne.character.sheet import Survivor, Wound
from rules.games.sonne.combat.chains import RECOVERABLE, turns_waited_note
from rules.games.sonne.combat.plan import FIRED_ON_THE_RUN
from rules.games.sonne.rolls import SonneScene, attribute_test, stats_of
from rules.games.sonne.vocabulary import BODY
from rules.text.phrases import Event, Phrase, Term, Who, say

_RESTED = "rested"  # a fighter's note: they spent nothing on their last turn


class Recovered(Event):
    who: Who
    recoveries: tuple[Phrase, ...]

    @classmethod
    def of(cls, who: Who, conditions: Iterable[str]) -> Self:
        return cls(
            who, tuple(say("sonne-recovery", condition=Term("condition", name)) for name in conditions)
        )


def initiative(scene: SonneScene, character: Survivor) -> tuple[int, ...]:
    stats = stats_of(scene, character.id)
    return stats.initiative, stats.attribute("luck")


def turn_points(scene: SonneScene, character: Survivor) -> int:
    return stats_of(scene, character.id).action_points + character.note(harm.RAGE)


def begin_turn(scene: SonneScene, character: Survivor) -> None:
    pending = character.state.pending
    scene.put(character.without_conditions("stance").with_state(pending=pending[1:]))
    if pending:
        harm.heal(scene, character.id, pending[0])
    recovered = [name for name in RECOVERABLE if _try_to_recover(scene, scene[character.id], name)]
    if recovered:
        scene.tell(Recovered.of(character.who, recovered))


def _try_to_recover(scene: SonneScene, character: Survivor, name: str) -> bool:
    condition = character.condition(name)
    if condition is None or condition.rounds or condition.seconds or character.has("dying"):
        return False
    if name == "winded" and not character.note(_RESTED):
        return False
    turns = (character.note(turns_waited_note(name)) + 1) % max(1, condition.value)
    scene.put(character.with_notes(**{turns_waited_note(name): turns}))
    if turns or not attribute_test(scene, stats_of(scene, character.id), "endurance", "recovery").passed:
        return False
    scene.put(scene[character.id].without_conditions(name))
    return True


def end_turn(scene: SonneScene, character: Survivor) -> None:
    rested = not (character.fighter and character.fighter.acted)
    character = character.with_notes(**{_RESTED: int(rested), harm.RAGE: 0, FIRED_ON_THE_RUN: 0})
    scene.put(character.without_conditions("running") if rested else character)


def end_round(scene: SonneScene, fight: Fight) -> None:
    for member in fight.members:
        bleeds = scene[member].has("bleeding") and not (scene[member].dead or scene[member].machine)
        if bleeds and harm.absorb_with_bandages(scene, member, 1):
            harm.hurt(scene, member, Wound(location=BODY, open=1, cause="bleeding"), "bleeding")


def leave_fight(scene: SonneScene, character: Survivor) -> None:
    scene.put(character.without_conditions("stance", "running", "exposed").with_state(pending=()))
    if character.state.pending:
        harm.heal(scene, character.id, sum(character.state.pending))
