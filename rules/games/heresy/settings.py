"""Campaign settings: every number that could not be checked against the first edition."""

from typing import Any

from rules.core.options import Flag, Number, Option, Pick


def _modifier(name: str, default: int) -> Number:
    return Number(name, default, low=-100, high=100)


MODIFIER_CAP = Number("modifier_cap", 60, high=200)
POINT_BLANK = _modifier("point_blank", 30)
SHORT_RANGE = _modifier("short_range", 10)
LONG_RANGE = _modifier("long_range", -10)
EXTREME_RANGE = _modifier("extreme_range", -30)
CALLED_SHOT = _modifier("called_shot", -20)
JAM = Number("jam", 96, low=1, high=101)
BURST_JAM = Number("burst_jam", 94, low=1, high=101)
BURST_CAP = Flag("burst_cap", True)
BURST_SPREAD = Flag("burst_spread", True)
ONE_ATTACK = Flag("one_attack")
PIERCE_TOUGHNESS = Flag("pierce_toughness")
TEARING_DICE = Number("tearing_dice", 1, high=5)
RIGHTEOUS_FURY = Pick("righteous_fury", "fated", among=("fated", "everyone", "nobody"))
HARMLESS_CRITICALS = Flag("harmless_criticals")
SUDDEN_DEATH = Flag("sudden_death")
FULL_REST = Number("full_rest", 8, low=1, high=100)
EXTINGUISH = _modifier("extinguish", -20)
FIRE_TOUGHNESS = Flag("fire_toughness", True)
STAUNCH = _modifier("staunch", -10)
STAUNCH_STRENUOUS = _modifier("staunch_strenuous", -30)
BLIND_MELEE = _modifier("blind_melee", -30)
BLIND_SHOTS_MISS = Flag("blind_shots_miss", True)
FATE_HEALS_CRITICAL = Flag("fate_heals_critical")

ACCURATE_DAMAGE = Flag("accurate_damage")
NATURAL_WEAPONS_SAFE = Flag("natural_weapons_safe", True)
STRAY_INTO_MELEE = Flag("stray_into_melee")
UNTRAINED_MAIN_HAND = _modifier("untrained_main_hand", -20)
UNTRAINED_OFF_HAND = _modifier("untrained_off_hand", -40)
RUN_PACES = Number("run_paces", 6, low=1, high=20)
CHARGE_PACES = Number("charge_paces", 3, low=1, high=20)
FREE_ATTACKS = Flag("free_attacks", True)
OVERWATCH = _modifier("overwatch", -20)
# data/abilities.yaml reads these by name.
_OF_CONDITIONS = {
    "running_shots": -20, "running_melee": 20, "grappled_target": 20, "helpless_shots": 20,
    "deafness": -20, "lost_ear": -10, "lost_eye": -10, "lost_finger": -5, "slurred_speech": -10,
}  # fmt: skip

SETTINGS: tuple[Option[Any], ...] = (
    MODIFIER_CAP, POINT_BLANK, SHORT_RANGE, LONG_RANGE, EXTREME_RANGE, CALLED_SHOT, JAM, BURST_JAM,
    BURST_CAP, BURST_SPREAD, ONE_ATTACK, PIERCE_TOUGHNESS, TEARING_DICE, RIGHTEOUS_FURY,
    HARMLESS_CRITICALS, SUDDEN_DEATH, FULL_REST, EXTINGUISH, FIRE_TOUGHNESS, STAUNCH, STAUNCH_STRENUOUS,
    BLIND_MELEE, BLIND_SHOTS_MISS, FATE_HEALS_CRITICAL, ACCURATE_DAMAGE, NATURAL_WEAPONS_SAFE,
    STRAY_INTO_MELEE, UNTRAINED_MAIN_HAND, UNTRAINED_OFF_HAND, RUN_PACES, CHARGE_PACES, FREE_ATTACKS,
    OVERWATCH, *(_modifier(name, default) for name, default in _OF_CONDITIONS.items()),
)  # fmt: skip
