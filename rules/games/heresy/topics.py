"""The pages of `/rule`."""

from rules.core.system import Topic
from rules.games.heresy.character.abilities import automated_ids
from rules.text.phrases import Term

_FIRST, _RELATED, _RECALLED, _HOUSE = "first_edition", "related", "recalled", "house"


def _topic(name: str, *basis: str, settings: str = "", **covers: str) -> Topic:
    """Build a page. `covers` lists, by kind, the terms whose names also lead to it."""
    terms = tuple(Term(kind, term_id) for kind, names in covers.items() for term_id in names.split())
    return Topic(name, basis, tuple(settings.split()), covers=terms)


TOPICS = (
    _topic("tests", _FIRST, _RELATED, _HOUSE, settings="modifier_cap", condition="own"),
    _topic("turns", _FIRST, _RECALLED, settings="one_attack", condition="surprised half_actions"),
    _topic(
        "attacks", _FIRST, _RECALLED, settings="called_shot",
        move="standard aimed called charge all_out", act="aim ready", condition="aiming disarmed",
    ),
    _topic(
        "shooting", _FIRST, _RELATED, _RECALLED,
        settings="point_blank short_range long_range extreme_range jam burst_jam burst_cap",
        move="semi full", act="reload unjam",
    ),
    _topic("cover", _FIRST, _HOUSE, option="cover"),
    _topic(
        "circumstances", _FIRST, _HOUSE, settings="stray_into_melee helpless_shots",
        condition="prone unconscious snared", act="stand", option="outnumber into_melee engaged",
        field="size", size=" ".join(automated_ids("size")),
    ),
    _topic(
        "two_weapons", _FIRST, _RECALLED, settings="untrained_main_hand untrained_off_hand",
        move="both_hands swift lightning", field="off_hand",
    ),
    _topic(
        "suppression", _FIRST, _RECALLED, _HOUSE, settings="overwatch",
        move="suppress", act="overwatch", condition="pinned overwatch",
    ),
    _topic("grenades", _FIRST, _HOUSE, quality="grenade blast flame smoke"),
    _topic(
        "movement", _RECALLED, _HOUSE,
        settings="run_paces charge_paces free_attacks running_shots running_melee",
        act="move run disengage delay free_attack", condition="running delaying move_halved",
    ),
    _topic(
        "grappling", _RECALLED, _HOUSE, settings="grappled_target",
        act="grapple escape", condition="grappling grappled",
    ),
    _topic("reactions", _FIRST, _HOUSE),
    _topic("locations", _FIRST, _RELATED, _HOUSE, settings="burst_spread"),
    _topic(
        "damage", _FIRST, _RELATED, _RECALLED, settings="pierce_toughness tearing_dice",
        quality="primitive tearing",
    ),
    _topic(
        "qualities", _FIRST, _RELATED, _HOUSE, settings="accurate_damage natural_weapons_safe",
        quality="accurate inaccurate balanced unbalanced unwieldy defensive flexible power_field natural "
        "scatter shocking snare toxic unstable",
    ),
    _topic(
        "mishaps", _FIRST, _HOUSE,
        quality="reliable unreliable overheats recharge", condition="recharging overheated scalding",
    ),
    _topic("talents", _FIRST, talent=" ".join(automated_ids("talent")), field="unnatural"),
    _topic("fury", _RELATED, settings="righteous_fury"),
    _topic(
        "criticals", "written", "reading", _FIRST, _RELATED, _RECALLED,
        settings="harmless_criticals sudden_death", condition="dead flee slow_to_rise",
    ),
    _topic(
        "injuries", "written", "reading", _HOUSE, act="keep_still",
        condition="penalty halved reduced limb_useless limb_broken lost_arm lost_hand lost_leg lost_foot "
        "lost_nose lost_hair broken_ribs loose_ribs open_belly keeping_still",
    ),
    _topic("bystanders", "written", _HOUSE, act="cross", condition="slippery", quality="powered"),
    _topic("fatigue", _FIRST, _RELATED, _HOUSE, settings="full_rest"),
    _topic(
        "senses", _FIRST, _RELATED, _HOUSE,
        settings="blind_melee blind_shots_miss deafness lost_ear lost_eye lost_finger slurred_speech",
        condition="stunned blind deaf lost_ear lost_eye lost_fingers broken_fingers slurred_speech",
    ),
    _topic(
        "fear", _FIRST, _HOUSE, act="fear", field="insanity corruption",
        condition="uneasy shaken daunted unnerved shattered frozen routed hysterical frenzied collapsed "
        "catatonic hallucinating",
    ),
    _topic(
        "fire", _FIRST, _RELATED, _RECALLED, _HOUSE, settings="extinguish fire_toughness",
        act="extinguish", condition="on_fire",
    ),
    _topic(
        "blood_loss", _FIRST, _RELATED, _HOUSE, settings="staunch staunch_strenuous",
        treatment="stop_bleeding", condition="blood_loss",
    ),
    _topic("first_aid", _FIRST, "reading", treatment="first_aid"),
    _topic("recovery", _FIRST, "reading", treatment="care", condition="in_care well_tended"),
    _topic(
        "fate", _FIRST, _RELATED, _HOUSE, settings="fate_heals_critical",
        act="fate_reroll fate_guard fate_degree fate_initiative fate_heal fate_rally fate_refresh",
        condition="dying fate_guard fate_degree",
    ),
    _topic("belongings", _RECALLED, _HOUSE, money="name"),
    _topic("texts", _HOUSE),
)  # fmt: skip
