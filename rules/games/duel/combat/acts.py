"""Actions other than attacks: defending, escaping, standing up, waiting and letting others go first."""

from functools import partial

from rules.core.character import DISARMED, PRONE
from rules.core.maps.battle_map import IN_SIGHT, TOUCH
from rules.core.orders import NOBODY, Order, Verb
from rules.core.system import Action
from rules.engine.conditions import requires_condition
from rules.engine.map.movement import move, stand
from rules.engine.map.positions import neighbours, position_of
from rules.engine.map.routes import require_destination
from rules.engine.points import require_turn
from rules.engine.weapons import pick_up
from rules.games.duel.body.health import end_holds
from rules.games.duel.character.sheet import DODGE, GRAPPLED, STRENGTH, DuelScene
from rules.games.duel.character.weapons import ARMOURY
from rules.games.duel.checks import edge, roll
from rules.games.duel.combat import defence
from rules.games.duel.combat.attack import require_free
from rules.games.duel.combat.declarations import REPEAT, TEXT, declare, require_may_declare
from rules.games.duel.combat.initiative import EVERYONE, YIELDS_TO, score_of
from rules.text.phrases import Event, Mark, Phrase, Refusal, Who

WAIT = "wait"


class EscapeTried(Event):
    who: Who
    own: Phrase
    holder: Who | None
    theirs: Phrase | None
    free: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.free else Mark.NONE


class Improvised(Event):
    mark = Mark.CALLS_GM
    who: Who
    text: str
    target: Who | None


class PlaceYielded(Event):
    who: Who
    to: Who | None


def _require_fight(scene: DuelScene, order: Order) -> None:
    if scene[order.actor].fighter is None:
        raise Refusal("duel-fight-only", who=scene[order.actor].who)


def _check_defence(scene: DuelScene, order: Order) -> None:
    actor = scene[order.actor]
    if actor.fighter is None:
        raise Refusal("duel-standing-defence", who=actor.who)
    require_free(actor)
    if order.action == defence.FLEE and actor.has(PRONE):
        raise Refusal("duel-prone", who=actor.who)


def _do_nothing(_scene: DuelScene, _order: Order) -> None:
    """Do nothing at the actor's turn: a dodge or a parry is rolled when an attack comes."""


def _flee(scene: DuelScene, order: Order) -> None:
    # A runner caught by a faster attacker has used their attempt.
    if not scene[order.actor].note(defence.CAUGHT):
        defence.roll_to_flee(scene, scene[order.actor])


def _check_ending_condition(scene: DuelScene, order: Order) -> None:
    requires_condition(_ENDS_CONDITION[order.action])(scene, order)
    if order.action != "escape":
        require_free(scene[order.actor])


def _escape(scene: DuelScene, order: Order) -> None:
    """Roll Strength once, against each holder's. A hold that a GM imposed needs a plain success."""
    actor = scene[order.actor]
    own = roll(scene, actor, STRENGTH, "test", modifier=order.modifier, edges=edge("given", order.advantage))
    for hold in [held for held in actor.state.conditions if held.id == GRAPPLED]:
        holder = scene.characters.get(hold.against)
        theirs = roll(scene, holder, STRENGTH, "test", against=actor) if holder and own.passed else None
        free = own.beats(theirs) if theirs else own.passed
        answer = theirs.brief if theirs else None
        scene.tell(EscapeTried(actor.who, own.brief, holder.who if holder else None, answer, free))
        if free:
            scene.put(scene[actor.id].without_these(hold))


def _improvise(scene: DuelScene, order: Order) -> None:
    target = scene.characters.get(order.target)
    scene.tell(Improvised(scene[order.actor].who, TEXT.of(order.options), target.who if target else None))


def _check_release(scene: DuelScene, order: Order) -> None:
    actor = scene[order.actor]
    if not any(other.condition_against(GRAPPLED, actor.id) for other in scene.characters.values()):
        raise Refusal("duel-holds-nobody", who=actor.who)


def _release(scene: DuelScene, order: Order) -> None:
    """Release a hold at once: it takes no time, so it is not declared."""
    end_holds(scene, scene[order.actor], [GRAPPLED])


def _check_yield(scene: DuelScene, order: Order) -> None:
    actor = scene[order.actor]
    require_may_declare(scene, actor)
    leader = None if order.target == NOBODY else scene[order.target]
    if leader and scene.fight_of(leader) != scene.fight_of(actor):
        raise Refusal("not-fighting", who=leader.who)
    if leader and score_of(leader) >= score_of(actor):
        raise Refusal("duel-yield-to-faster", who=leader.who)


def _yield(scene: DuelScene, order: Order) -> None:
    """Act later this round: after the target, or after everyone. The action is declared separately."""
    actor, leader = scene[order.actor], scene.characters.get(order.target)
    scene.put(actor.with_notes(**{YIELDS_TO: leader.id if leader else EVERYONE}))
    scene.tell(PlaceYielded(actor.who, leader.who if leader else None))


def reach(scene: DuelScene, order: Order) -> float | None:
    """Return an order's reach. The game has no distances: melee needs adjacency, and a shot needs sight."""
    if order.verb is not Verb.ATTACK:
        return TOUCH if order.verb is Verb.HEAL else None
    return TOUCH if ARMOURY.named(scene[order.actor], order.weapon).melee else IN_SIGHT


def _check_move(scene: DuelScene, order: Order) -> None:
    """Refuse a free move out of melee, since fleeing costs a round and a roll."""
    actor = scene[order.actor]
    if position_of(scene, actor.id) is None:
        raise Refusal("map-not-placed" if scene.maps else "map-none", who=actor.who)
    require_free(actor)
    require_turn(scene, actor)
    for other in neighbours(scene, actor.id):
        plan = other.plan
        if plan and plan.verb is Verb.ATTACK and plan.target == actor.id and reach(scene, plan) == TOUCH:
            scene.refuse_unless_gm(Refusal("duel-engaged", who=actor.who, other=other.who))
    require_destination(scene, order)


_ENDS_CONDITION = {"escape": GRAPPLED, "stand": PRONE, "pick_up": DISARMED}

_declared = partial(Action, Verb.ACT, declare=declare, target="none")
_rolled = partial(_declared, takes=("modifier", "advantage"), options=(REPEAT,))
ACTS = (
    _rolled(DODGE, _do_nothing, _check_defence),
    _rolled(defence.PARRY, _do_nothing, _check_defence),
    _rolled(defence.FLEE, _flee, _check_defence),
    _rolled("escape", _escape, _check_ending_condition),
    _declared("stand", stand, _check_ending_condition),
    _declared("pick_up", pick_up, _check_ending_condition),
    _declared(WAIT, _do_nothing, _require_fight, options=(REPEAT,)),
    _declared("declare", _improvise, _require_fight, target="optional", options=(TEXT,)),
    Action(Verb.ACT, "move", move, _check_move, target="none", takes=("to",)),
    Action(Verb.ACT, "yield", _yield, _check_yield, target="optional"),
    Action(Verb.ACT, "release", _release, _check_release, target="none"),
)
