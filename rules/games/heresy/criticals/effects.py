"""The effects that a row can have. Open questions store them, so their keys must not change."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field, field_validator, model_validator

from rules.engine.game_data import GameData, Rollable
from rules.games.heresy.content import Characteristic

# A harm is written `dies` or `{fatigue: 1d5}`. This is the field that its first value fills.
HARMS: Mapping[str, str | None] = {
    **dict.fromkeys(("dies", "blood_loss", "on_fire", "prone", "limb_broken", "slurred_speech")),
    **dict.fromkeys(("drop_held", "destroy_held", "destroy_armour", "corpse_runs")),
    **dict.fromkeys(("fatigue", "damage", "knockback", "penalty", "reduce", "set"), "amount"),
    **dict.fromkeys(("lose_fingers", "break_fingers", "break_ribs", "reduce_armour"), "amount"),
    **dict.fromkeys(("stray_shot", "head_flies", "slippery", "speech_drowned"), "amount"),
    **dict.fromkeys(("stunned", "blind", "deaf", "half_actions", "move_halved", "flee"), "for"),
    "limb_useless": "for",
    **dict.fromkeys(("lose", "stand_up", "detonate", "extra_attack"), "what"),
    "halve": "to",
}
END_MOMENTS = ("permanent", "treated", "healed", "end_of_round", "end_of_combat")
TESTS = {"toughness": "t", "agility": "ag", "willpower": "wp", "dodge": "dodge"}
NAMED_AREAS = ("nearby", "path")

Duration: TypeAlias = Annotated[
    str, Field(pattern=rf"^([0-9d]+ (rounds?|turns?|hours)|{'|'.join(END_MOMENTS)})$")
]
Detail: TypeAlias = Literal[
    "arm", "leg", "hand", "foot", "eye", "ear", "nose", "hair", "helmet",
    "energy", "impact", "explosive",
    "stand_action", "full_action", "stops_at_obstacle", "move_through", "run_or_charge",
    "grenades", "held_explosive", "in_reach", "directly_behind",
]  # fmt: skip
Circumstance: TypeAlias = Literal[
    "helmet", "body_armour", "carries_ammo", "carries_grenades", "carries_powered_weapon",
    "holds_explosive", "holds_ranged_weapon", "hits_obstacle", "melee_attack", "ranged_attack",
]  # fmt: skip


class Harm(GameData):
    """One effect with no branches. A penalty that names no characteristic applies to the limb."""

    name: str
    amount: Rollable = "0"  # levels, points, or metres
    lasts: Duration | None = Field(None, alias="for")
    stats: tuple[Characteristic, ...] = Field((), alias="to")
    what: Detail | None = None
    above: int = 0  # `set` spares a characteristic that is no higher than this
    fatigue_per_metre: int = 0

    @model_validator(mode="before")
    @classmethod
    def _expand_short_form(cls, written: Any) -> Any:
        if isinstance(written, str):
            return {"name": written}
        if not isinstance(written, dict) or not (field := HARMS.get(name := next(iter(written), ""))):
            return written
        return {"name": name} | {field if key == name else key: value for key, value in written.items()}

    @field_validator("name")
    @classmethod
    def _require_known_name(cls, name: str) -> str:
        if name not in HARMS:
            raise ValueError(f"no such harm: {name}")
        return name


class VictimTest(GameData):
    """A test that the victim takes."""

    test: Literal["toughness", "agility", "willpower", "dodge"]
    failed: "Effects" = Field((), alias="fail")
    passed: "Effects" = Field((), alias="pass")


class Chance(GameData):
    chance: int  # per cent
    of: Literal["cook_off", "misfire"]
    then: "Effects"


class RandomChoice(GameData):
    """A roll that picks the effects of the first range that contains it."""

    roll: Rollable
    up_to: "Mapping[int, Effects]"


class Branch(GameData):
    circumstance: Circumstance = Field(alias="if")
    then: "Effects" = ()
    otherwise: "Effects" = Field((), alias="else")


class Area(GameData):
    """Effects on everyone else within a radius in metres, nearby, or on the victim's path."""

    area: Literal["nearby", "path"] | Rollable = Field(union_mode="left_to_right")
    then: "Effects"


class Risk(GameData):
    """A condition that may deal damage every turn until it is treated. With no `damage`, it kills."""

    each_round: Literal["loose_ribs", "open_belly"]
    percent: int
    damage: Rollable | None = None


Effect: TypeAlias = Harm | VictimTest | Chance | RandomChoice | Branch | Area | Risk
Effects: TypeAlias = tuple[Effect, ...]
