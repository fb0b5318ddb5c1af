"""Dice whose count or sides are an expression, as in `(1d4)d6`."""

from dataclasses import replace

from rules.dice.errors import DiceError
from rules.dice.limits import MAX_DICE, MAX_SIDES
from rules.dice.tree import EXPLODING, Computed, Effect, Exact, Modifier, Throw

# Placeholders for the highest face and for all faces of a die whose sides are not rolled yet.
HIGHEST_FACE = MAX_SIDES + 1
UNKNOWN_FACES = range(1, HIGHEST_FACE + 1)


def resolve_throw(node: Computed, count: Exact, sides: Exact) -> Throw:
    """Build the throw for a count and sides, both rounded toward zero. A negative count is zero."""
    count, sides = max(0, int(count)), int(sides)
    if count > MAX_DICE:
        raise DiceError("dice-too-many", limit=MAX_DICE)
    if not min(1, count) <= sides <= MAX_SIDES:
        raise DiceError("dice-sides", place=f"{count}d►{sides}", limit=MAX_SIDES)
    faces, text = range(node.lowest, node.lowest + sides), f"{count}d{sides}{node.suffix}"
    modifiers = tuple(_resolve_highest_face(modifier, sides) for modifier in node.modifiers)
    if count and any(is_endless(modifier, faces) for modifier in modifiers):
        raise DiceError("dice-endless", place=text)
    return Throw(count, faces, modifiers, text)


def _resolve_highest_face(modifier: Modifier, sides: int) -> Modifier:
    equal = frozenset(sides if face == HIGHEST_FACE else face for face in modifier.selector.equal)
    return replace(modifier, selector=replace(modifier.selector, equal=equal))


def is_endless(modifier: Modifier, faces: range) -> bool:
    """Return whether a modifier would reroll or explode on every face."""
    selector = modifier.selector
    if modifier.effect not in (Effect.REROLL, *EXPLODING):
        return False
    if modifier.effect is Effect.REROLL and selector.ranks:
        return True
    unselected = range(int(max(faces[0], selector.below)), int(min(faces[-1], selector.above)) + 1)
    return all(face in selector.equal for face in unselected)
