"""Initiative: the roll at the start of a fight, and letting others go first in a round."""

from rules.core.effects import sum_effects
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
    """Roll the score: the total, the die, then rerolls until it differs from every other in the fight."""
    face = scene.dice(character).roll(100, "initiative")
    total = Sum.of(say("duel-die"), face).plus(term_of(SPEED), character.written(SPEED))
    total = (total + sum_effects(character, SPEED)).plus(say("duel-modifier"), character.initiative)
    scene.tell(InitiativeRolled(character.who, character.secret_if_npc(total)))
    score: tuple[int, ...] = (total.total, face)
    fight = scene.fight_of(character)
    others = [member for member in fight.members if member != character.id] if fight else []
    while rivals := [scene[member] for member in others if score_of(scene[member])[: len(score)] == score]:
        for rival in rivals:
            if score_of(rival) == score:
                scene.put(rival.with_fighter(initiative=(*score, _reroll(scene, rival))))
        score = (*score, _reroll(scene, character))
    return score


def score_of(character: Duellist) -> tuple[int, ...]:
    return character.fighter.initiative if character.fighter else ()


def acting_order(scene: DuelScene, fight: Fight) -> list[int]:
    """Sort the fighters fastest first, with whoever yielded straight after the one they yielded to."""
    by_speed = sorted(fight.members, key=lambda member: score_of(scene[member]), reverse=True)

    def sort_key(member: int) -> tuple[int, ...]:
        own, leader = by_speed.index(member), scene[member].note(YIELDS_TO)
        if leader == EVERYONE:
            return len(by_speed), own
        return (*sort_key(leader), own) if leader in by_speed[own + 1 :] else (own,)

    return sorted(by_speed, key=sort_key)


def acts_before(scene: DuelScene, character: Duellist, other: Duellist) -> bool:
    """Tell whether `character` has won the initiative against `other`. Outside a fight nobody has."""
    fight = scene.fight_of(character)
    if fight is None or other.id not in fight.members:
        return False
    order = acting_order(scene, fight)
    return order.index(character.id) < order.index(other.id)


def _reroll(scene: DuelScene, character: Duellist) -> int:
    face = scene.dice(character).roll(100, "initiative")
    scene.tell(TieRerolled(character.who, face))
    return face
