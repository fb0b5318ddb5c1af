"""Give, drop, take and use items. A game sets the costs, and may have its own rule for using an item."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic

from rules.core.character import CUSTOM_CONDITION, C, Condition
from rules.core.effects import describe_duration, describe_effect
from rules.core.maps.battle_map import TOUCH
from rules.core.options import Text
from rules.core.orders import NOBODY, Order, Verb
from rules.core.scene_state import PARTY
from rules.core.system import Action, Scene
from rules.core.things.belongings import WEAPONS, Lot, Pile
from rules.core.things.catalogue import AMMUNITION
from rules.core.time_spans import parse_duration
from rules.engine.checks import require_other
from rules.engine.conditions import apply_condition
from rules.engine.inventory import belongings, wearing
from rules.engine.inventory.plain_things import complete_plain_things
from rules.engine.map.reach import out_of_reach
from rules.engine.perform import require_able
from rules.engine.weapons import is_dropped
from rules.text.phrases import Event, Name, Phrase, Refusal, Secret, Value, Who

GIVE, DROP, TAKE, USE, WEAR, TAKE_OFF = "give", "drop", "take", "use", "wear", "take_off"
ITEM = Text("item")
MAX_DOSES_AT_ONCE = 20

_EFFECT_FIELDS = {"effect", "lasts", "rads"}


class ThingsMoved(Event):
    action: str
    who: Who
    target: Who | None
    things: tuple[Phrase, ...]


class ThingsUsed(Event):
    who: Who
    things: tuple[Phrase, ...]


class NothingElseChanged(Event):
    pass


class EffectBegan(Event):
    who: Who
    name: Name
    effect: tuple[Phrase, ...] | Secret[tuple[Phrase, ...]]
    length: Value


def bag_order(action: str, actor: int, item: str, count: int = 1, target: int = NOBODY) -> Order:
    options = {ITEM.id: item}
    return Order(verb=Verb.BAG, action=action, actor=actor, target=target, amount=count, options=options)


def eligible_items(scene: Scene[Any], actor: int, action: str) -> Iterator[belongings.NamedLot]:
    """Yield the items, money apart, that the action applies to. `NamedLot.key` is an order's `item`."""
    if action in (USE, WEAR):
        complete_plain_things(scene := scene.fork(), actor)
    applies: Callable[[Lot], bool] = {
        TAKE: lambda _lot: True,
        USE: lambda lot: _can_be_used(lot) and not (lot.worn or _is_ammunition(scene, lot)),
        WEAR: lambda lot: wearing.is_wearable(scene, lot) and not lot.worn,
        TAKE_OFF: lambda lot: lot.worn,
    }.get(action, lambda lot: not is_natural(scene[actor], lot))
    stock = belongings.inventory_of(scene, PARTY if action == TAKE else actor)
    return (entry for entry in belongings.name_lots(scene.system, stock.lots) if applies(entry.lot))


def is_natural(character: Any, lot: Lot) -> bool:
    return any(weapon.natural for weapon in _weapons_in(character, lot))


def apply_item_effect(
    scene: Scene[Any], user: int, name: str, thing: Mapping[str, Any], doses: int = 1
) -> None:
    """Apply the `effect`, `lasts` and `rads` of an item or a drug."""
    effect, lasts, character = thing.get("effect"), thing.get("lasts"), scene[user]
    if effect or lasts:
        rounds, seconds = parse_duration(lasts) if lasts else (None, None)
        given = Condition(id=CUSTOM_CONDITION, label=name, effect=effect, rounds=rounds, seconds=seconds)
        apply_condition(scene, character, given)
        terms = describe_effect(effect, scene.system.checks(character))
        scene.tell(
            EffectBegan(
                character.who, name, character.secret_if_npc(terms), describe_duration(rounds, seconds)
            )
        )
    if rads := thing.get("rads"):
        dose = Order(verb=Verb.GM, action="radiation", target=user, amount=rads * doses)
        scene.system.action(dose.verb, dose.action).carry_out(scene, dose)


def require_receiver_in_reach(scene: Scene[Any], order: Order) -> None:
    """Require another character as the receiver, and on a map an adjacent one."""
    require_other(scene, order)
    if too_far := out_of_reach(scene, order, TOUCH):
        scene.refuse_unless_gm(too_far)


def require_transferable(scene: Scene[Any], owner: Any, things: Pile) -> None:
    """Refuse to give away natural weapons, or dropped ones unless a GM does it."""
    for weapon in (weapon for lot in things.lots for weapon in _weapons_in(owner, lot)):
        if weapon.natural:
            raise Refusal("bag-natural", who=owner.who, weapon=weapon.name)
        if is_dropped(owner, weapon):
            scene.refuse_unless_gm(Refusal("bag-weapon-dropped", who=owner.who, weapon=weapon.name))


def _can_be_used(lot: Lot) -> bool:
    """Exclude weapons that do not stack: a grenade is used up, but a sword would only be lost."""
    return lot.place != WEAPONS or lot.stacks


def _is_ammunition(scene: Scene[Any], lot: Lot) -> bool:
    entry = scene.catalogue.find(lot.name)
    return entry is not None and entry.kind == AMMUNITION and not lot.details.keys() & _EFFECT_FIELDS


def _piece(scene: Scene[Any], order: Order) -> Lot:
    complete_plain_things(scene, order.actor)
    return wearing.find_piece(scene, order.actor, ITEM.of(order.options), to_put_on=order.action != TAKE_OFF)


def _check_wearing(scene: Scene[Any], order: Order) -> None:
    require_able(scene, scene[order.actor])
    _piece(scene.fork(), order)


def _wear(scene: Scene[Any], order: Order) -> None:
    change = wearing.take_off if order.action == TAKE_OFF else wearing.put_on
    change(scene, order.actor, _piece(scene, order))


def _is_put_on(scene: Scene[Any], order: Order) -> bool:
    """Tell whether using the order's item means wearing it: it can be worn, and has no effect of its own."""
    lots = _selected(scene, replace(order, amount=1)).lots
    return any(wearing.is_wearable(scene, lot) and not lot.details.keys() & _EFFECT_FIELDS for lot in lots)


def _weapons_in(character: Any, lot: Lot) -> list[Any]:
    weapons = character.carried_weapons if lot.place == WEAPONS else ()
    return [weapon for weapon in weapons if weapon.name == lot.name]


def _source_and_receiver(order: Order) -> tuple[int, int]:
    """Return the ids of the holder and the receiver of the order's items."""
    return (PARTY, order.actor) if order.action == TAKE else (order.actor, order.target or PARTY)


def _selected(scene: Scene[Any], order: Order) -> Pile:
    return belongings.select(scene, _source_and_receiver(order)[0], ITEM.of(order.options), order.amount or 1)


def _check_move(scene: Scene[Any], order: Order) -> None:
    actor = scene[order.actor]
    require_able(scene, actor)
    things = _selected(scene, order)
    if order.action != TAKE:
        require_transferable(scene, actor, things)
    if order.action == GIVE:
        require_receiver_in_reach(scene, order)
    belongings.add(scene.fork(), _source_and_receiver(order)[1], things)


def _move(scene: Scene[Any], order: Order) -> None:
    actor, target, things = scene[order.actor], scene.characters.get(order.target), _selected(scene, order)
    belongings.move(scene, *_source_and_receiver(order), things)
    moved = ThingsMoved(
        order.action, actor.who, target and target.who, belongings.describe_items(scene, things)
    )
    # What passes between NPCs stays the GM's secret.
    scene.events.append(actor.secret_if_npc(moved) if target and target.npc else moved)


@dataclass(frozen=True)
class _UseAction(Generic[C]):
    handling: Callable[[Scene[C], Order], int | None]
    rule_for: Callable[[Order, Lot], Order | None]

    def check(self, scene: Scene[C], order: Order) -> None:
        require_able(scene, scene[order.actor])
        complete_plain_things(scene, order.actor)
        if _is_put_on(scene, order):
            _piece(scene, order)
            return
        if rule := self._game_order(scene, order):
            scene.system.action(rule.verb, rule.action).check(scene, rule)
            # An unlimited supply is a single item that gives any number of doses.
            if not _selected(scene, replace(order, amount=1)).lots[0].stacks:
                return
        for lot in _selected(scene, order).lots:
            if not _can_be_used(lot):
                raise Refusal("bag-weapon-not-used", weapon=lot.name)
            if _is_ammunition(scene, lot):
                raise Refusal("bag-ammunition-not-used", name=lot.name)

    def cost(self, scene: Scene[C], order: Order) -> int | None:
        if (rule := self._game_order(scene, order)) is None:
            return self.handling(scene, order)
        each = scene.system.action(rule.verb, rule.action).cost(scene, rule)
        return each and each * (order.amount or 1)

    def carry_out(self, scene: Scene[C], order: Order) -> None:
        if _is_put_on(scene, order):
            _wear(scene, order)
            return
        if rule := self._game_order(scene, order):
            self._use_doses(scene, rule, order.amount or 1)
            return
        things = _selected(scene, order)
        belongings.remove(scene, order.actor, things)
        scene.tell(ThingsUsed(scene[order.actor].who, belongings.describe_items(scene, things)))
        changed = False
        for lot in things.lots:
            apply_item_effect(scene, order.actor, lot.name, lot.details, lot.count)
            changed |= scene.system.use_item(scene, scene[order.actor], lot) or bool(
                lot.details.keys() & _EFFECT_FIELDS
            )
        if not changed:
            scene.tell(NothingElseChanged())

    def _game_order(self, scene: Scene[C], order: Order) -> Order | None:
        """Return the game's own order for one dose of the item, if it has one."""
        lots = _selected(scene, replace(order, amount=1)).lots
        rule = self.rule_for(order, lots[0]) if lots else None
        if rule and (order.amount or 1) > MAX_DOSES_AT_ONCE:
            raise Refusal("bag-too-many-doses", limit=MAX_DOSES_AT_ONCE)
        return rule

    @staticmethod
    def _use_doses(scene: Scene[C], rule: Order, doses: int) -> None:
        """Use the doses one by one. Those that are no longer needed stay in the bag."""
        action = scene.system.action(rule.verb, rule.action)
        for _ in range(doses):
            try:
                action.check(scene, rule)
            except Refusal as refusal:
                scene.note(refusal.phrase)
                return
            action.carry_out(scene, rule)


def bag_actions(
    cost: Callable[[Scene[C], Order], int | None] = lambda _scene, _order: None,
    *,
    declare: Callable[[Scene[C], Order], None] | None = None,
    rule_for: Callable[[Order, Lot], Order | None] = lambda _order, _lot: None,
) -> tuple[Action[C], ...]:
    """Build the inventory actions for `System.actions`. Dropping is free.

    `rule_for` gives the game's own order that uses up one of an item, such as a drug, if it has one.
    """
    using = _UseAction(cost, rule_for)
    common: dict[str, Any] = {"options": (ITEM,), "declare": declare}
    return (
        Action(Verb.BAG, GIVE, _move, _check_move, cost, **common),
        Action(Verb.BAG, TAKE, _move, _check_move, cost, target="none", **common),
        Action(Verb.BAG, USE, using.carry_out, using.check, using.cost, target="none", **common),
        Action(Verb.BAG, WEAR, _wear, _check_wearing, cost, target="none", **common),
        Action(Verb.BAG, TAKE_OFF, _wear, _check_wearing, cost, target="none", **common),
        Action(Verb.BAG, DROP, _move, _check_move, target="none", options=(ITEM,)),
    )
