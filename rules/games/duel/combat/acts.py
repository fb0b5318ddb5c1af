"""What else a fighter can do with a round: defend, break free, get up, wait, or let others go first."""

from functools import partial

from rules.core.battle_map import IN_SIGHT, TOUCH
from rules.core.character import DISARMED, PRONE
from rules.core.orders import NOBODY, Order, Verb
from rules.core.system import Action
from rules.engine.conditions import only_while
from rules.engine.map.movement import move, stand
from rules.engine.map.positions import neighbours, place_of
from rules.engine.map.routes import require_destination
from rules.engine.points import require_turn
from rules.engine.weapons import pick_up
from rules.games.duel.body.health import let_go
from rules.games.duel.character.sheet import DODGE, GRAPPLED, STRENGTH, DuelScene
from rules.games.duel.character.weapons import ARMOURY
from rules.games.duel.checks import edge, roll
from rules.games.duel.combat import defence
from rules.games.duel.combat.attack import require_free
from rules.games.duel.combat.declarations import REPEAT, TEXT, declare, require_voice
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


def _in_a_fight(scene: DuelScene, order: Order) -> None:
    if scene[order.actor].fighter is None:
        raise Refusal("duel-fight-only", who=scene[order.actor].who)


def _can_defend(scene: DuelScene, order: Order) -> None:
    actor = scene[order.actor]
    if actor.fighter is None:
        raise Refusal("duel-standing-defence", who=actor.who)
    require_free(actor)
    if order.action == defence.FLEE and actor.has(PRONE):
        raise Refusal("duel-prone", who=actor.who)


def _bide(_scene: DuelScene, _order: Order) -> None:
    """Nothing happens at their own moment: a dodge or a parry is rolled when an attack comes."""


def _flee(scene: DuelScene, order: Order) -> None:
    # Whoever was caught by someone faster has had their try.
    if not scene[order.actor].note(defence.CAUGHT):
        defence.run(scene, scene[order.actor])


def _can_shed(scene: DuelScene, order: Order) -> None:
    only_while(_SHEDS[order.action])(scene, order)
    if order.action != "escape":
        require_free(scene[order.actor])


def _escape(scene: DuelScene, order: Order) -> None:
    """One roll of Strength, against each holder's. Bonds that a GM imposed take a plain success."""
    actor = scene[order.actor]
    own = roll(scene, actor, STRENGTH, "test", modifier=order.modifier, edges=edge("given", order.advantage))
    for hold in [held for held in actor.state.conditions if held.id == GRAPPLED]:
        holder = scene.characters.get(hold.against)
        theirs = roll(scene, holder, STRENGTH, "test", against=actor) if holder and own.passed else None
        free = own.beats(theirs) if theirs else own.passed
        answer = theirs.brief if theirs else None
        scene.tell(EscapeTried(actor.who, own.brief, holder.who if holder else None, answer, free))
        if free:
            scene.put(scene[actor.id].lacking(hold))


def _improvise(scene: DuelScene, order: Order) -> None:
    target = scene.characters.get(order.target)
    scene.tell(Improvised(scene[order.actor].who, TEXT.of(order.options), target.who if target else None))


def _can_release(scene: DuelScene, order: Order) -> None:
    actor = scene[order.actor]
    if not any(other.bond(GRAPPLED, actor.id) for other in scene.characters.values()):
        raise Refusal("duel-holds-nobody", who=actor.who)


def _release(scene: DuelScene, order: Order) -> None:
    """Opening one's hands takes no time, so it is not declared."""
    let_go(scene, scene[order.actor], GRAPPLED)


def _can_yield(scene: DuelScene, order: Order) -> None:
    actor = scene[order.actor]
    require_voice(scene, actor)
    leader = None if order.target == NOBODY else scene[order.target]
    if leader and scene.fight_of(leader) != scene.fight_of(actor):
        raise Refusal("not-fighting", who=leader.who)
    if leader and score_of(leader) >= score_of(actor):
        raise Refusal("duel-yield-to-faster", who=leader.who)


def _yield(scene: DuelScene, order: Order) -> None:
    """Act later this round: after the target, or after everyone. The action is still to be declared."""
    actor, leader = scene[order.actor], scene.characters.get(order.target)
    scene.put(actor.with_notes(**{YIELDS_TO: leader.id if leader else EVERYONE}))
    scene.tell(PlaceYielded(actor.who, leader.who if leader else None))


def reach(scene: DuelScene, order: Order) -> float | None:
    """The game has no distances: on a map a blow needs a neighbour, and a shot needs sight."""
    if order.verb is not Verb.ATTACK:
        return TOUCH if order.verb is Verb.HEAL else None
    return TOUCH if ARMOURY.named(scene[order.actor], order.weapon).melee else IN_SIGHT


def _can_move(scene: DuelScene, order: Order) -> None:
    """A move is free, so it must not do for nothing what fleeing takes a round and a roll to do."""
    actor = scene[order.actor]
    if place_of(scene, actor.id) is None:
        raise Refusal("map-not-placed" if scene.maps else "map-none", who=actor.who)
    require_free(actor)
    require_turn(scene, actor)
    for other in neighbours(scene, actor.id):
        plan = other.plan
        if plan and plan.verb is Verb.ATTACK and plan.target == actor.id and reach(scene, plan) == TOUCH:
            scene.object(Refusal("duel-engaged", who=actor.who, other=other.who))
    require_destination(scene, order)


_SHEDS = {"escape": GRAPPLED, "stand": PRONE, "pick_up": DISARMED}

_declared = partial(Action, Verb.ACT, declare=declare, target="none")
_rolled = partial(_declared, takes=("modifier", "advantage"), options=(REPEAT,))
ACTS = (
    _rolled(DODGE, _bide, _can_defend),
    _rolled(defence.PARRY, _bide, _can_defend),
    _rolled(defence.FLEE, _flee, _can_defend),
    _rolled("escape", _escape, _can_shed),
    _declared("stand", stand, _can_shed),
    _declared("pick_up", pick_up, _can_shed),
    _declared(WAIT, _bide, _in_a_fight, options=(REPEAT,)),
    _declared("declare", _improvise, _in_a_fight, target="optional", options=(TEXT,)),
    Action(Verb.ACT, "move", move, _can_move, target="none", takes=("to",)),
    Action(Verb.ACT, "yield", _yield, _can_yield, target="optional"),
    Action(Verb.ACT, "release", _release, _can_release, target="none"),
)
