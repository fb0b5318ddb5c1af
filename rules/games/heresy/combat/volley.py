"""Hits that are scored but not yet applied, and finding whom they strike."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from pydantic import TypeAdapter

from rules.core.questions import Question
from rules.games.heresy.character.profile import UNNATURAL, worked_bonus
from rules.games.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.games.heresy.zones import Zone, settle_who
from rules.text.phrases import Phrase, Sum, say

AREA, SPRAY, FUSE = "area", "spray", "fuse"


@dataclass(frozen=True, kw_only=True)
class Volley:
    """The hits of one attack. Open questions store it, so a new field needs a default."""

    attacker: int
    npc: bool
    weapon: Weapon
    locations: tuple[str, ...]  # an empty one is rolled when it lands
    strength: int = 0  # the Strength Bonus that each hit adds
    unnatural: int = 0  # and what unnatural Strength adds to that
    fury_chance: int | None = None  # the attack test to repeat; None for someone with no Righteous Fury
    talents: tuple[str, ...] = ()
    cover: int | None = None  # None leaves it to the map
    spread_out: bool = False  # a scattering weapon at long range
    helpless: bool = False  # the target of a melee attack
    accurate_dice: int = 0
    grab: bool = False  # the start of a grapple, which deals no damage
    unaware: bool = False
    # An attack on an area: where the map has it, or else how far its target is from the edge.
    zone: Zone | None = None
    depth: int | None = None

    @classmethod
    def stray(cls, owner: Acolyte, weapon: Weapon, hits: int = 1) -> Self:
        """Build the hits of a weapon that goes off by itself."""
        return cls(attacker=owner.id, npc=owner.npc, weapon=weapon, locations=("",) * hits)

    @classmethod
    def dealt(cls, attacker: Acolyte, weapon: Weapon, locations: tuple[str, ...], **rest: Any) -> Self:
        strength = worked_bonus(attacker, "s") if weapon.melee else Sum()
        unnatural = sum(amount for label, amount in strength.parts if label is UNNATURAL)
        return cls(
            attacker=attacker.id,
            npc=attacker.npc,
            weapon=weapon,
            locations=locations,
            strength=strength.total - unnatural,
            unnatural=unnatural,
            talents=attacker.talents,
            **rest,
        )

    def stored(self) -> dict[str, Any]:
        return dict(STORED.dump_python(self, mode="json", exclude_defaults=True))


STORED = TypeAdapter(Volley)


def strike_area(
    scene: HeresyScene, volley: Volley, witness: int, prompt: Phrase, spared: Sequence[int] = ()
) -> None:
    """Apply all the volley's hits to everyone in its zone."""
    question = Question(kind=AREA, prompt=prompt, data=replace(volley, depth=0, cover=None).stored())
    found = volley.zone.occupants(scene) if volley.zone else None
    settle_who(scene, question, witness, found, spared=spared)


def spray(
    scene: HeresyScene,
    volley: Volley,
    found: Sequence[int] | None,
    prompt: Phrase,
    *,
    spared: Sequence[int] = (),
    pins: bool = False,
) -> None:
    """Apply each hit to a random character present. With `pins`, those whom the GM adds test Pinning."""
    question = Question(kind=SPRAY, prompt=prompt, data={**volley.stored(), "pins": pins})
    settle_who(scene, question, volley.attacker, found, spared=(volley.attacker, *spared), together=True)


def light_fuse(scene: HeresyScene, volley: Volley, *, certain: bool) -> None:
    """Delay a grenade until the end of the next round, or until the GM answers."""
    holder = scene[volley.attacker]
    fight = scene.fight_of(holder)
    timing = {"round": fight.round} if fight else {}
    prompt = say("heresy-ask-fuse", who=holder.who, weapon=volley.weapon.name, timed=fight is not None)
    data = {**volley.stored(), **timing, "certain": certain}
    scene.ask(Question(kind=FUSE, prompt=prompt, choices=("now",), default="now", data=data))
