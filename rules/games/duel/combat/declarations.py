"""Declarations: in a fight an action is announced on its turn, and happens when the round resolves."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from rules.core.character import Stage
from rules.core.options import Flag, Text
from rules.core.orders import Choices, Order
from rules.core.rolling import DiceState
from rules.dice.formula import formula
from rules.engine.inventory.actions import ITEM
from rules.engine.points import require_turn
from rules.engine.turns import end_turn, in_order, stage_of
from rules.games.duel.character import weapons
from rules.games.duel.character.sheet import Duellist, DuelScene
from rules.games.duel.character.weapons import ARMOURY
from rules.games.duel.combat.initiative import YIELDS_TO, score_of
from rules.games.duel.settings import DECLARATIONS
from rules.games.duel.tables import TABLES
from rules.text.phrases import Event, Phrase, Refusal, Term, Who, say

REPEAT = Flag("repeat")
TEXT = Text("text")


class Declared(Event):
    who: Who
    plan: Phrase
    changed: bool


def declares_together(settings: Choices) -> bool:
    return DECLARATIONS.of(settings) == "together"


def require_may_declare(scene: DuelScene, actor: Duellist) -> None:
    """Check that the actor may declare. They may change a declaration until someone faster has declared."""
    fight = scene.fight_of(actor)
    if fight is None:
        raise Refusal("duel-fight-only", who=actor.who)
    if stage_of(actor) is not Stage.DONE:
        require_turn(scene, actor)
    elif not declares_together(scene.settings) and any(
        other.fighter and other.fighter.acted and score_of(other) > score_of(actor)
        for other in in_order(scene, fight)
    ):
        scene.refuse_unless_gm(Refusal("duel-declaration-fixed", who=actor.who))


def tracker_note(scene: DuelScene, character: Duellist) -> Phrase | None:
    """Describe the character's declaration for the tracker."""
    plan, yields = character.plan, character.note(YIELDS_TO) != 0
    if plan is None:
        return say("duel-remark-yields") if yields else None
    return say("duel-remark", plan=_describe_plan(scene, plan), yields=yields)


@contextmanager
def declared_faces(scene: DuelScene, fighter_id: int) -> Iterator[None]:
    """Roll with the faces that a GM gave with this fighter's declaration, using each once."""
    plan = scene[fighter_id].plan
    if plan is None or not plan.faces:
        yield
        return
    others = {purpose: len(scene.dice_state.supplied.get(purpose, ())) for purpose in plan.faces}
    with scene.using_faces_of(plan):
        yield
        queued = scene.dice_state.supplied
        left = {name: queued[name][: max(0, len(queued[name]) - count)] for name, count in others.items()}
    scene.put(scene[fighter_id].with_fighter(plan=replace(plan, faces=left)))


def declare(scene: DuelScene, order: Order) -> None:
    actor = scene[order.actor]
    # One command with several targets would otherwise overwrite its own declarations.
    if any(isinstance(event, Declared) and event.who.id == actor.id for event in scene.events):
        raise Refusal("duel-one-action", who=actor.who)
    require_may_declare(scene, actor)
    plan = scene.postpone(order)
    _check_faces(actor, plan)
    changed = actor.fighter is not None and actor.fighter.acted
    scene.tell(Declared(actor.who, _describe_plan(scene, plan), changed))
    actor = scene.put(actor.with_fighter(plan=plan, acted=True))
    if stage_of(actor) is not Stage.DONE:
        end_turn(scene, actor)


def _check_faces(actor: Duellist, plan: Order) -> None:
    """Refuse an impossible face now, while the GM can still retype it."""
    ranges = dict.fromkeys(("hit", "defence", "soak", "test"), (1, 100)) | {
        "tens": (0, 9),
        "hours": (1, formula(TABLES.unconscious_hours).faces[-1]),
        "amount": (1, formula(TABLES.first_aid[-1]).faces[-1]),
    }
    if plan.weapon and (faces := formula(weapons.usable_weapon(actor, plan.weapon).damage).faces):
        ranges["damage"] = (faces[0], faces[-1])
    dice_state = DiceState(origin="", supplied=dict(plan.faces))
    for purpose, (lowest, highest) in ranges.items():
        for _ in plan.faces.get(purpose, ()):
            dice_state.take_supplied(purpose, lowest, highest)


def _describe_plan(scene: DuelScene, plan: Order) -> Phrase:
    target = scene.characters.get(plan.target)
    weapon = ARMOURY.label(weapons.FISTS) if plan.weapon == weapons.FISTS.name else plan.weapon
    # What an NPC has stays secret until it is seen.
    item = None if scene[plan.actor].npc else ITEM.of(plan.options)
    return say(
        "duel-plan",
        text=TEXT.of(plan.options),
        action=Term(plan.verb.value, plan.action),
        weapon=weapon or item or None,
        target=target.who if target else None,
        repeat=REPEAT.of(plan.options),
    )
