"""What else a fighter can do with a round: defend, break free, get up, wait, or let others go first."""

from dataclasses import dataclass

from rules.core.orders import NOBODY, Order, Verb
from rules.core.phrases import Event, Mark, Phrase, Refusal, Term, Who
from rules.core.system import Action
from rules.duel.body.health import let_go
from rules.duel.character import weapons
from rules.duel.character.sheet import DISARMED, DODGE, GRAPPLED, PRONE, STRENGTH, Duellist, DuelScene
from rules.duel.checks import edge, roll
from rules.duel.combat import defence
from rules.duel.combat.attack import require_free
from rules.duel.combat.declarations import REPEAT, TEXT, Deed, require_voice
from rules.duel.combat.initiative import EVERYONE, YIELDS_TO, score_of

WAIT = "wait"


@dataclass(frozen=True)
class EscapeTried(Event):
    who: Who
    own: Phrase
    holder: Who | None
    theirs: Phrase | None
    free: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.free else Mark.NONE


@dataclass(frozen=True)
class StoodUp(Event):
    who: Who


@dataclass(frozen=True)
class PickedUp(Event):
    who: Who
    weapons: tuple[str, ...]


@dataclass(frozen=True)
class Improvised(Event):
    mark = Mark.CALLS_GM
    who: Who
    text: str
    target: Who | None


@dataclass(frozen=True)
class PlaceYielded(Event):
    who: Who
    to: Who | None


def _in_a_fight(scene: DuelScene, order: Order) -> Order:
    if scene[order.actor].fighter is None:
        raise Refusal("duel-fight-only", who=scene[order.actor].who)
    return order


def _can_defend(scene: DuelScene, order: Order) -> Order:
    actor = scene[order.actor]
    if actor.fighter is None:
        raise Refusal("duel-standing-defence", who=actor.who)
    require_free(actor)
    if order.action == defence.FLEE and actor.has(PRONE):
        raise Refusal("duel-prone", who=actor.who)
    return order


def _bide(_scene: DuelScene, _order: Order) -> None:
    """Nothing happens at their own moment: a dodge or a parry is rolled when an attack comes."""


def _flee(scene: DuelScene, order: Order) -> None:
    # Whoever was caught by someone faster has had their try.
    if not scene[order.actor].note(defence.CAUGHT):
        defence.run(scene, scene[order.actor])


def _can_shed(scene: DuelScene, order: Order) -> Order:
    actor, condition = scene[order.actor], _SHEDS[order.action]
    if not actor.has(condition):
        raise Refusal("duel-not-so", who=actor.who, condition=Term("condition", condition))
    if condition != GRAPPLED:
        require_free(actor)
    return order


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


def _stand(scene: DuelScene, order: Order) -> None:
    scene.tell(StoodUp(scene.put(scene[order.actor].without(PRONE)).who))


def _pick_up(scene: DuelScene, order: Order) -> None:
    actor = scene[order.actor]
    scene.put(actor.without(DISARMED))
    scene.tell(PickedUp(actor.who, tuple(weapon.name for weapon in weapons.dropped(actor))))


def _improvise(scene: DuelScene, order: Order) -> None:
    target = scene.characters.get(order.target)
    scene.tell(Improvised(scene[order.actor].who, TEXT.of(order.options), target.who if target else None))


def _release(scene: DuelScene, order: Order) -> None:
    """Opening one's hands takes no time, so it is not declared."""
    actor = scene[order.actor]
    if not any(other.bond(GRAPPLED, actor.id) for other in scene.characters.values()):
        raise Refusal("duel-holds-nobody", who=actor.who)
    let_go(scene, actor, GRAPPLED)


def _yield(scene: DuelScene, order: Order) -> None:
    """Act later this round: after the target, or after everyone. The action is still to be declared."""
    actor = scene[order.actor]
    require_voice(scene, actor)
    leader = None if order.target == NOBODY else scene[order.target]
    if leader and scene.fight_of(leader) != scene.fight_of(actor):
        raise Refusal("not-fighting", who=leader.who)
    if leader and score_of(leader) >= score_of(actor):
        raise Refusal("duel-yield-to-faster", who=leader.who)
    scene.put(actor.with_notes(**{YIELDS_TO: leader.id if leader else EVERYONE}))
    scene.tell(PlaceYielded(actor.who, leader.who if leader else None))


def _rolled(name: str, deed: Deed) -> Action[Duellist]:
    return Action(Verb.ACT, name, deed, target="none", takes=("modifier", "advantage"), options=(REPEAT,))


_SHEDS = {"escape": GRAPPLED, "stand": PRONE, "pick_up": DISARMED}

ACTS = (
    _rolled(DODGE, Deed(_can_defend, _bide)),
    _rolled(defence.PARRY, Deed(_can_defend, _bide)),
    _rolled(defence.FLEE, Deed(_can_defend, _flee)),
    _rolled("escape", Deed(_can_shed, _escape)),
    Action(Verb.ACT, "stand", Deed(_can_shed, _stand), target="none"),
    Action(Verb.ACT, "pick_up", Deed(_can_shed, _pick_up), target="none"),
    Action(Verb.ACT, WAIT, Deed(_in_a_fight, _bide), target="none", options=(REPEAT,)),
    Action(Verb.ACT, "declare", Deed(_in_a_fight, _improvise), target="optional", options=(TEXT,)),
    Action(Verb.ACT, "yield", _yield, target="optional"),
    Action(Verb.ACT, "release", _release, target="none"),
)
