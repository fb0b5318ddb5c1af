"""Apply a row of a critical table: roll its tests, choose its branches and change the sheet."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from rules.core.character import Condition
from rules.core.maps.battle_map import Position
from rules.core.orders import NOBODY
from rules.core.questions import Question
from rules.engine.map.positions import position_of
from rules.engine.weapons import with_weapon_spent, with_weapons_dropped, without_weapons
from rules.games.heresy.action_costs import FREE_ATTACK
from rules.games.heresy.body.conditions import UNTIL_FIGHT_ENDS, stun, with_new_condition
from rules.games.heresy.body.death import kill
from rules.games.heresy.body.fatigue import collapse_if_exhausted
from rules.games.heresy.character.profile import armour_at, check_name
from rules.games.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.games.heresy.character.weapons import held_in, is_grenade, is_powered
from rules.games.heresy.checks import take_test
from rules.games.heresy.criticals import bystanders, reading
from rules.games.heresy.criticals.effects import (
    TESTS,
    Area,
    Branch,
    Chance,
    Effects,
    Harm,
    RandomChoice,
    Risk,
    VictimTest,
)
from rules.games.heresy.criticals.injuries import condition_from, with_injury
from rules.games.heresy.criticals.tables import RowAddress
from rules.games.heresy.zones import resolve_affected
from rules.text.phrases import Event, Phrase, Who, say

BYSTANDERS, OBSTACLE = "bystanders", "obstacle"


class CriticalEffectsSuffered(Event):
    who: Who
    effects: tuple[Phrase, ...]
    needs_gm: bool = False  # stored journals have it


class BystandersThreatened(Event):
    effect: Phrase


@dataclass(frozen=True)
class DamageSource:
    """The source, type and location of damage."""

    damage_type: str
    location: str
    attacker: int = NOBODY
    melee: bool | None = None  # None when it was not an attack
    centre: Position | None = None  # of a blast, which throws people away from itself


def apply_row(scene: HeresyScene, victim: Acolyte, cause: DamageSource, critical: int) -> None:
    address = RowAddress.of(cause.damage_type, cause.location, critical)
    scene.tell(reading.quote_row(address, cause.location, scene.texts, victim.who))
    EffectApplier(scene, victim, cause).apply(address.row.effects)


@dataclass
class EffectApplier:
    """The application of a list of effects to one character."""

    scene: HeresyScene
    when_hit: Acolyte  # the victim before these effects, which decides a row's branches
    cause: DamageSource
    # Damage is for the caller to deal, since it may lead to another row.
    damage: list[tuple[int, str]] = field(default_factory=list)

    _lines: list[Phrase] = field(default_factory=list)
    _deferred: list[Callable[[], None]] = field(default_factory=list)  # effects on other characters
    _forced_move: bystanders.ForcedMove | None = None
    _harm_names: set[str] = field(default_factory=set)

    @property
    def victim(self) -> Acolyte:
        return self.scene[self.when_hit.id]

    def apply(self, effects: Effects) -> None:
        """Apply and post the effects. Death comes last, since it does not cancel the rest of a row."""
        self._apply_each(effects)
        if self._lines:
            self.scene.tell(CriticalEffectsSuffered(self.when_hit.who, tuple(self._lines)))
        if "dies" in self._harm_names:
            kill(self.scene, self.victim)
        collapse_if_exhausted(self.scene, self.victim)
        for consequence in self._deferred:
            consequence()

    def _apply_each(self, effects: Effects) -> None:
        dice = self.scene.dice(self.when_hit)
        # Roll the tests first, so that the row's own fatigue does not hinder them.
        tests = {effect: self._roll_test(effect) for effect in effects if isinstance(effect, VictimTest)}
        for effect in effects:
            match effect:
                case Harm():
                    self._apply_harm(effect)
                case VictimTest():
                    passed, line = tests[effect]
                    self._lines.append(line)
                    self._apply_each(effect.passed if passed else effect.failed)
                case Branch():
                    self._apply_branch(effect)
                case Chance():
                    happened, line = reading.roll_chance(effect, dice)
                    self._lines.append(line)
                    self._apply_each(effect.then if happened else ())
                case RandomChoice():
                    self._apply_each(reading.roll_choice(effect, dice))
                case Area():
                    self._deferred.append(partial(self._apply_to_area, reading.roll_area(effect, dice)))
                case Risk():
                    self.scene.put(self.victim.with_condition(Condition(id=effect.each_round)))
                    self._lines += reading.describe_effects((effect,), dice)

    def _roll_test(self, trial: VictimTest) -> tuple[bool, Phrase]:
        check, roll, passed = TESTS[trial.test], None, False
        if check != "dodge" or self.scene.system.can_act(self.victim):
            result = take_test(self.scene, self.victim, check, trial.test)
            roll, passed = result.roll, result.passed
        return passed, say("heresy-row-tested", check=check_name(check), roll=roll, passed=passed)

    def _apply_branch(self, branch: Branch) -> None:
        if branch.circumstance == "hits_obstacle" and self._forced_move is None:
            prompt = say("heresy-ask-obstacle", who=self.when_hit.who)
            question = Question(kind=OBSTACLE, prompt=prompt, choices=("yes", "no"), default="no")
            self.scene.ask(replace(question, data=self._question_data(branch)))
        elif (applies := self._circumstance_applies(branch.circumstance)) is None:
            self._lines += reading.describe_effects((branch,), self.scene.dice(self.when_hit))
        elif applies and not branch.then:
            self._lines.append(say("heresy-row-armour-holds"))
        else:
            self._apply_each(branch.then if applies else branch.otherwise)

    def _circumstance_applies(self, circumstance: str) -> bool | None:
        """Check a branch's circumstance. Return None if the bot cannot tell."""
        victim, melee, held = self.when_hit, self.cause.melee, held_in(self.when_hit, self.cause.location)
        return {
            "helmet": armour_at(victim, "head") > 0,
            "body_armour": armour_at(victim, "body") > 0,
            "carries_ammo": any(weapon.firearm for weapon in victim.weapons),
            "carries_grenades": any(map(is_grenade, victim.weapons)),
            "carries_powered_weapon": any(map(is_powered, victim.weapons)),
            "holds_explosive": held is not None and is_grenade(held),
            "holds_ranged_weapon": held is not None and held.firearm,
            "hits_obstacle": self._forced_move is not None and self._forced_move.stopped,
            "melee_attack": melee,
            "ranged_attack": None if melee is None else not melee,
        }[circumstance]

    def _apply_harm(self, harm: Harm) -> None:
        scene, victim, location = self.scene, self.victim, self.cause.location
        rolled, weapons = reading.roll_harm(harm, scene.dice(victim)), self._weapons_hit(harm)
        self._harm_names.add(harm.name)
        if harm.name == "stunned":
            if not stun(scene, victim, rolled.condition("stunned")):
                return
        elif condition := condition_from(rolled, location):
            feared = self.cause.attacker if harm.name == "flee" else NOBODY
            scene.put(with_new_condition(scene, victim, replace(condition, against=feared)))
        elif injured := with_injury(victim, rolled, location):
            scene.put(injured)
        elif weapons:
            self._apply_to_weapons(rolled, weapons)
        elif harm.name == "damage":
            self.damage.append((rolled.amount, harm.what or self.cause.damage_type))
        elif harm.name == "extra_attack" and (attacker := scene.characters.get(self.cause.attacker)):
            scene.put(attacker.with_notes(**{FREE_ATTACK: 1}))
        self._apply_on_map(rolled)
        if harm.name not in ("dies", "damage"):
            names = tuple(weapon.name for weapon in weapons)
            self._lines.append(rolled.phrase(names, hidden=victim.npc and harm.name == "set"))

    def _weapons_hit(self, harm: Harm) -> list[Weapon]:
        if harm.what == "grenades":
            return [weapon for weapon in self.victim.weapons if is_grenade(weapon)]
        held = held_in(self.when_hit, self.cause.location)
        return [held] if held and harm.name in ("drop_held", "destroy_held", "detonate", "stray_shot") else []

    def _apply_to_weapons(self, rolled: reading.RolledHarm, weapons: list[Weapon]) -> None:
        scene, victim, harm = self.scene, self.victim, rolled.harm
        set_off = partial(bystanders.detonate_grenades, scene, victim, delayed=harm.lasts is not None)
        if harm.name == "drop_held":
            scene.put(with_weapons_dropped(victim, [weapon for weapon in weapons if not weapon.natural]))
        elif harm.name == "destroy_held":
            scene.put(with_weapon_spent(victim, weapons[0]))
        elif harm.name == "stray_shot":
            self._deferred.append(
                partial(bystanders.fire_stray_shot, scene, victim, weapons[0], rolled.amount)
            )
        elif harm.what == "held_explosive":
            self._deferred.append(partial(set_off, [replace(weapons[0], count=1)]))
        else:
            scene.put(without_weapons(victim, weapons))
            self._deferred.append(partial(set_off, weapons))

    def _apply_on_map(self, rolled: reading.RolledHarm) -> None:
        scene, victim, harm = self.scene, self.victim, rolled.harm
        if harm.name == "knockback":
            source = self.cause.centre or self.cause.attacker
            self._forced_move = bystanders.throw_back(scene, victim.id, source, rolled.amount)
        elif harm.name == "corpse_runs":
            self._forced_move = bystanders.move_corpse(scene, victim)
        elif harm.name == "slippery" and position_of(scene, victim.id):
            when = (harm.what,) if harm.what else ()
            pool = Condition(id="slippery", value=rolled.amount, applies_to=when, until=UNTIL_FIGHT_ENDS)
            scene.put(victim.with_condition(pool))

    def _apply_to_area(self, area: Area) -> None:
        scene, victim = self.scene, self.when_hit
        if all(isinstance(harm, Harm) and (harm.name, harm.amount) == ("damage", "0") for harm in area.then):
            return
        [effect] = reading.describe_effects((area,), scene.dice(victim))
        scene.tell(BystandersThreatened(effect))
        if area.area == "path":
            found = self._forced_move.met if self._forced_move else None
        else:
            found = bystanders.characters_within(
                scene, victim.id, None if area.area == "nearby" else int(area.area)
            )
        prompt = say("heresy-ask-bystanders", who=victim.who, reach=effect.args["reach"])
        question = Question(kind=BYSTANDERS, prompt=prompt, data=self._question_data(area))
        resolve_affected(scene, question, victim.id, found, spared=(victim.id,))

    def _question_data(self, effect: Area | Branch) -> dict[str, Any]:
        return {
            "victim": self.when_hit.id,
            "attacker": self.cause.attacker,
            "damage_type": self.cause.damage_type,
            "effect": effect.model_dump(mode="json", by_alias=True, exclude_defaults=True),
        }
