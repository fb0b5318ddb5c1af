"""The rulings that a GM may reverse. Each default is the ruling."""

from rules.core.options import Flag, Number, Pick

ATTRIBUTE_POINTS = Number("attribute_points", 40, 7, 70)
TRAITS_ALLOWED = Number("traits_allowed", 2, 0, 25)
TAGS_ALLOWED = Number("tags_allowed", 3, 0, 18)
TAG_BONUS = Number("tag_bonus", 0, 0, 100)
LOCATION_DIE = Flag("location_die")
POWER_FROM_HIT = Flag("power_from_hit")
CLOSE_RANGE = Pick("close_range", "flat", among=("flat", "per_point"))
BURST_SHARE = Pick("burst_share", "other_bullets", among=("other_bullets", "all_bullets"))
CREATURE_EVASION = Flag("creature_evasion")
LUCKY_TREATMENT = Pick("lucky_treatment", "low_roll", among=("low_roll", "luck_test"))
BANDAGE_HEALING = Pick("bandage_healing", "per_character", among=("per_character", "per_wound"))
BANDAGE_RATE = Pick("bandage_rate", "three_for_one", among=("three_for_one", "one_for_three"))
RADIATION_SICKNESS = Flag("radiation_sickness")
PURGE_ROLL = Pick("purge_roll", "test_roll", among=("test_roll", "damage_roll"))

SETTINGS = (
    ATTRIBUTE_POINTS,
    TRAITS_ALLOWED,
    TAGS_ALLOWED,
    TAG_BONUS,
    LOCATION_DIE,
    POWER_FROM_HIT,
    CLOSE_RANGE,
    BURST_SHARE,
    CREATURE_EVASION,
    LUCKY_TREATMENT,
    BANDAGE_HEALING,
    BANDAGE_RATE,
    RADIATION_SICKNESS,
    PURGE_ROLL,
)
