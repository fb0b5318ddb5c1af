"""Gather a panel's contents: first what is read from storage, then what the rules compute from it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from bot.secrecy.viewer import Viewer
from bot.services.core import CallContext, CampaignDraft, Roster
from bot.services.core.deadlines import responsible_users
from bot.services.core.replay import is_elsewhere
from bot.services.panel import attacks, others
from bot.services.panel.attacks import Attack
from bot.services.panel.missed import Missed, summarise_missed
from bot.services.panel.offers import Offer, possible_offers, trial_for
from bot.services.panel.state import PanelState
from bot.services.panel.variants import Variant, action_of, complete_order, cost_of, dry_run, try_order
from bot.services.rolls.odds import situation_of
from bot.storage.model.panels import PanelMemory
from bot.storage.model.records import Campaign
from bot.text.cards import natural_sort_key
from bot.text.renderer import Renderer
from bot.views.battle_map import map_picture
from rules.core.character import Stage
from rules.core.orders import NOBODY, Order
from rules.core.questions import Question
from rules.core.system import Scene
from rules.engine.turns import stage_of
from rules.odds.estimate import Estimate
from rules.odds.orders import success_odds
from rules.text.phrases import Phrase, Refusal, Value

SECONDS_FOR_THE_CHANCE = 0.8


@dataclass(frozen=True)
class PanelView:
    """Everything that the panel's viewer may see."""

    viewer: Viewer
    scene: Scene[Any]  # with those whom the actor can reach
    whole_scene: Scene[Any]
    renderer: Renderer
    controlled: list[Any]  # whom the viewer can act for, the likeliest first
    actor: Any
    last_attack: Order | None
    missed: Missed
    questions: list[Question]
    drawing: Callable[[], bytes] | None  # the map; in a fight the tracker shows it

    @property
    def campaign(self) -> Campaign:
        return self.viewer.seen

    @property
    def may_end_the_fight(self) -> bool:
        return self.viewer.is_gm and is_decided(self.scene, self.actor)

    @property
    def has_anything_to_do(self) -> bool:
        return bool(self.questions) or self.may_end_the_fight or stage_of(self.actor) in (None, Stage.ACTING)


@dataclass(frozen=True)
class AttackPreview:
    """The chosen attack with its cost, chance and alternatives."""

    attack: Attack
    weapon: str | None  # the one that it would be made with
    variants: list[tuple[Variant, int | None]]  # with their costs
    cost: int | None
    chance: Estimate | None
    objection: Phrase | None
    step: Order | None  # such as reloading or closing in


@dataclass(frozen=True)
class Contents:
    preview: AttackPreview | None
    offers: list[Offer]
    opened: tuple[Value, ...] = ()  # the choices that led to these offers


def visible_scene(context: CallContext) -> Scene[Any]:
    """Build a scene for trying orders by a player's rules, with only the characters the caller may see."""
    context.require_open()
    return replace(CampaignDraft(context, context.seen_campaign()).scene, by_gm=False)


def is_decided(scene: Scene[Any], actor: Any) -> bool:
    """Return whether the actor's fight had two sides, and only one still stands."""
    fight = scene.fight_of(actor)
    members = [scene[number] for number in fight.members] if fight else []
    sides_standing = {member.npc for member in members if not scene.system.is_down(member)}
    return len(sides_standing) < len({member.npc for member in members})


def load_view(context: CallContext, state: PanelState, *, moves_on: bool) -> PanelView:
    """Load the viewer's data. With `moves_on`, switch from an actor whose turn is over to one who is up."""
    campaign, scene, user = context.seen_campaign(), visible_scene(context), context.caller.user
    controlled, actor = _controlled_characters(context, scene), scene.characters.get(state.actor)
    is_theirs = actor is not None and context.roster().controls(actor)
    if actor is None or not is_theirs or (moves_on and actor.fighter and not _is_up(actor)):
        actor = next(filter(_is_up, controlled), actor if is_theirs else next(iter(controlled), None))
    if actor is None:
        raise Refusal("panel-no-npcs") if context.is_gm else Refusal("no-character")
    if not any(character.id == actor.id for character in controlled):
        controlled.insert(0, actor)
    theirs = {character.id for character in controlled}
    questions = [
        asked.question
        for _, asked in sorted(campaign.questions.items())
        if asked.question.asked_of in theirs or user in responsible_users(campaign, [asked.question.asked_of])
    ]
    last = _last_attack(campaign.panels.get(user, PanelMemory()), actor)
    recent = summarise_missed(context, state.since, theirs)
    return PanelView(
        context.viewer,
        _within_reach(context.viewer, scene, actor),
        scene,
        context.renderer,
        controlled,
        actor,
        last,
        recent,
        questions,
        None if actor.fighter else map_picture(context.store, context.viewer),
    )


def compute_contents(view: PanelView, state: PanelState) -> Contents:
    """Compute the panel's attack and offers. This runs the rules many times, so call it in a thread."""
    scene, actor = view.scene, view.actor
    if actor.dead:
        attack = None
    elif state.actor == actor.id and (state.target or state.variant):
        attack = attacks.retained_attack(scene, state)
    else:
        attack = attacks.default_attack(scene, actor, view.last_attack)
    choices = list(others.choices_of(scene, actor.id, attack.order.target if attack else NOBODY))
    try:
        opened = others.follow_path(choices, state.path) if state.path else []
    except Refusal:
        opened = []
    trial = trial_for(scene, Roster(view.viewer), sees_secrets=view.viewer.is_gm)
    if opened and (below := list(possible_offers(trial, opened[-1].below(), opened[-1].tried))):
        labels = tuple(choice.label for choice in opened if choice.label is not None)
    else:
        below, labels = list(possible_offers(trial, choices)), ()
    return Contents(_preview_attack(view, attack, shown=not labels) if attack else None, below, labels)


def _within_reach(viewer: Viewer, scene: Scene[Any], actor: Any) -> Scene[Any]:
    """Leave out of the scene those in other channels, whom the actor can do nothing to."""
    if actor.fighter:
        return scene
    public = viewer.anyone_here
    characters = {
        number: character
        for number, character in scene.characters.items()
        if number == actor.id
        or ((viewer.is_gm or public.knows(number)) and not is_elsewhere(public, actor.id, number))
    }
    return replace(scene, characters=characters)


def _controlled_characters(context: CallContext, scene: Scene[Any]) -> list[Any]:
    roster = context.roster()
    active, controlled = roster.active(), [*roster.own(), *roster.delegated()]
    if context.is_gm:
        fight = scene.fights.get(context.caller.channel)
        ids = fight.members if fight else scene.characters
        npcs = [scene[number] for number in ids if scene[number].npc]
        controlled += list(filter(_is_up, npcs)) or [npc for npc in npcs if not npc.dead] or npcs

    def rank(actor: Any) -> tuple[Any, ...]:
        return not _is_up(actor), actor.dead, actor.hidden, actor is not active, natural_sort_key(actor.name)

    return sorted(controlled, key=rank)


def _is_up(character: Any) -> bool:
    return stage_of(character) is Stage.ACTING


def _last_attack(memory: PanelMemory, actor: Any) -> Order | None:
    """Return the attack last chosen on the panel, unless the character has made another since."""
    made, chosen = actor.fighter.last_attack if actor.fighter else None, memory.attacks.get(actor.id)
    return chosen.order if chosen and made in (None, chosen.after) else made


def _preview_attack(view: PanelView, attack: Attack, *, shown: bool) -> AttackPreview:
    """Under an open menu of other actions the attack is not `shown`, and only its choice is carried on."""
    scene, filled, objection = view.scene, complete_order(view.scene, attack.order), None
    try:
        dry_run(scene, attack.order)
    except Refusal as refusal:
        objection = refusal.phrase
    weapon = (filled or attack.order).weapon
    if not shown:
        return AttackPreview(attack, weapon, [], None, None, objection, None)
    variants = [(variant, _cost(scene, variant.order)) for variant in attacks.attack_variants(scene, attack)]
    chance = _chance(view, attack.order) if filled else None
    steps = attacks.preparatory_orders(scene, attack)
    step = next((order for order in steps if try_order(scene, order)), None)
    return AttackPreview(attack, weapon, variants, _cost(scene, attack.order), chance, objection, step)


def _cost(scene: Scene[Any], order: Order) -> int | None:
    return cost_of(scene, filled) if (filled := complete_order(scene, order)) else None


def _chance(view: PanelView, order: Order) -> Estimate | None:
    if not action_of(view.scene, order).can_fail:
        return None
    situation = situation_of(view.viewer, order)
    deadline = time.thread_time() + SECONDS_FOR_THE_CHANCE
    try:
        return success_odds(view.scene.system, situation, lambda: time.thread_time() > deadline)
    except Refusal:
        return None
