"""The changes that each harm makes to its victim's sheet."""

from dataclasses import replace

from rules.core.character import Condition
from rules.games.heresy.body.fatigue import with_fatigue
from rules.games.heresy.character.profile import armour_at, with_armour
from rules.games.heresy.character.sheet import Acolyte
from rules.games.heresy.criticals.reading import RolledHarm

_FINGERS, _RIBS = 5, 24
_LIMB_PARTS = ("arm", "hand", "leg", "foot")
_SIMPLE_CONDITIONS = (
    "stunned", "blind", "deaf", "half_actions", "move_halved", "flee", "blood_loss", "on_fire", "prone",
    "slurred_speech",
)  # fmt: skip


def condition_from(rolled: RolledHarm, location: str) -> Condition | None:
    """Return the condition for a harm that only adds one, and None for any other harm."""
    harm = rolled.harm
    match harm.name:
        case name if name in _SIMPLE_CONDITIONS:
            return rolled.condition(name)
        case "limb_useless":
            return rolled.condition("limb_useless", location)
        case "limb_broken":
            return Condition(id="limb_broken", location=location, until="healed")
        case "stand_up" if harm.what == "full_action":
            return Condition(id="slow_to_rise")
        case "penalty":
            return rolled.condition("penalty", None if harm.stats else location, rolled.amount)
        case "halve" if harm.lasts != "permanent":
            return rolled.condition("halved")
        case "reduce" if harm.lasts != "permanent":
            return rolled.condition("reduced", value=rolled.amount)
    return None


def with_injury(victim: Acolyte, rolled: RolledHarm, location: str) -> Acolyte | None:
    """Return the victim after a harm that changes the sheet, and None for any other harm."""
    match rolled.harm.name:
        case "fatigue":
            return with_fatigue(victim, rolled.amount)
        case "knockback":
            return with_fatigue(victim, rolled.amount * rolled.harm.fatigue_per_metre)
        case "halve" | "reduce" | "set":
            return _lower_characteristics(victim, rolled)
        case "lose":
            return _lose_part(victim, rolled, location)
        case "lose_fingers" | "break_fingers" | "break_ribs":
            return _add_to_count(victim, rolled, location)
        case "reduce_armour" | "destroy_armour" as name:
            left = armour_at(victim, location) - rolled.amount if name == "reduce_armour" else 0
            return with_armour(victim, location, max(0, left))
    return None


def _lower_characteristics(victim: Acolyte, rolled: RolledHarm) -> Acolyte:
    """Apply a permanent loss to the characteristics themselves."""
    harm = rolled.harm

    def after(value: int) -> int:
        if harm.name == "set":
            return rolled.amount if value > harm.above else value
        return value // 2 if harm.name == "halve" else max(0, value - rolled.amount)

    changed: dict[str, int] = {stat: after(victim.characteristics[stat]) for stat in harm.stats}
    return replace(victim, characteristics={**victim.characteristics, **changed})


def _lose_part(victim: Acolyte, rolled: RolledHarm, location: str) -> Acolyte:
    part = rolled.harm.what
    if part == "helmet":
        return with_armour(victim, "head", 0)
    lost = Condition(id=f"lost_{part}", location=location if part in _LIMB_PARTS else None)
    if part not in ("eye", "ear") or not victim.has(lost.id):
        return victim.with_condition(lost)
    victim = victim.with_condition(replace(lost, value=2))
    return victim.with_condition(Condition(id="blind", until="permanent")) if part == "eye" else victim


def _add_to_count(victim: Acolyte, rolled: RolledHarm, location: str) -> Acolyte:
    """Add lost or broken fingers or ribs to those of earlier injuries."""
    name, limit, until = {
        "lose_fingers": ("lost_fingers", _FINGERS, None),
        "break_fingers": ("broken_fingers", _FINGERS, "healed"),
        "break_ribs": ("broken_ribs", _RIBS, "healed"),
    }[rolled.harm.name]
    held = [old.value for old in victim.state.conditions if (old.id, old.location) == (name, location)]
    count = min(limit, sum(held) + rolled.amount)
    return victim.with_condition(Condition(id=name, location=location, value=count, until=until))
