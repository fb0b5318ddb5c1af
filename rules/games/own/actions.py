"""The game file's attacks, treatments and other actions, as the engine's `Action`s."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from propcache import cached_property

from rules.core.character import DEAD, DISARMED, Stage
from rules.core.guards import require_alive, require_damage_amount
from rules.core.maps.battle_map import IN_SIGHT, TOUCH
from rules.core.orders import Order, Verb
from rules.core.system import Action, Argument, fixed_cost
from rules.engine import weapons
from rules.engine.checks import require_other
from rules.engine.conditions import requires_condition
from rules.engine.map import movement
from rules.engine.map.positions import cover_of
from rules.engine.map.reach import out_of_reach
from rules.engine.map.routes import require_destination, route_of
from rules.engine.turns import stage_of
from rules.games.own.events import OwnActed
from rules.games.own.file.checking import CheckedFile
from rules.games.own.file.formulas import Formula, as_number
from rules.games.own.file.model import AMOUNT, COVER, GameFile, address
from rules.games.own.file.play_parts import ActionRule
from rules.games.own.file.steps import Afflict, Refuse
from rules.games.own.gear import weapon_in_hand
from rules.games.own.numbers import Numbers
from rules.games.own.options import opening_question, options_of
from rules.games.own.runtime import changes, flow
from rules.games.own.runtime.groups import named_targets
from rules.games.own.runtime.run import InputNeededError, Run
from rules.games.own.runtime.state import Purpose
from rules.games.own.runtime.steps import Interpreter
from rules.games.own.secrecy import Tracked, TrackedNumber
from rules.games.own.sheet import ARMOURY, UNARMED, Hero, OwnScene, Weapon
from rules.text.names import fold
from rules.text.phrases import Refusal, Term

_TAKES: tuple[Argument, ...] = ("distance", "modifier", "advantage")


@dataclass(frozen=True)
class DeclaredAction:
    file: CheckedFile
    verb: Verb
    name: str
    rule: ActionRule

    @property
    def block(self) -> str:
        return address(self.verb, self.name)

    def as_action(self) -> Action[Hero]:
        rules, rule, attacks = self.file.rules, self.rule, self.verb is Verb.ATTACK
        return Action(
            self.verb,
            self.name,
            self._carry_out,
            self._check,
            self._cost,
            long=self._is_long,
            target="optional" if self.verb is Verb.ACT and rule.targets != "other" else "required",
            takes=("weapon", *_TAKES) if rule.weapon else _TAKES,
            locations=tuple(rules.words_of(rules.location_list)) if attacks or self._reads_location else (),
            options=options_of(rules, self.block, attacks=attacks) if rules.asks else (),
            while_helpless=rule.gm,
            group=rule.targets == "many",
            gm_only=rule.gm,
            opening=opening_question(rules, self.block),
        )

    def reach(self, scene: OwnScene, order: Order) -> float | None:
        if self.rule.range:
            return max(TOUCH, self._work_out(self.rule.range, scene, order))
        if self.rule.gm or self.verb is not Verb.ATTACK:
            return TOUCH if self.verb is Verb.HEAL and not self.rule.gm else None
        if not self.rule.weapon:
            return IN_SIGHT
        rules = self.file.rules
        weapon = ARMOURY.named(scene[order.actor], order.weapon)
        cells = weapon.values.get(rules.range_field, rules.weapon_fields[rules.range_field])
        return max(TOUCH, cells) if isinstance(cells, int) else TOUCH

    def _check(self, scene: OwnScene, order: Order) -> Order:
        """Check the order, including any `refuse` before the first roll, so that the panel knows of it."""
        if self.rule.gm and not scene.by_gm:
            raise Refusal("own-gm-only", action=Term(self.verb.value, self.name))
        if self.verb is Verb.ATTACK or self.rule.targets == "other":
            require_other(scene, order)
        for target in () if self._revives else named_targets(order):
            require_alive(scene[target])
        if self.rule.weapon:
            order = replace(order, weapon=self._weapon(scene, order).name)
        # The engine checks the reach of the first target only.
        for target in named_targets(order)[1:]:
            further = replace(order, target=target)
            if too_far := out_of_reach(scene, further, self.reach(scene, further)):
                scene.refuse_unless_gm(too_far)
        if self._may_refuse or order.options:
            self._rehearse(scene, order)
        return order

    def _rehearse(self, scene: OwnScene, order: Order) -> None:
        run = self._begin(scene, order, rehearsal=True)
        try:
            Interpreter(run).play()
        except InputNeededError:
            pass
        except Refusal as refusal:
            # Past a failure, a formula may meet the very value that the failure guards against.
            if not run.state.failed or refusal.phrase.key in ("own-refused", "own-answer-impossible"):
                raise

    def _cost(self, scene: OwnScene, order: Order) -> int | None:
        """Return the cost. An action that ignores the turn order is free outside its actor's turn."""
        if self.rule.anytime or self.rule.gm:
            is_stated = "cost" in self.rule.model_fields_set or not self.rule.gm
            if not is_stated or stage_of(scene[order.actor]) is not Stage.ACTING:
                return None
        return max(0, self._work_out(self.rule.cost, scene, order))

    def _is_long(self, scene: OwnScene, order: Order) -> bool:
        return (self._cost(scene, order) or 0) > (scene.system.turn_points(scene, scene[order.actor]) or 0)

    def _carry_out(self, scene: OwnScene, order: Order) -> None:
        actor = scene[order.actor]
        if (
            self.verb is Verb.ATTACK
            and self.rule.weapon
            and (weapon := ARMOURY.named(actor, order.weapon)) != UNARMED
        ):
            drawn = None if weapon is actor.weapons[0] else weapon.name
            if drawn != actor.state.drawn:
                scene.put(actor.with_state(drawn=drawn))
        flow.note_unread(self.file, scene, self.block, modifier=order.modifier, advantage=order.advantage)
        flow.play(self._begin(scene, order))

    def _begin(self, scene: OwnScene, order: Order, *, rehearsal: bool = False) -> Run:
        order = order if self.rule.weapon else replace(order, weapon=UNARMED.name)
        run = flow.begin(self.file, scene, Purpose.ACTION, order, rehearsal=rehearsal)
        run.enter(self.block, whole=True)
        if (
            self.verb is Verb.ATTACK
            and COVER in run.rules.blocks
            and (cover := cover_of(scene, order.target))
        ):
            run.enter(COVER, whole=True)
            run.state.names[AMOUNT] = Tracked(cover)
        return run

    def _work_out(self, formula: Formula, scene: OwnScene, order: Order) -> int:
        if not formula.references:
            return as_number(formula.evaluate(()), formula.line)
        return self._begin(scene, order, rehearsal=True).number(formula).number

    def _weapon(self, scene: OwnScene, order: Order) -> Weapon:
        """Choose the named weapon, or else the one in hand, unless only another reaches."""
        actor, rules = scene[order.actor], self.file.rules
        if order.weapon:
            weapon = ARMOURY.named(actor, order.weapon)
            if rules.disarms and weapons.is_dropped(actor, weapon):
                raise Refusal("own-weapon-dropped", who=actor.who, weapon=weapon.name)
            return weapon
        in_hand = weapon_in_hand(rules, actor)
        if self.verb is not Verb.ATTACK or not scene.positions:
            return in_hand
        for weapon in (in_hand, *ARMOURY.usable(actor)[:-1]):
            armed = replace(order, weapon=weapon.name)
            if not out_of_reach(scene, armed, self.reach(scene, armed)):
                return weapon
        return in_hand

    @cached_property
    def _revives(self) -> bool:
        steps = self.file.rules.own_steps(self.block)
        return any(isinstance(step, Afflict) and step.condition.remove == DEAD for step in steps)

    @cached_property
    def _may_refuse(self) -> bool:
        return any(isinstance(step, Refuse) for step in self.file.rules.reachable(self.block, COVER))

    @property
    def _reads_location(self) -> bool:
        """Whether a treatment reads `location`, and so takes `part:`."""
        return self.verb is Verb.HEAL and self.block in self.file.read_location


def declared_actions(file: CheckedFile) -> Iterator[DeclaredAction]:
    for verb, group in file.rules.actions_by_verb.items():
        yield from (DeclaredAction(file, verb, name, rule) for name, rule in group.items())


def gm_damage(file: CheckedFile) -> Action[Hero]:
    def check(scene: OwnScene, order: Order) -> None:
        require_damage_amount(order)
        require_alive(scene[order.target])

    def carry_out(scene: OwnScene, order: Order) -> None:
        alone = replace(order, actor=order.target, target=0, weapon=UNARMED.name)
        run = flow.begin(file, scene, Purpose.DAMAGE, alone)
        changes.hurt(run, order.target, TrackedNumber(require_damage_amount(order)))
        flow.play(run)

    rules = file.rules
    locations, types = (tuple(rules.words_of(name)) for name in (rules.location_list, rules.type_list))
    return Action(Verb.GM, "damage", carry_out, check, locations=locations, damage_types=types)


def gm_radiation(file: CheckedFile) -> Action[Hero]:
    def carry_out(scene: OwnScene, order: Order) -> None:
        run = flow.begin_alone(file, scene, order.target)
        run.state.names[AMOUNT] = Tracked(order.amount or 0)
        run.enter("radiation", whole=True)
        flow.play(run)

    return Action(Verb.GM, "radiation", carry_out, lambda scene, order: require_alive(scene[order.target]))


def move_action(rules: GameFile) -> Action[Hero]:
    """Build the move action that every game has. With no map it is only reported and paid for."""
    term = Term(Verb.ACT.value, "on-foot" if "move" in map(fold, rules.act) else "move")

    def carry_out(scene: OwnScene, order: Order) -> None:
        if route := route_of(scene, order):
            movement.walk(scene, route)
        else:
            scene.tell(OwnActed(scene[order.actor].who, None, term.kind, term, None, None, success=True))

    return Action(
        Verb.ACT, term.id, carry_out, require_destination, fixed_cost(1), target="none", takes=("to",)
    )


def pick_up_action(rules: GameFile) -> Action[Hero]:
    def carry_out(scene: OwnScene, order: Order) -> None:
        weapons.pick_up(scene, order)
        scene.put(Numbers(rules, scene[order.actor]).settled().hero)

    return Action(Verb.ACT, "pick_up", carry_out, requires_condition(DISARMED), fixed_cost(1), target="none")
