"""The game file's attacks, treatments and other actions, as the engine's `Action`s."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from rules.core.battle_map import TOUCH
from rules.core.character import DEAD
from rules.core.effects import ALL_TESTS, sum_effects
from rules.core.guards import require_alive, require_damage_amount
from rules.core.orders import Order, Verb
from rules.core.system import Action, Argument, Need, fixed_cost
from rules.engine.checks import require_other
from rules.engine.map import movement
from rules.engine.map.positions import cells_to_target
from rules.engine.map.reach import out_of_reach
from rules.engine.map.routes import require_destination, route_of
from rules.games.own.events import POSTED, OwnActed, OwnDamageOrdered, OwnNoEffect, OwnSummed
from rules.games.own.file.model import ActionRule, GameFile
from rules.games.own.file.steps import Afflict, Steps, walk
from rules.games.own.formulas import TARGET
from rules.games.own.run import DiceNeededError, Run
from rules.games.own.secrecy import TrackedNumber, combine_origins
from rules.games.own.sheet import ARMOURY, UNARMED, Hero, OwnScene, Weapon
from rules.games.own.success import action_succeeded
from rules.text.names import fold
from rules.text.phrases import Secret, Sum, Term, say

_TAKES: tuple[Argument, ...] = ("weapon", "distance", "modifier", "advantage")


def declared_actions(rules: GameFile) -> Iterator[Action[Hero]]:
    for verb, group in rules.actions_by_verb.items():
        for name, rule in group.items():
            action = _DeclaredAction(rules, rule, verb)
            target: Need = "optional" if verb is Verb.ACT else "required"
            cost = fixed_cost(rule.cost)
            yield Action(verb, name, action.carry_out, action.check, cost, target=target, takes=_TAKES)


def start_run(
    rules: GameFile, scene: OwnScene, order: Order, weapon: Weapon | None = None, *, rehearsal: bool = False
) -> Run:
    """Start a run with the command's numbers. An effect on `tests` adds to `modifier`."""
    actor = scene[order.actor]
    target = scene[order.target] if order.target else None
    run = Run(rules, scene, actor, target, weapon=weapon, rehearsal=rehearsal)
    added = sum_effects(actor, ALL_TESTS)
    if added.parts:
        total = Sum().plus(say("own-typed"), order.modifier) + added
        run.events.append(OwnSummed(actor.who, "modifier", total))
    run.names.update(
        modifier=TrackedNumber(order.modifier + added.total),
        advantage=TrackedNumber(order.advantage),
        distance=TrackedNumber(cells_to_target(scene, order) or 0),
    )
    return run


def range_of(rules: GameFile, weapon: Weapon) -> int:
    cells = weapon.values.get(rules.range_field, rules.weapon_fields[rules.range_field])
    return max(TOUCH, cells) if isinstance(cells, int) else TOUCH


@dataclass(frozen=True)
class _DeclaredAction:
    rules: GameFile
    rule: ActionRule
    verb: Verb

    def check(self, scene: OwnScene, order: Order) -> Order:
        """Check the order, including any `refuse` before the first roll, so that the panel knows of it."""
        if self.verb is Verb.ATTACK:
            require_other(scene, order)
        if order.target and not _revives(self.rule.steps):
            require_alive(scene[order.target])
        weapon = self._weapon(scene, order)
        with suppress(DiceNeededError):
            start_run(self.rules, scene, order, weapon, rehearsal=True).finish(self.rule.steps)
        return order if order.weapon else replace(order, weapon=weapon.name)

    def carry_out(self, scene: OwnScene, order: Order) -> None:
        actor = scene[order.actor]
        weapon = ARMOURY.named(actor, order.weapon)
        attacks = self.verb is Verb.ATTACK
        if attacks and weapon != UNARMED:
            scene.put(actor.with_state(drawn=None if weapon is actor.weapons[0] else weapon.name))
        run = start_run(self.rules, scene, order, weapon)
        run.finish(self.rule.steps)
        target = scene[order.target].who if order.target not in (0, actor.id) else None
        named = weapon.name if attacks and weapon != UNARMED else None
        term = Term(self.verb.value, order.action)
        success = action_succeeded(self.rule.steps, run)
        commit_run(run, OwnActed(actor.who, target, term.kind, term, named, _damage(run), success))

    def _weapon(self, scene: OwnScene, order: Order) -> Weapon:
        """Choose the named weapon, or else the one in hand, unless only another reaches."""
        actor = scene[order.actor]
        if order.weapon or self.verb is not Verb.ATTACK or not scene.positions:
            return ARMOURY.named(actor, order.weapon)
        return ARMOURY.preferred(
            actor, lambda weapon: not out_of_reach(scene, order, range_of(self.rules, weapon))
        )


def _revives(steps: Steps) -> bool:
    return any(isinstance(step, Afflict) and step.condition.remove == DEAD for step in walk(steps))


def _damage(run: Run) -> int | Secret[int] | None:
    origin = combine_origins([dealt.origin for dealt in run.dealt])
    return TrackedNumber(sum(dealt.number for dealt in run.dealt), origin).said() if run.dealt else None


def commit_run(run: Run, heading: OwnActed | OwnDamageOrdered) -> None:
    if not any(isinstance(event, POSTED) for event in run.events):
        run.events.append(OwnNoEffect())
    run.commit(heading)


def gm_damage(rules: GameFile) -> Action[Hero]:
    def check(scene: OwnScene, order: Order) -> None:
        require_damage_amount(order)
        require_alive(scene[order.target])

    def carry_out(scene: OwnScene, order: Order) -> None:
        amount, run = require_damage_amount(order), Run(rules, scene, scene[order.target], weapon=UNARMED)
        run.hurt(TrackedNumber(amount))
        run.finish()
        commit_run(run, OwnDamageOrdered(run.cast[TARGET].hero.who, amount))

    return Action(Verb.GM, "damage", carry_out, check)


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
