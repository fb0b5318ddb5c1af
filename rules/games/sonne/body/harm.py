"""Losing and regaining health, and what follows: limb damage, falls, dying and death."""

from dataclasses import replace

from rules.core import health_words
from rules.core.character import Condition, Stage
from rules.core.orders import Choices
from rules.core.rolling import roll_sum
from rules.games.sonne import settings as house
from rules.games.sonne.body import wounds
from rules.games.sonne.character.describe import limb_state
from rules.games.sonne.character.sheet import MAX_HARM, MAX_LIMB, Survivor, Wound
from rules.games.sonne.character.stats import Stats, stats_for
from rules.games.sonne.rolls import Hidden, HiddenSum, SonneScene, attribute_test, stats_of
from rules.games.sonne.vocabulary import BODY, Quantity, part
from rules.text.phrases import Event, Mark, Phrase, Refusal, Sum, Term, Who

RAGE = "rage"  # a fighter's note: action points owed on their next turn
_BANDAGE_RATE = 3
# Even with the lowest dice, this many thirds of health have destroyed any limb.
_MOST_THIRDS = 50


class Hurt(Event):
    who: Who
    amount: int
    health: Phrase
    cause: str  # how the line is worded


class Healed(Event):
    who: Who
    amount: int
    health: Phrase


class BandagesAbsorbed(Event):
    who: Who
    absorbed: int
    reopened: int


class LimbHurt(Event):
    who: Who
    location: Term
    gain: HiddenSum
    percent: Hidden
    became: str | None
    fatal: bool  # the GM decides whether they live

    def marks(self) -> Mark:
        return Mark.CALLS_GM if self.fatal else Mark.NONE


class FootingTested(Event):
    who: Who
    face: int
    chance: Hidden
    stood: bool


class Fainted(Event):
    who: Who


class RageFed(Event):
    who: Who
    points: int


class FellDying(Event):
    who: Who
    machine: bool


class EnduranceLost(Event):
    who: Who
    lost: int
    total: Hidden


class Died(Event):
    who: Who
    machine: bool


class CameBack(Event):
    who: Who
    weakened: bool
    machine: bool


def health_change(before: Survivor, after: Survivor, settings: Choices) -> Phrase:
    health = stats_for(after, settings).health
    return health_words.describe_health_change(after, health.maximum - before.harm, health)


def add_wound(scene: SonneScene, victim: int, wound: Wound, cause: str) -> None:
    """Add a wound. Call `update_vitals` once the rest of the hit has been applied."""
    before = scene[victim]
    after = scene.put(wounds.with_new_wound(before, wound)) if wound.size else before
    scene.tell(Hurt(after.who, wound.size, health_change(before, after, scene.settings), cause))


def hurt(scene: SonneScene, victim: int, wound: Wound, cause: str) -> None:
    add_wound(scene, victim, wound, cause)
    update_vitals(scene, victim)


def heal(scene: SonneScene, patient: int, points: int) -> None:
    """Heal the smallest wounds first."""
    report_healing(scene, scene[patient], wounds.healed(scene[patient], points))


def report_healing(scene: SonneScene, before: Survivor, after: Survivor) -> None:
    scene.put(after)
    if after.harm < before.harm:
        scene.tell(Healed(after.who, before.harm - after.harm, health_change(before, after, scene.settings)))
    update_vitals(scene, after.id)


def update_vitals(scene: SonneScene, character: int) -> None:
    before = scene[character]
    after = wounds.with_vitals_in_play(before, scene.settings)
    if after is not before:
        report_vitals(scene, before, scene.put(after))


def report_vitals(scene: SonneScene, before: Survivor, after: Survivor) -> None:
    lost = after.state.lost_endurance
    if after.has("dying") and not before.has("dying"):
        scene.tell(FellDying(after.who, after.machine))
    if lost > before.state.lost_endurance:
        scene.tell(EnduranceLost(after.who, lost - before.state.lost_endurance, after.secret_if_npc(lost)))
    if after.dead and not before.dead:
        scene.tell(Died(after.who, after.machine))
    elif before.has("dying") and not after.has("dying"):
        scene.tell(CameBack(after.who, after.has("weakened"), after.machine))


def absorb_with_bandages(scene: SonneScene, victim: int, damage: int) -> int:
    """Let bandages absorb the damage below zero health, reopening wounds. Return the damage left."""
    character = scene[victim]
    overflow = damage - max(0, stats_of(scene, victim).hp)
    if overflow <= 0:
        return damage
    held = sum(wound.bandaged for wound in character.state.wounds)
    if house.BANDAGE_RATE.of(scene.settings) == "three_for_one":
        absorbed = min(overflow, held // _BANDAGE_RATE)
        spent = absorbed * _BANDAGE_RATE
    else:
        absorbed = min(overflow, held * _BANDAGE_RATE)
        spent = -(-absorbed // _BANDAGE_RATE)
    if absorbed <= 0:
        return damage
    scene.tell(BandagesAbsorbed(character.who, absorbed, spent))
    reopened = []
    for wound in character.state.wounds:
        reopened.append(wounds.bandage(wound, -spent))
        spent = max(0, spent - wound.bandaged)
    scene.put(wounds.with_wounds(character, reopened))
    return damage - absorbed


def apply_hit(scene: SonneScene, victim: int, location: str, damage: int, cause: str) -> Sum:
    """Apply a hit without updating vitals. Return the limb damage from a heavy hit."""
    maximum = stats_of(scene, victim).max_hp
    wound = Wound(location=location, open=min(MAX_HARM, absorb_with_bandages(scene, victim, damage)))
    add_wound(scene, victim, wound, cause)
    thirds = min(_MOST_THIRDS, 3 * wound.size // maximum) if 3 * wound.size > maximum else 0
    if wound.size:
        _react_to_wound(scene, stats_of(scene, victim))
    return Sum().plus(part("heavy_hit"), roll_sum(scene.dice(scene[victim]), 2 * thirds, 10, "limb"))


def _react_to_wound(scene: SonneScene, stats: Stats) -> None:
    """Apply a wound's side effects: fainting with low Endurance, or action points from rage."""
    character = stats.character
    if stats.hp <= 0 or character.has("unconscious"):
        return
    if (
        "endurance" in stats.innate.low_attributes
        and not attribute_test(scene, stats, "strength", "flaw").passed
    ):
        scene.put(character.without_conditions("stance").with_condition(Condition(id="unconscious")))
        scene.tell(Fainted(character.who))
    else:
        add_rage_points(scene, character, stats.value(Quantity.WOUND_POINTS))


def add_rage_points(scene: SonneScene, character: Survivor, points: int) -> None:
    fighter = character.fighter
    if fighter is None or points <= 0:
        return
    if fighter.stage is Stage.ACTING:
        scene.put(character.with_fighter(points=fighter.points + points))
    else:
        scene.put(character.with_notes(**{RAGE: character.note(RAGE) + points}))
    scene.tell_about(character, RageFed(character.who, points))


def damage_limb(scene: SonneScene, victim: int, location: str, gain: Sum) -> None:
    if gain.total <= 0:
        return
    character = scene[victim]
    old = character.limb(location)
    new = min(MAX_LIMB, old + gain.total)
    scene.put(wounds.with_limb(character, location, new))
    became = limb_state(new) if limb_state(new) != limb_state(old) else None
    survives = not wounds.with_vitals(character, scene.settings).dead
    fatal = became == "destroyed" and location in ("head", BODY) and survives
    where = Term("location", location)
    scene.tell(
        LimbHurt(
            character.who, where, character.secret_if_npc(gain), character.secret_if_npc(new), became, fatal
        )
    )


def knock_down(scene: SonneScene, victim: int) -> bool:
    """Knock the victim down unless they keep their footing. Return whether they fell."""
    character, chance = scene[victim], stats_of(scene, victim).value(Quantity.FOOTING)
    if chance > 0 and not character.has("prone", "unconscious"):
        face = scene.dice(character).roll(100, "footing")
        scene.tell(FootingTested(character.who, face, character.secret_if_npc(chance), face <= chance))
        if face <= chance:
            return False
    scene.put(character.with_condition(Condition(id="prone")))
    return True


def add_condition(scene: SonneScene, character: Survivor, condition: Condition) -> None:
    """Add a GM's condition, keeping dying and death consistent with health."""
    if condition.id == "dead":
        scene.put(wounds.killed(character))
    elif condition.id == "dying":
        stats = stats_for(character, scene.settings)
        scene.put(wounds.with_harm(character, max(character.harm, stats.max_hp)))
        update_vitals(scene, character.id)
    elif condition.id == "bleeding" and character.machine:
        raise Refusal("sonne-machine", who=character.who)
    elif condition.id == "bleeding" and (old := character.condition("bleeding")):
        scene.put(character.with_condition(replace(condition, value=old.value)))
    else:
        scene.put(character.with_condition(condition))


def remove_condition(scene: SonneScene, character: Survivor, condition: str) -> None:
    if condition in ("dead", "dying") and character.has(condition):
        alive = max(1, stats_for(character, scene.settings).hp)
        scene.put(with_health(character, alive, scene.settings))
    else:
        scene.put(wounds.stop_ongoing_damage(character, condition))


def with_health(character: Survivor, current: int, settings: Choices) -> Survivor:
    """Set the character's health. Positive health brings the dead back to life."""
    stats = stats_for(character, settings)
    if current > 0 and character.dead:
        lost = min(character.state.lost_endurance, stats.innate.attributes["endurance"])
        character = character.without_conditions("dead").with_state(lost_endurance=lost)
    return wounds.with_vitals(wounds.with_harm(character, max(0, stats.max_hp - current)), settings)
