"""Applying a row: its tests are taken, its branches chosen and its harms written on the sheet."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from rules.core.battle_map import Position
from rules.core.character import Condition
from rules.core.orders import NOBODY
from rules.core.questions import Question
from rules.engine.map.positions import place_of
from rules.engine.weapons import dropping, used_up, without_weapons
from rules.games.heresy.action_costs import FREE_ATTACK
from rules.games.heresy.body.conditions import UNTIL_FIGHT_ENDS, afflicted, stun
from rules.games.heresy.body.death import kill
from rules.games.heresy.body.fatigue import collapse_if_spent
from rules.games.heresy.character.profile import armour_at, check_name
from rules.games.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.games.heresy.character.weapons import held_in, is_grenade, is_powered
from rules.games.heresy.checks import take_test
from rules.games.heresy.criticals import bystanders
from rules.games.heresy.criticals.effects import (
    REACHES,
    TESTS,
    Area,
    Chance,
    Effects,
    Fork,
    Harm,
    Lot,
    Risk,
    Trial,
)
from rules.games.heresy.criticals.injuries import CHANGES, condition_from
from rules.games.heresy.criticals.reading import (
    Rolled,
    draw_lot,
    heading,
    preview,
    roll_harm,
    settle_area,
    try_chance,
)
from rules.games.heresy.criticals.tables import Place
from rules.games.heresy.zones import settle_who
from rules.text.phrases import Event, Phrase, Who, say

BYSTANDERS, OBSTACLE = "bystanders", "obstacle"


class CriticalEffectsSuffered(Event):
    who: Who
    effects: tuple[Phrase, ...]
    needs_gm: bool = False  # stored journals have it


class BystandersThreatened(Event):
    effect: Phrase


@dataclass(frozen=True)
class Cause:
    """What struck, and where."""

    damage_type: str
    location: str
    attacker: int = NOBODY
    melee: bool | None = None  # None when it was not an attack
    centre: Position | None = None  # of a blast, which throws people away from itself


def apply_row(scene: HeresyScene, victim: Acolyte, cause: Cause, critical: int) -> None:
    place = Place.of(cause.damage_type, cause.location, critical)
    scene.tell(heading(place, cause.location, scene.texts, victim.who))
    Ordeal(scene, victim, cause).undergo(place.row.effects)


@dataclass
class Ordeal:
    """One character going through a list of effects."""

    scene: HeresyScene
    struck: Acolyte  # as they were when hit, which is what a row's circumstances ask about
    cause: Cause
    # Damage is for the caller to deal, since it may lead to another row.
    damage: list[tuple[int, str]] = field(default_factory=list)

    _told: list[Phrase] = field(default_factory=list)
    _aftermath: list[Callable[[], None]] = field(default_factory=list)  # what befalls others
    _flight: bystanders.Flight | None = None
    _seen: set[str] = field(default_factory=set)

    @property
    def victim(self) -> Acolyte:
        return self.scene[self.struck.id]

    def undergo(self, effects: Effects) -> None:
        """Death does not cancel the rest of a row, so it comes last."""
        self._take(effects)
        if self._told:
            self.scene.tell(CriticalEffectsSuffered(self.struck.who, tuple(self._told)))
        if "dies" in self._seen:
            kill(self.scene, self.victim)
        collapse_if_spent(self.scene, self.victim)
        for consequence in self._aftermath:
            consequence()

    def _take(self, effects: Effects) -> None:
        dice = self.scene.dice(self.struck)
        # A row strikes all at once, so its own fatigue does not hinder its own test.
        trials = {effect: self._attempt(effect) for effect in effects if isinstance(effect, Trial)}
        for effect in effects:
            match effect:
                case Harm():
                    self._suffer(effect)
                case Trial():
                    passed, told = trials[effect]
                    self._told.append(told)
                    self._take(effect.passed if passed else effect.failed)
                case Fork():
                    self._choose(effect)
                case Chance():
                    happened, told = try_chance(effect, dice)
                    self._told.append(told)
                    self._take(effect.then if happened else ())
                case Lot():
                    self._take(draw_lot(effect, dice))
                case Area():
                    self._aftermath.append(partial(self._spread, settle_area(effect, dice)))
                case Risk():
                    self.scene.put(self.victim.with_condition(Condition(id=effect.each_round)))
                    self._told += preview((effect,), dice)

    def _attempt(self, trial: Trial) -> tuple[bool, Phrase]:
        check, roll, passed = TESTS[trial.test], None, False
        if check != "dodge" or self.scene.system.can_act(self.victim):
            result = take_test(self.scene, self.victim, check, trial.test)
            roll, passed = result.roll, result.passed
        return passed, say("heresy-row-tested", check=check_name(check), roll=roll, passed=passed)

    def _choose(self, fork: Fork) -> None:
        if fork.circumstance == "hits_obstacle" and self._flight is None:
            prompt = say("heresy-ask-obstacle", who=self.struck.who)
            data = self._stored(fork)
            self.scene.ask(
                Question(kind=OBSTACLE, prompt=prompt, choices=("yes", "no"), default="no", data=data)
            )
        elif (holds := self._holds(fork.circumstance)) is None:
            self._told += preview((fork,), self.scene.dice(self.struck))
        elif holds and not fork.then:
            self._told.append(say("heresy-row-armour-holds"))
        else:
            self._take(fork.then if holds else fork.otherwise)

    def _holds(self, circumstance: str) -> bool | None:
        """None if the bot cannot tell."""
        struck, melee, held = self.struck, self.cause.melee, held_in(self.struck, self.cause.location)
        return {
            "helmet": armour_at(struck, "head") > 0,
            "body_armour": armour_at(struck, "body") > 0,
            "carries_ammo": any(weapon.firearm for weapon in struck.weapons),
            "carries_grenades": any(map(is_grenade, struck.weapons)),
            "carries_powered_weapon": any(map(is_powered, struck.weapons)),
            "holds_explosive": held is not None and is_grenade(held),
            "holds_ranged_weapon": held is not None and held.firearm,
            "hits_obstacle": self._flight is not None and self._flight.stopped,
            "melee_attack": melee,
            "ranged_attack": None if melee is None else not melee,
        }[circumstance]

    def _suffer(self, harm: Harm) -> None:
        scene, victim, location = self.scene, self.victim, self.cause.location
        rolled, weapons = roll_harm(harm, scene.dice(victim)), self._weapons_hit(harm)
        self._seen.add(harm.name)
        if harm.name == "stunned":
            if not stun(scene, victim, rolled.condition("stunned")):
                return
        elif condition := condition_from(rolled, location):
            feared = self.cause.attacker if harm.name == "flee" else NOBODY
            scene.put(afflicted(scene, victim, replace(condition, against=feared)))
        elif harm.name in CHANGES:
            scene.put(CHANGES[harm.name](victim, rolled, location))
        elif weapons:
            self._lose(rolled, weapons)
        elif harm.name == "damage":
            self.damage.append((rolled.amount, harm.what or self.cause.damage_type))
        elif harm.name == "extra_attack" and (attacker := scene.characters.get(self.cause.attacker)):
            scene.put(attacker.with_notes(**{FREE_ATTACK: 1}))
        self._move(rolled)
        if harm.name not in ("dies", "damage"):
            names = tuple(weapon.name for weapon in weapons)
            self._told.append(rolled.phrase(names, hidden=victim.npc and harm.name == "set"))

    def _weapons_hit(self, harm: Harm) -> list[Weapon]:
        if harm.what == "grenades":
            return [weapon for weapon in self.victim.weapons if is_grenade(weapon)]
        held = held_in(self.struck, self.cause.location)
        return [held] if held and harm.name in ("drop_held", "destroy_held", "detonate", "stray_shot") else []

    def _lose(self, rolled: Rolled, weapons: list[Weapon]) -> None:
        scene, victim, harm = self.scene, self.victim, rolled.harm
        set_off = partial(bystanders.set_off, scene, victim, delayed=harm.lasts is not None)
        if harm.name == "drop_held":
            scene.put(dropping(victim, [weapon for weapon in weapons if not weapon.natural]))
        elif harm.name == "destroy_held":
            scene.put(used_up(victim, weapons[0]))
        elif harm.name == "stray_shot":
            self._aftermath.append(partial(bystanders.shoot_astray, scene, victim, weapons[0], rolled.amount))
        elif harm.what == "held_explosive":
            self._aftermath.append(partial(set_off, [replace(weapons[0], count=1)]))
        else:
            scene.put(without_weapons(victim, weapons))
            self._aftermath.append(partial(set_off, weapons))

    def _move(self, rolled: Rolled) -> None:
        """What a harm does on the map."""
        scene, victim, harm = self.scene, self.victim, rolled.harm
        if harm.name == "knockback":
            source = self.cause.centre or self.cause.attacker
            self._flight = bystanders.throw_back(scene, victim.id, source, rolled.amount)
        elif harm.name == "corpse_runs":
            self._flight = bystanders.run_amok(scene, victim)
        elif harm.name == "slippery" and place_of(scene, victim.id):
            when = (harm.what,) if harm.what else ()
            pool = Condition(id="slippery", value=rolled.amount, applies_to=when, until=UNTIL_FIGHT_ENDS)
            scene.put(victim.with_condition(pool))

    def _spread(self, area: Area) -> None:
        scene, victim = self.scene, self.struck
        if all(isinstance(one, Harm) and (one.name, one.amount) == ("damage", "0") for one in area.then):
            return
        [effect] = preview((area,), scene.dice(victim))
        scene.tell(BystandersThreatened(effect))
        if area.area == "path":
            found = self._flight.met if self._flight else None
        else:
            found = bystanders.within(scene, victim.id, None if area.area in REACHES else int(area.area))
        prompt = say("heresy-ask-bystanders", who=victim.who, reach=effect.args["reach"])
        question = Question(kind=BYSTANDERS, prompt=prompt, data=self._stored(area))
        settle_who(scene, question, victim.id, found, spared=(victim.id,))

    def _stored(self, effect: Area | Fork) -> dict[str, Any]:
        return {
            "victim": self.struck.id,
            "attacker": self.cause.attacker,
            "damage_type": self.cause.damage_type,
            "effect": effect.model_dump(mode="json", by_alias=True, exclude_defaults=True),
        }
