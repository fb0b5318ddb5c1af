"""Changes to the list of wounds. Nothing here rolls dice or emits events."""

from collections.abc import Iterable
from dataclasses import replace

from rules.core.character import DEAD, Condition
from rules.core.orders import Choices
from rules.games.sonne.character.sheet import MAX_HARM, MAX_WOUNDS, Survivor, Wound
from rules.games.sonne.character.stats import stats_for
from rules.games.sonne.vocabulary import BODY

HP_PER_ENDURANCE = 10
_MAX_CONDITION_VALUE = 10_000


def with_wounds(character: Survivor, wounds: Iterable[Wound]) -> Survivor:
    """Replace the wounds, and end whatever lasted only as long as the wounds or the bandages."""
    left = tuple(wound for wound in wounds if wound.size)
    had_bandages = any(wound.bandaged for wound in character.state.wounds)
    changed = character.with_state(wounds=left)
    if not left or (had_bandages and not any(wound.bandaged for wound in left)):
        changed = without_bandages(changed)
    return _without_healed_losses(changed if left else changed.without_conditions("weakened"))


def without_bandages(character: Survivor) -> Survivor:
    return character.without_conditions("mummified", "loosened").with_state(dressings=0)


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
    """Add a wound. Bleeding and poison each grow one wound; in a full list the last wound grows."""
    held = character.state.wounds
    index = next((index for index, old in enumerate(held) if new.cause and old.cause == new.cause), None)
    if index is None and len(held) < MAX_WOUNDS:
        return character.with_state(wounds=(*held, new))
    index = len(held) - 1 if index is None else index
    opened, bandaged = held[index].open + new.open, held[index].bandaged + new.bandaged
    grown = replace(held[index], open=min(opened, MAX_HARM), bandaged=min(bandaged, MAX_HARM))
    return character.with_state(wounds=(*held[:index], grown, *held[index + 1 :]))


def stop_ongoing_damage(character: Survivor, cause: str) -> Survivor:
    """End bleeding or poison, and make the wound that it was growing an ordinary one."""
    wounds = (
        replace(wound, cause=None) if wound.cause == cause else wound for wound in character.state.wounds
    )
    return character.with_state(wounds=tuple(wounds)).without_conditions(cause)


def shrink(wound: Wound, points: int) -> Wound:
    """Heal points of a wound, open ones first."""
    from_open = min(points, wound.open)
    return replace(wound, open=wound.open - from_open, bandaged=max(0, wound.bandaged - (points - from_open)))


def bandage(wound: Wound, points: int) -> Wound:
    """Bandage up to this many open points. A negative number reopens them."""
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
            replace(wound, bandaged=wound.bandaged - taken) if only_bandaged else shrink(wound, taken)
        )
        points -= taken
    return with_wounds(character, wounds)


def with_harm(character: Survivor, harm: int) -> Survivor:
    """Shrink the newest wounds, or add one, so that exactly this much health is missing."""
    excess = character.harm - harm
    if excess < 0:
        return with_new_wound(character, Wound(location=BODY, open=min(MAX_HARM, -excess)))
    wounds = []
    for wound in reversed(character.state.wounds):
        wounds.append(shrink(wound, excess))
        excess = max(0, excess - wound.size)
    return with_wounds(character, reversed(wounds))


def with_vitals(character: Survivor, settings: Choices) -> Survivor:
    """Make dying, lost Endurance and death agree with the health that is left."""
    if character.dead:
        return character
    stats, dying = stats_for(character, settings), character.condition("dying")
    if stats.hp > 0:
        character = character.without_conditions("dying", "unconscious") if dying else character
    elif character.npc:
        return killed(character)
    else:
        # The condition's value is the Endurance already lost since health fell to zero.
        paid, depth = dying.value if dying else 0, -stats.hp // HP_PER_ENDURANCE
        lost = min(
            character.state.lost_endurance + max(0, depth - paid), stats.innate.attributes["endurance"] + 1
        )
        character = character.with_state(lost_endurance=lost).without_conditions("stance", "running")
        if not dying or depth > paid:
            character = character.with_condition(
                Condition(id="dying", value=min(depth, _MAX_CONDITION_VALUE))
            )
        if not character.has("unconscious"):
            character = character.with_condition(Condition(id="unconscious"))
    return (
        killed(character)
        if character.state.lost_endurance > stats.innate.attributes["endurance"]
        else character
    )


def with_vitals_in_play(character: Survivor, settings: Choices) -> Survivor:
    """Update vitals after a change in play: whoever stops dying with wounds left is also weakened."""
    after = with_vitals(character, settings)
    came_back = character.has("dying") and not after.has("dying", DEAD)
    return after.with_condition(Condition(id="weakened")) if came_back and after.harm else after


def killed(character: Survivor) -> Survivor:
    character = stop_ongoing_damage(character, "bleeding").with_state(pending=())
    return character.with_conditions((Condition(id=DEAD),))
