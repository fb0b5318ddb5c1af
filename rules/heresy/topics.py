"""The pages of `/rule`."""

from rules.core.system import Topic

_FIRST, _RELATED, _RECALLED = "first_edition", "related", "recalled"

TOPICS = (
    Topic("tests", (_FIRST, _RELATED, "house"), ("modifier_cap",)),
    Topic("turns", (_FIRST, _RECALLED), ("one_attack",)),
    Topic("attacks", (_FIRST, _RECALLED), ("called_shot",)),
    Topic(
        "shooting",
        (_FIRST, _RELATED, _RECALLED),
        ("point_blank", "short_range", "long_range", "extreme_range", "jam", "burst_jam", "burst_cap"),
    ),
    Topic("reactions", (_FIRST, "house")),
    Topic("locations", (_FIRST, _RELATED, "house"), ("burst_spread",)),
    Topic("damage", (_FIRST, _RELATED, _RECALLED), ("pierce_toughness", "tearing_dice")),
    Topic("fury", (_RELATED,), ("righteous_fury",)),
    Topic(
        "criticals",
        ("written", "reading", _FIRST, _RELATED, _RECALLED),
        ("harmless_criticals", "sudden_death"),
    ),
    Topic("injuries", ("written", "reading", "house")),
    Topic("bystanders", ("written", "house")),
    Topic("fatigue", (_FIRST, _RELATED, "house"), ("full_rest",)),
    Topic("senses", (_FIRST, _RELATED, "house"), ("blind_melee", "blind_shots_miss")),
    Topic("fire", (_FIRST, _RELATED, _RECALLED, "house"), ("extinguish", "fire_toughness")),
    Topic("blood_loss", (_FIRST, _RELATED, "house"), ("staunch", "staunch_strenuous")),
    Topic("first_aid", (_FIRST, "reading")),
    Topic("recovery", (_FIRST, "reading")),
    Topic("fate", (_FIRST, _RELATED, "house"), ("fate_heals_critical",)),
    Topic("texts", ("house",)),
)
