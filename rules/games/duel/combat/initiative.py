"""Who is faster: the roll at the start of a fight, and giving up one's place in a round."""

from rules.core.effects import effects_on
from rules.core.fight import Fight
from rules.games.duel.character.sheet import SPEED, Duellist, DuelScene
from rules.games.duel.checks import term_of
from rules.text.phrases import Event, Secret, Sum, Who, say

# The note that holds whom a fighter lets go first this round, or `EVERYONE`.
YIELDS_TO, EVERYONE = "yields_to", -1


class InitiativeRolled(Event):
    who: Who
    score: Sum | Secret[Sum]


class TieRerolled(Event):
    who: Who
    face: int


def roll_initiative(scene: DuelScene, character: Duellist) -> tuple[int, ...]:
    """The total, then the die, then as many rerolls as it takes to differ from the rest of the fight."""
    face = scene.dice(character).roll(100, "initiative")
    total = Sum.of(say("duel-die"), face).plus(term_of(SPEED), character.written(SPEED))
    total = (total + effects_on(character, SPEED)).plus(say("duel-modifier"), character.initiative)
    scene.tell(InitiativeRolled(character.who, character.secret(total)))
    score: tuple[int, ...] = (total.total, face)
    fight = scene.fight_of(character)
    others = [one for one in fight.members if one != character.id] if fight else []
    while rivals := [scene[one] for one in others if score_of(scene[one])[: len(score)] == score]:
        for rival in rivals:
            if score_of(rival) == score:
                scene.put(rival.with_fighter(initiative=(*score, _reroll(scene, rival))))
        score = (*score, _reroll(scene, character))
    return score


def score_of(character: Duellist) -> tuple[int, ...]:
    return character.fighter.initiative if character.fighter else ()


def acting_order(scene: DuelScene, fight: Fight) -> list[int]:
    """Fastest first, with whoever yielded straight after the one they yielded to."""
    by_speed = sorted(fight.members, key=lambda one: score_of(scene[one]), reverse=True)

    def place(one: int) -> tuple[int, ...]:
        own, leader = by_speed.index(one), scene[one].note(YIELDS_TO)
        if leader == EVERYONE:
            return len(by_speed), own
        return (*place(leader), own) if leader in by_speed[own + 1 :] else (own,)

    return sorted(by_speed, key=place)


def acts_before(scene: DuelScene, one: Duellist, other: Duellist) -> bool:
    """Whether `one` has won the initiative against `other`. Outside a fight nobody has."""
    fight = scene.fight_of(one)
    if fight is None or other.id not in fight.members:
        return False
    order = acting_order(scene, fight)
    return order.index(one.id) < order.index(other.id)


def _reroll(scene: DuelScene, character: Duellist) -> int:
    face = scene.dice(character).roll(100, "initiative")
    scene.tell(TieRerolled(character.who, face))
    return face
