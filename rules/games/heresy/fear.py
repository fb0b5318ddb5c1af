"""Fear tests, the Shock table, and snapping out of shock."""

from dataclasses import replace

from pydantic import TypeAdapter

from rules.core.character import HOUR, Condition
from rules.core.options import Number
from rules.core.orders import NOBODY, Order, Verb
from rules.core.ranges import Range, RangeTable
from rules.core.system import Action
from rules.dice.formula import formula
from rules.engine.game_data import GameData, Rollable
from rules.engine.map.positions import sees
from rules.engine.weapons import with_weapons_dropped
from rules.games.heresy.body.conditions import UNTIL_FIGHT_ENDS, end_broken_grapple
from rules.games.heresy.body.death import require_alive
from rules.games.heresy.character.abilities import condition_sets
from rules.games.heresy.character.display import duration
from rules.games.heresy.character.sheet import MAX_TALLY, Acolyte, HeresyScene
from rules.games.heresy.character.weapons import ARMOURY
from rules.games.heresy.checks import stated_modifier, take_test
from rules.games.heresy.content import DATA
from rules.text.phrases import Event, Mark, Phrase, Refusal, Secret, Sum, Term, Who, say
from rules.text.strict_yaml import load_data

RATING = Number("rating", 1, low=1, high=4)
UNTIL_SNAPPED_OUT = "snapped_out"
_PER_RATING, _PER_DEGREE = -10, 10
_INSANITY_DEGREES = 3


class _Shock(GameData):
    conditions: tuple[str, ...]
    rounds: Rollable | None = None
    hours: Rollable | None = None
    then: str | None = None
    insanity: Rollable = "0"
    willpower: Rollable = "0"  # lost for good
    drops: bool = False


_SHOCKS = TypeAdapter(dict[str, _Shock]).validate_python(load_data(DATA / "shock.yaml"))
SHOCK_TABLE = RangeTable(_SHOCKS.items(), lambda entry: Range.parse(entry[0]))
_FOLLOW_UPS = {(row.conditions[0], row.then) for row in _SHOCKS.values()}


class FearTested(Event):
    who: Who
    source: Who | None
    roll: int
    passed: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.passed else Mark.NONE


class ShockRolled(Event):
    roll: Sum | Secret[Sum]


class FrightTaken(Event):
    who: Who
    effects: tuple[Phrase, ...]


class SnapOutTested(Event):
    who: Who
    condition: Term
    roll: int
    passed: bool


def _check(scene: HeresyScene, order: Order) -> Order:
    """Validate the order, and make the tested character its actor: either side may be named first."""
    actor, target = scene[order.actor], scene.characters.get(order.target)
    if target and actor.fear and not target.fear:
        if not scene.by_gm:
            raise Refusal("heresy-gm-frightens")
        actor, target = target, actor
    elif target is None and RATING.id not in order.options:
        target = _most_fearsome(scene, actor)
    rated = RATING.id in order.options or (scene.by_gm and target is None)
    if not rated and not (target and target.fear):
        raise Refusal("heresy-nothing-to-fear")
    require_alive(actor)
    if scene.system.is_down(actor):
        raise Refusal("actor-helpless", who=actor.who)
    return replace(order, actor=actor.id, target=target.id if target else NOBODY)


def _most_fearsome(scene: HeresyScene, actor: Acolyte) -> Acolyte | None:
    fight = scene.fight_of(actor)
    present = (scene[other] for other in (fight.members if fight else scene.characters))
    foes = [foe for foe in present if foe.npc != actor.npc and foe.fear and not (foe.hidden or foe.dead)]
    return max(foes, key=lambda foe: foe.fear, default=None)


def _test_fear(scene: HeresyScene, order: Order) -> None:
    victim, source = scene[order.actor], scene.characters.get(order.target)
    rating = source.fear if source and RATING.id not in order.options else RATING.of(order.options)
    modifiers = stated_modifier(order).plus(Term("field", "fear"), _PER_RATING * (rating - 1))
    result = take_test(scene, victim, "wp", "willpower", modifiers)
    scene.tell(FearTested(victim.who, source.who if source else None, result.roll, result.passed))
    if result.passed:
        return
    if victim.fighter:
        die = Sum.of(say("heresy-die", sides=100), scene.dice(victim).roll(100, "shock"))
        roll = die.plus(say("heresy-degrees-of-failure"), _PER_DEGREE * result.degrees)
        scene.tell(ShockRolled(victim.secret_if_npc(roll)))
        _, row = SHOCK_TABLE.look_up(roll.total)
    else:
        row = _Shock(conditions=("uneasy",), insanity="1d5" if result.degrees >= _INSANITY_DEGREES else "0")
    _apply_shock(scene, scene[victim.id], row, order.target)


def _apply_shock(scene: HeresyScene, victim: Acolyte, row: _Shock, source: int) -> None:
    dice, effects = scene.dice(victim), []
    rounds = formula(row.rounds).roll(dice, "duration") if row.rounds else None
    seconds = formula(row.hours).roll(dice, "duration") * HOUR if row.hours else None
    for name in row.conditions:
        ending = UNTIL_SNAPPED_OUT if condition_sets(name, "snaps_out") else UNTIL_FIGHT_ENDS
        condition = Condition(
            id=name,
            rounds=rounds,
            seconds=seconds,
            until=None if rounds or seconds else ending,
            applies_to=(row.then,) if row.then else (),
            against=source,
        )
        victim = victim.with_condition(condition)
        effects.append(say("heresy-fright", condition=condition.name, lasts=duration(condition)))
    if row.drops:
        victim = with_weapons_dropped(
            victim, [weapon for weapon in ARMOURY.in_hand(victim) if not weapon.natural]
        )
    if insanity := formula(row.insanity).roll(dice, "insanity"):
        victim = victim.with_state(insanity=min(MAX_TALLY, victim.state.insanity + insanity))
        effects.append(say("heresy-insanity-gained", points=insanity))
    if lost := formula(row.willpower).roll(dice, "reduce"):
        left = max(0, victim.characteristics["wp"] - lost)
        victim = replace(victim, characteristics={**victim.characteristics, "wp": left})
        effects.append(say("heresy-willpower-lost", points=lost))
    scene.tell(FrightTaken(victim.who, tuple(effects)))
    end_broken_grapple(scene, scene.put(victim))


def snap_out(scene: HeresyScene, character: Acolyte) -> None:
    """Test to end each shock, at the start of a turn. A routed character must first have escaped."""
    for shock in character.state.conditions:
        if condition_sets(shock.id, "snaps_out") and (
            shock.id != "routed" or _has_escaped(scene, character, shock)
        ):
            result = take_test(scene, scene[character.id], "wp", "willpower")
            scene.tell(SnapOutTested(character.who, Term("condition", shock.id), result.roll, result.passed))
            if result.passed:
                add_follow_up_condition(
                    scene, scene.put(scene[character.id].without_conditions(shock.id)), shock
                )


def _has_escaped(scene: HeresyScene, character: Acolyte, rout: Condition) -> bool:
    """Return whether they have run for a turn, or what frightened them is down or out of sight."""
    source = scene.characters.get(rout.against)
    gone = source is not None and (scene.system.is_down(source) or not sees(scene, character.id, source.id))
    return gone or character.has("running")


def add_follow_up_condition(scene: HeresyScene, character: Acolyte, ended: Condition) -> None:
    """Add the condition that follows an ended shock for the rest of the fight."""
    for name in ended.applies_to:
        if (ended.id, name) in _FOLLOW_UPS and character.fighter:
            follow_up = Condition(id=name, until=UNTIL_FIGHT_ENDS)
            scene.put(character.with_condition(follow_up))
            description = say("heresy-fright", condition=follow_up.name, lasts=duration(follow_up))
            scene.tell(FrightTaken(character.who, (description,)))


FEAR = Action(
    Verb.ACT,
    "fear",
    _test_fear,
    _check,
    target="optional",
    takes=("modifier",),
    options=(RATING,),
    while_helpless=True,
)
