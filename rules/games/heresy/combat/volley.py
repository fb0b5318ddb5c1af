"""Hits that are scored but not yet applied, and finding whom they strike."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from pydantic import TypeAdapter

from rules.core.questions import Question
from rules.games.heresy.character.profile import UNNATURAL, bonus_sum
from rules.games.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.games.heresy.zones import Zone, resolve_affected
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
    def accidental(cls, owner: Acolyte, weapon: Weapon, hits: int = 1) -> Self:
        """Build the hits of a weapon that goes off by itself."""
        return cls(attacker=owner.id, npc=owner.npc, weapon=weapon, locations=("",) * hits)

    @classmethod
    def from_attack(cls, attacker: Acolyte, weapon: Weapon, locations: tuple[str, ...], **rest: Any) -> Self:
        strength = bonus_sum(attacker, "s") if weapon.melee else Sum()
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

    def question_data(self) -> dict[str, Any]:
        return dict(VOLLEY_ADAPTER.dump_python(self, mode="json", exclude_defaults=True))


VOLLEY_ADAPTER = TypeAdapter(Volley)


def strike_area(
    scene: HeresyScene, volley: Volley, witness: int, prompt: Phrase, spared: Sequence[int] = ()
) -> None:
    """Apply all the volley's hits to everyone in its zone."""
    question = Question(kind=AREA, prompt=prompt, data=replace(volley, depth=0, cover=None).question_data())
    found = volley.zone.occupants(scene) if volley.zone else None
    resolve_affected(scene, question, witness, found, spared=spared)


def distribute_hits(
    scene: HeresyScene,
    volley: Volley,
    found: Sequence[int] | None,
    prompt: Phrase,
    *,
    spared: Sequence[int] = (),
    pins: bool = False,
) -> None:
    """Apply each hit to a random character present. With `pins`, those whom the GM adds test Pinning."""
    question = Question(kind=SPRAY, prompt=prompt, data={**volley.question_data(), "pins": pins})
    resolve_affected(
        scene, question, volley.attacker, found, spared=(volley.attacker, *spared), together=True
    )


def delay_grenade(scene: HeresyScene, volley: Volley, *, certain: bool) -> None:
    """Delay a grenade until the end of the next round, or until the GM answers."""
    holder = scene[volley.attacker]
    fight = scene.fight_of(holder)
    timing = {"round": fight.round} if fight else {}
    prompt = say("heresy-ask-fuse", who=holder.who, weapon=volley.weapon.name, timed=fight is not None)
    data = {**volley.question_data(), **timing, "certain": certain}
    scene.ask(Question(kind=FUSE, prompt=prompt, choices=("now",), default="now", data=data))
