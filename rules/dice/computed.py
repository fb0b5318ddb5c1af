"""Dice whose number or sides are worked out first, as in `(1d4)d6`."""

from dataclasses import replace

from rules.dice.errors import DiceError
from rules.dice.limits import MAX_DICE, MAX_SIDES
from rules.dice.tree import EXPLODING, Computed, Effect, Exact, Modifier, Throw

# Placeholders for the highest face and for all faces of a die whose sides are not rolled yet.
HIGHEST_FACE = MAX_SIDES + 1
UNKNOWN_FACES = range(1, HIGHEST_FACE + 1)


def resolved(node: Computed, count: Exact, sides: Exact) -> Throw:
    """Both are cut toward zero, and fewer than no dice are none."""
    count, sides = max(0, int(count)), int(sides)
    if count > MAX_DICE:
        raise DiceError("dice-too-many", limit=MAX_DICE)
    if not min(1, count) <= sides <= MAX_SIDES:
        raise DiceError("dice-sides", place=f"{count}d►{sides}", limit=MAX_SIDES)
    faces, text = range(node.lowest, node.lowest + sides), f"{count}d{sides}{node.suffix}"
    modifiers = tuple(_for_sides(modifier, sides) for modifier in node.modifiers)
    if count and any(is_endless(modifier, faces) for modifier in modifiers):
        raise DiceError("dice-endless", place=text)
    return Throw(count, faces, modifiers, text)


def _for_sides(modifier: Modifier, sides: int) -> Modifier:
    equal = frozenset(sides if face == HIGHEST_FACE else face for face in modifier.selector.equal)
    return replace(modifier, selector=replace(modifier.selector, equal=equal))


def is_endless(modifier: Modifier, faces: range) -> bool:
    selector = modifier.selector
    if modifier.effect not in (Effect.REROLL, *EXPLODING):
        return False
    if modifier.effect is Effect.REROLL and selector.ranks:
        return True
    spared = range(int(max(faces[0], selector.below)), int(min(faces[-1], selector.above)) + 1)
    return all(face in selector.equal for face in spared)
