"""The list of wounds. Nothing here rolls a die or tells anyone."""

from collections.abc import Iterable
from dataclasses import replace

from rules.core.character import DEAD, Condition
from rules.core.orders import Choices
from rules.games.sonne.character.sheet import MAX_HARM, MAX_WOUNDS, Survivor, Wound
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.vocabulary import BODY

HP_PER_ENDURANCE = 10
_DEEPEST = 10_000  # the most that a condition holds


def with_wounds(character: Survivor, wounds: Iterable[Wound]) -> Survivor:
    """Also ends whatever lasted only as long as the wounds or the bandages did."""
    left = tuple(wound for wound in wounds if wound.size)
    had_bandages = any(wound.bandaged for wound in character.state.wounds)
    changed = character.with_state(wounds=left)
    if not left or (had_bandages and not any(wound.bandaged for wound in left)):
        changed = unwrapped(changed)
    return _without_healed_losses(changed if left else changed.without("weakened"))


def unwrapped(character: Survivor) -> Survivor:
    return character.without("mummified", "loosened").with_state(dressings=0)


def with_limb(character: Survivor, location: str, percent: int) -> Survivor:
    limbs = {name: value for name, value in {**character.state.limbs, location: percent}.items() if value > 0}
    treated = tuple(name for name in character.state.treated if name in limbs)
    return _without_healed_losses(character.with_state(limbs=limbs, treated=treated))


def _without_healed_losses(character: Survivor) -> Survivor:
    state = character.state
    if not state.losses:
        return character
    hurt = {*state.limbs, *(wound.location for wound in state.wounds)}
    return character.with_state(losses=tuple(loss for loss in state.losses if loss.location in hurt))


def with_new_wound(character: Survivor, new: Wound) -> Survivor:
    """Bleeding and poison each build one wound. A full list adds to its last."""
    held = character.state.wounds
    at = next((at for at, old in enumerate(held) if old.cause == new.cause), None) if new.cause else None
    if at is None and len(held) < MAX_WOUNDS:
        return character.with_state(wounds=(*held, new))
    at = len(held) - 1 if at is None else at
    opened, bandaged = held[at].open + new.open, held[at].bandaged + new.bandaged
    grown = replace(held[at], open=min(opened, MAX_HARM), bandaged=min(bandaged, MAX_HARM))
    return character.with_state(wounds=(*held[:at], grown, *held[at + 1 :]))


def staunched(character: Survivor, cause: str) -> Survivor:
    """The wound that bleeding or poison was building becomes an ordinary one."""
    wounds = (replace(one, cause=None) if one.cause == cause else one for one in character.state.wounds)
    return character.with_state(wounds=tuple(wounds)).without(cause)


def shrunk(wound: Wound, points: int) -> Wound:
    """Open points close first."""
    from_open = min(points, wound.open)
    return replace(wound, open=wound.open - from_open, bandaged=max(0, wound.bandaged - (points - from_open)))


def bound(wound: Wound, points: int) -> Wound:
    """With up to this many open points bandaged; a negative number opens them again."""
    moved = max(-wound.bandaged, min(points, wound.open))
    return replace(
        wound, open=min(wound.open - moved, MAX_HARM), bandaged=min(wound.bandaged + moved, MAX_HARM)
    )


def smallest_first(wounds: tuple[Wound, ...]) -> list[int]:
    return sorted(range(len(wounds)), key=lambda index: wounds[index].size)


def healed(character: Survivor, points: int, *, only_bandaged: bool = False) -> Survivor:
    wounds = list(character.state.wounds)
    for index in smallest_first(character.state.wounds):
        wound = wounds[index]
        taken = max(0, min(points, wound.bandaged if only_bandaged else wound.size))
        wounds[index] = (
            replace(wound, bandaged=wound.bandaged - taken) if only_bandaged else shrunk(wound, taken)
        )
        points -= taken
    return with_wounds(character, wounds)


def with_harm(character: Survivor, harm: int) -> Survivor:
    """With exactly this much health missing: the newest wounds shrink, or one is added."""
    excess = character.harm - harm
    if excess < 0:
        return with_new_wound(character, Wound(location=BODY, open=min(MAX_HARM, -excess)))
    wounds = []
    for wound in reversed(character.state.wounds):
        wounds.append(shrunk(wound, excess))
        excess = max(0, excess - wound.size)
    return with_wounds(character, reversed(wounds))


def with_vitals(character: Survivor, settings: Choices) -> Survivor:
    """Make dying, lost Endurance and death agree with the health that is left."""
    if character.dead:
        return character
    stats, dying = Stats(character, settings), character.condition("dying")
    if stats.hp > 0:
        character = character.without("dying", "unconscious") if dying else character
    elif character.npc:
        return killed(character)
    else:
        # The condition remembers how much of this fall has been paid for.
        paid, depth = dying.value if dying else 0, -stats.hp // HP_PER_ENDURANCE
        lost = min(character.state.lost_endurance + max(0, depth - paid), stats.innate["endurance"] + 1)
        character = character.with_state(lost_endurance=lost).without("stance", "running")
        if not dying or depth > paid:
            character = character.with_condition(Condition(id="dying", value=min(depth, _DEEPEST)))
        if not character.has("unconscious"):
            character = character.with_condition(Condition(id="unconscious"))
    return killed(character) if character.state.lost_endurance > stats.innate["endurance"] else character


def settled(character: Survivor, settings: Choices) -> Survivor:
    """The same after a change in play, where whoever stops dying with wounds left is weakened."""
    after = with_vitals(character, settings)
    came_back = character.has("dying") and not after.has("dying", DEAD)
    return after.with_condition(Condition(id="weakened")) if came_back and after.harm else after


def killed(character: Survivor) -> Survivor:
    return staunched(character, "bleeding").with_conditions((Condition(id=DEAD),)).with_state(pending=())
