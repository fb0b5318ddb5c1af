"""Critical events: Endurance tests until one is passed, each failure bringing the next effect."""

from dataclasses import dataclass, replace

from rules.core.character import DISARMED, Condition
from rules.core.guards import require_alive
from rules.core.orders import Order, Verb
from rules.core.rolling import roll_sum
from rules.core.system import Action
from rules.dice.formula import formula
from rules.engine.weapons import main_weapon, with_main_weapon_dropped
from rules.games.sonne.body import harm
from rules.games.sonne.character.sheet import MAX_DOSES, Loss
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.rolls import Hidden, HiddenSum, SonneScene, dice_text, passes, stats_of
from rules.games.sonne.tables import PARTS, Step
from rules.games.sonne.vocabulary import BODY, LOCATIONS, Quantity, check_name, part, part_kind
from rules.text.phrases import Event, Mark, Phrase, Sum, Term, Value, Who, say

RECOVERABLE = ("unconscious", "pain_shock", "winded")
_FOR_A_ROUND = ("shock", "stunned")


@dataclass(frozen=True)
class Chain:
    """The rolled Endurance tests of a chain, before anything is applied."""

    location: str
    endurance: Sum
    faces: tuple[int, ...]

    @property
    def failures(self) -> int:
        return len(self.faces) - 1

    @property
    def steps(self) -> tuple[Step, ...]:
        return PARTS[part_kind(self.location)].chain[: self.failures]

    @property
    def penetrations(self) -> int:
        return self.failures - len(self.steps)


class ChainShown(Event):
    location: Term
    armour_class: int
    damage_chance: int
    event_chance: int
    power: Phrase
    steps: tuple[Phrase, ...]
    penetration: Phrase
    loses: tuple[Value, ...]


class ChainBegan(Event):
    who: Who
    location: Term


class ChainSuffered(Event):
    mark = Mark.CRITICAL

    effects: tuple[Value, ...]
    faces: tuple[int, ...]
    endurance: HiddenSum
    failures: int


class LossTested(Event):
    who: Who
    attributes: tuple[Value, ...]
    location: Term
    face: int
    penetrations: Hidden
    lost: bool


def roll_chain(scene: SonneScene, victim: Stats, location: str, penalty: int = 0) -> Chain:
    endurance = victim.modified(Quantity.CHAIN_ENDURANCE, victim.attribute_chance("endurance"))
    endurance = endurance.plus(part("explosion"), -penalty)
    dice = scene.dice(victim.character)
    faces = [dice.roll(10, "endurance")]
    while not passes(faces[-1], endurance.total):
        faces.append(dice.roll(10, "endurance"))
    return Chain(location, endurance, tuple(faces))


def penetration_power(scene: SonneScene, victim: int, chain: Chain) -> int:
    bonus, dice = formula(PARTS[part_kind(chain.location)].penetration), scene.dice(scene[victim])
    return sum(bonus.roll(dice, "penetration") for _ in range(chain.penetrations))


def apply_chain(scene: SonneScene, victim: int, chain: Chain) -> Sum:
    """Apply the chain's effects, and return the limb damage that it adds."""
    dice = scene.dice(scene[victim])
    limb = Sum().plus(part("chain"), roll_sum(dice, chain.failures, 10, "limb"))
    effects: list[Value] = []
    for step in chain.steps:
        inflicted = [name for name in step.conditions if _inflict(scene, victim, name, step.every)]
        effects += [say("sonne-chain-inflicted", condition=Term("condition", name)) for name in inflicted]
        if step.limb:
            limb = limb.plus(part("fracture"), formula(step.limb).roll(dice, "limb"))
            effects.append(say("sonne-chain-trauma", part=part_kind(chain.location)))
    if chain.penetrations:
        effects.append(say("sonne-chain-penetrated", times=chain.penetrations))
    character = scene[victim]
    if not character.machine:
        old = character.condition("bleeding") or Condition(id="bleeding")
        deeper = Condition(id="bleeding", value=min(10_000, old.value + chain.penetrations))
        scene.put(character.without_conditions("bleeding").with_condition(deeper))
        effects.append(Term("condition", "bleeding"))
    scene.tell(
        ChainSuffered(tuple(effects), chain.faces, character.secret_if_npc(chain.endurance), chain.failures)
    )
    return limb


def risk_loss(scene: SonneScene, victim: int, chain: Chain) -> None:
    """Roll for losing attributes until the part heals: one chance in ten for each penetration."""
    if not chain.penetrations:
        return
    character, attributes = scene[victim], PARTS[part_kind(chain.location)].loses
    face = scene.dice(character).roll(10, "penetration")
    lost = face <= chain.penetrations
    if lost:
        losses = tuple(Loss(attribute=attribute, location=chain.location) for attribute in attributes)
        scene.put(character.with_state(losses=(character.state.losses + losses)[:MAX_DOSES]))
    names, where = tuple(map(check_name, attributes)), Term("location", chain.location)
    scene.tell(LossTested(character.who, names, where, face, chain.penetrations, lost))


def turns_waited_note(condition: str) -> str:
    """Name the fighter's note that counts their turns with the condition."""
    return f"waited_{condition}"


def _inflict(scene: SonneScene, victim: int, name: str, every: int) -> bool:
    if name == "prone":
        return harm.knock_down(scene, victim)
    character, condition = scene[victim], Condition(id=name, rounds=1 if name in _FOR_A_ROUND else None)
    if name in RECOVERABLE:
        # The value is the number of turns between attempts to recover; 0 is every turn.
        old = character.condition(name) or condition
        condition = replace(condition, value=max(old.value, every if every > 1 else 0))
        character = character.with_notes(**{turns_waited_note(name): 0})
    if name in ("unconscious", "stunned", "disarmed"):
        character = character.without_conditions("stance")
    if name == DISARMED and character.weapons:
        scene.put(with_main_weapon_dropped(character))
        return main_weapon(character) is not None
    scene.put(character.with_condition(condition))
    return True


def show_or_apply(scene: SonneScene, order: Order) -> None:
    location = order.location or BODY
    if not order.target:
        scene.tell(_describe_chain(location))
        return
    victim = scene[order.target]
    require_alive(victim)
    if location not in LOCATIONS:
        location = f"{('left', 'right')[scene.dice(victim).roll(2, 'location') - 1]}_{location}"
    scene.tell(ChainBegan(victim.who, Term("location", location)))
    chain = roll_chain(scene, stats_of(scene, victim.id), location)
    harm.damage_limb(scene, victim.id, location, apply_chain(scene, victim.id, chain))
    risk_loss(scene, victim.id, chain)


def _describe_chain(location: str) -> ChainShown:
    kind = part_kind(location)
    row = PARTS[kind]
    steps = tuple(_describe_step(number, step, kind) for number, step in enumerate(row.chain, 1))
    return ChainShown(
        Term("location", location),
        row.armour_class,
        row.damage_chance,
        row.event_chance,
        dice_text(row.power),
        steps,
        dice_text(row.penetration),
        tuple(map(check_name, row.loses)),
    )


def _describe_step(number: int, step: Step, kind: str) -> Phrase:
    effects = [
        say("sonne-chain-effect", condition=Term("condition", name), every=step.every)
        for name in step.conditions
    ]
    if step.limb:
        trauma = say("sonne-chain-trauma", part=kind)
        effects.append(say("sonne-chain-limb", trauma=trauma, percent=dice_text(step.limb)))
    return say("sonne-chain-step", number=number, effects=tuple(effects))


ACTIONS = (
    Action(Verb.CRIT, "chain", show_or_apply, target="optional", locations=(*LOCATIONS, "arm", "leg")),
)
