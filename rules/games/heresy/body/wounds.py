"""Taking damage: armour and Toughness, then Wounds, then the critical tables."""

from rules.core.health_words import describe_health
from rules.games.heresy import settings
from rules.games.heresy.body.death import kill
from rules.games.heresy.character.abilities import abilities
from rules.games.heresy.character.profile import armour_against_primitive, armour_at, bonus_sum, health
from rules.games.heresy.character.sheet import MAX_TALLY, Acolyte, HeresyScene
from rules.games.heresy.criticals.applying import DamageSource, apply_row
from rules.text.phrases import Event, Phrase, Secret, Sum, Term, Who, say


class WoundsLost(Event):
    who: Who
    location: Term
    amount: int
    soak: Sum | Secret[Sum]
    outcome: Phrase


def soak_of(
    scene: HeresyScene,
    victim: Acolyte,
    location: str,
    *,
    pen: int = 0,
    primitive: bool = False,
    spread_out: bool = False,
) -> Sum:
    """Sum what armour and Toughness subtract from a hit."""
    worn = armour_at(victim, location)
    soak = Sum().plus(say("heresy-armour"), worn)
    if primitive:
        soak = soak.adjusted_to(say("heresy-against-primitive"), armour_against_primitive(victim, location))
    if spread_out:
        soak = soak.plus(Term("quality", "scatter"), soak.total)
    toughness = bonus_sum(victim, "t")
    pierceable = soak.total + (toughness.total if settings.PIERCE_TOUGHNESS.of(scene.settings) else 0)
    return (soak + toughness).plus(say("heresy-penetration"), -min(pen, pierceable))


def with_damage(victim: Acolyte, amount: int) -> Acolyte:
    """Return the victim with damage added. Any excess over Wounds goes to one critical total."""
    taken, state = min(amount, victim.wounds), victim.state
    return victim.with_state(
        damage=state.damage + taken, critical=min(MAX_TALLY, state.critical + amount - taken)
    )


def health_change(before: Acolyte, after: Acolyte) -> Phrase:
    """Describe a change of health. Only a GM sees an NPC's numbers."""
    totals = say(
        "heresy-totals-change",
        before=before.wounds,
        after=after.wounds,
        wounds_changed=before.wounds != after.wounds,
        critical_before=before.state.critical,
        critical=after.state.critical,
        critical_changed=before.state.critical != after.state.critical,
    )
    return say(
        "heresy-health-change",
        totals=after.secret_if_npc(totals),
        standing=describe_health(after, health(after)),
    )


def take_damage(
    scene: HeresyScene, victim: Acolyte, rolled: int, cause: DamageSource, soak: Sum | None = None
) -> int:
    """Apply a hit and any critical effect, and return the damage that got through."""
    soak = soak or Sum()
    if talent := abilities(victim).source_of("halves_critical"):
        soak = soak.plus(talent, max(0, rolled - soak.total - victim.wounds) // 2)
    amount = max(0, rolled - soak.total)
    hurt = scene.put(with_damage(victim, amount).with_state(aided=False)) if amount else victim
    where = Term("location", cause.location)
    scene.tell(WoundsLost(victim.who, where, amount, victim.secret_if_npc(soak), health_change(victim, hurt)))
    harmless_counts = not amount and settings.HARMLESS_CRITICALS.of(scene.settings)
    if amount > victim.wounds or (harmless_counts and hurt.state.critical):
        apply_row(scene, hurt, cause, hurt.state.critical)
        if victim.npc and not victim.fate and settings.SUDDEN_DEATH.of(scene.settings):
            kill(scene, scene[victim.id])
    return amount
