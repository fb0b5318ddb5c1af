"""The game's own rules for gaining and losing conditions, including stuns and grapples."""

from rules.core.character import Condition
from rules.core.orders import NOBODY
from rules.games.heresy.action_costs import BLEEDING_SINCE
from rules.games.heresy.character.abilities import abilities
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.games.heresy.checks import take_test
from rules.text.phrases import Event, Who

RISKS = ("loose_ribs", "open_belly")
UNTIL_FIGHT_ENDS = "end_of_combat"
_OTHER_ROLE = {"grappling": "grappled", "grappled": "grappling"}


class StunResisted(Event):
    who: Who
    roll: int
    passed: bool


class HoldTaken(Event):
    who: Who
    held: Who


class HoldEnded(Event):
    who: Who


def with_new_condition(scene: HeresyScene, character: Acolyte, new: Condition) -> Acolyte:
    """Return the character with a new condition, unless they already have it permanently."""
    if any(old.identity == new.identity and old.until == "permanent" for old in character.state.conditions):
        return character
    if new.id == "blood_loss" and not character.has("blood_loss") and (fight := scene.fight_of(character)):
        character = character.with_notes(**{BLEEDING_SINCE: fight.round})
    return character.with_condition(new)


def lasting_until(character: Acolyte, moment: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(held.id for held in character.state.conditions if held.until == moment))


def without_expired(character: Acolyte, moment: str) -> Acolyte:
    """Return the character without the conditions that last until this moment."""
    lasting = tuple(held for held in character.state.conditions if held.until != moment)
    return character.with_conditions(lasting)


def stun(scene: HeresyScene, victim: Acolyte, condition: Condition) -> bool:
    """Stun the victim unless a talent resists it, and return whether they were stunned."""
    if abilities(victim).source_of("resists_stun"):
        result = take_test(scene, victim, "t", "toughness")
        scene.tell(StunResisted(victim.who, result.roll, result.passed))
        if result.passed:
            return False
    end_broken_grapple(scene, scene.put(with_new_condition(scene, scene[victim.id], condition)))
    return True


def start_grapple(scene: HeresyScene, holder: Acolyte, held: Acolyte) -> None:
    """Start a grapple, unless either side fell or entered another one while the defence was awaited."""
    if holder.has(*_OTHER_ROLE) or held.has(*_OTHER_ROLE) or held.slain or scene.system.is_down(holder):
        return
    scene.put(holder.with_condition(Condition(id="grappling", against=held.id)))
    scene.put(held.with_condition(Condition(id="grappled", against=holder.id)))
    scene.tell(HoldTaken(holder.who, held.who))


def grapple_partner(scene: HeresyScene, character: Acolyte, role: str) -> Acolyte | None:
    """Return the other side of the grapple in which the character is `grappling` or `grappled`."""
    own = character.condition(role)
    other = scene.characters.get(own.against) if own else None
    theirs = other.condition(_OTHER_ROLE[role]) if other else None
    return other if theirs and theirs.against == character.id else None


def end_grapple(scene: HeresyScene, character: Acolyte) -> None:
    """End the character's grapple for both sides."""
    for role, other_role in _OTHER_ROLE.items():
        other = grapple_partner(scene, character, role)
        if other:
            scene.put(other.without_conditions(other_role))
        if character.has(role):
            scene.put(scene[character.id].without_conditions(role))
            scene.tell(HoldEnded((other if other and role == "grappling" else character).who))


def end_broken_grapple(scene: HeresyScene, character: Acolyte) -> None:
    """End the character's grapple if the holder cannot act, or the held character is down or gone."""
    if hold := character.condition("grappling"):
        gone = hold.against != NOBODY and not grapple_partner(scene, character, "grappling")
        broken = gone or not scene.system.can_act(character)
    else:
        broken = character.has("grappled") and scene.system.is_down(character)
    if broken:
        end_grapple(scene, character)
