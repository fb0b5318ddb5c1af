"""What a panel holds: first what is read from storage, then what the rules make of it."""

import time
from dataclasses import dataclass, replace
from typing import Any

from bot.services.core import CallContext, CampaignDraft
from bot.services.core.deadlines import people_behind
from bot.services.panel import attacks, others
from bot.services.panel.attacks import Attack
from bot.services.panel.missed import Missed, missed
from bot.services.panel.offers import Offer, offers
from bot.services.panel.state import Drawing
from bot.services.panel.variants import Variant, accepted, action_of, cost_of, rehearse, tried
from bot.services.rolls.odds import situation_of
from bot.storage.model.panels import PanelMemory
from bot.storage.model.records import Campaign
from bot.text.cards import natural
from bot.text.renderer import Renderer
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
class Sight:
    """All that the viewer may see, and nothing else."""

    campaign: Campaign
    scene: Scene[Any]
    renderer: Renderer
    by_gm: bool
    cast: list[Any]  # whom they can act for, the likeliest first
    actor: Any
    last_attack: Order | None
    missed: Missed
    questions: list[Question]

    @property
    def may_end_the_fight(self) -> bool:
        return self.by_gm and is_decided(self.scene, self.actor)

    @property
    def has_anything_to_do(self) -> bool:
        return bool(self.questions) or self.may_end_the_fight or stage_of(self.actor) in (None, Stage.ACTING)


@dataclass(frozen=True)
class Prospect:
    """The chosen attack, weighed."""

    attack: Attack
    weapon: str | None  # the one that it would be made with
    ways: list[tuple[Variant, int | None]]  # with their costs
    cost: int | None
    chance: Estimate | None
    objection: Phrase | None
    step: Order | None  # such as reloading or closing in


@dataclass(frozen=True)
class Contents:
    prospect: Prospect | None
    offers: list[Offer]
    opened: tuple[Value, ...] = ()  # the choices that led to these offers


def scene_seen(context: CallContext) -> Scene[Any]:
    """For trying things by a player's rules, among those whom the caller may know of."""
    context.require_open()
    return replace(CampaignDraft(context, context.seen()).scene, by_gm=False)


def is_decided(scene: Scene[Any], actor: Any) -> bool:
    """Whether their fight has had two sides, and only one still stands."""
    fight = scene.fight_of(actor)
    members = [scene[one] for one in fight.members] if fight else []
    return len({one.npc for one in members if not scene.system.is_down(one)}) < len(
        {one.npc for one in members}
    )


def look(context: CallContext, drawing: Drawing, *, moves_on: bool) -> Sight:
    """With `moves_on`, an actor whose turn is over gives way to another of the viewer's who is up."""
    campaign, scene, user = context.seen(), scene_seen(context), context.caller.user
    cast, actor = _cast(context, scene), scene.characters.get(drawing.actor)
    is_theirs = actor is not None and context.roster().controls(actor)
    if actor is None or not is_theirs or (moves_on and actor.fighter and not _is_up(actor)):
        actor = next(filter(_is_up, cast), actor if is_theirs else next(iter(cast), None))
    if actor is None:
        raise Refusal("panel-no-npcs") if context.is_gm else Refusal("no-character")
    cast = cast if any(one.id == actor.id for one in cast) else [actor, *cast]
    theirs = {one.id for one in cast}
    questions = [
        asked.question
        for _, asked in sorted(campaign.questions.items())
        if asked.question.asked_of in theirs or user in people_behind(campaign, [asked.question.asked_of])
    ]
    last = _last_attack(campaign.panels.get(user, PanelMemory()), actor)
    told = missed(context, drawing.since, theirs)
    return Sight(campaign, scene, context.renderer, context.is_gm, cast, actor, last, told, questions)


def weigh(sight: Sight, drawing: Drawing) -> Contents:
    """This runs the rules many times, so it belongs in a thread."""
    scene, actor = sight.scene, sight.actor
    if actor.dead:
        attack = None
    elif drawing.actor == actor.id and (drawing.target or drawing.way):
        attack = attacks.kept(scene, drawing)
    else:
        attack = attacks.sensible(scene, actor, sight.last_attack)
    choices = list(others.choices_of(scene, actor.id, attack.order.target if attack else NOBODY))
    prospect = _prospect(sight, attack) if attack else None
    try:
        opened = others.along(choices, drawing.path) if drawing.path else []
    except Refusal:
        opened = []
    if opened and (below := list(offers(scene, opened[-1].below(), opened[-1].tried))):
        return Contents(prospect, below, tuple(one.label for one in opened if one.label is not None))
    return Contents(prospect, list(offers(scene, choices)))


def _cast(context: CallContext, scene: Scene[Any]) -> list[Any]:
    roster = context.roster()
    active, cast = roster.active(), [*roster.own(), *roster.delegated()]
    if context.is_gm:
        fight = scene.fights.get(context.caller.channel)
        npcs = [
            one for one in map(scene.__getitem__, fight.members if fight else scene.characters) if one.npc
        ]
        cast += [one for one in npcs if _is_up(one)] or [one for one in npcs if not one.dead] or npcs
    return sorted(
        cast, key=lambda one: (not _is_up(one), one.dead, one.hidden, one is not active, natural(one.name))
    )


def _is_up(character: Any) -> bool:
    return stage_of(character) is Stage.ACTING


def _last_attack(memory: PanelMemory, actor: Any) -> Order | None:
    """What was last chosen on the panel, unless the character has made another attack since."""
    made, chosen = actor.fighter.last_attack if actor.fighter else None, memory.attacks.get(actor.id)
    return chosen.order if chosen and made in (None, chosen.after) else made


def _prospect(sight: Sight, attack: Attack) -> Prospect:
    scene, filled, objection = sight.scene, accepted(sight.scene, attack.order), None
    try:
        rehearse(scene, attack.order)
    except Refusal as refusal:
        objection = refusal.phrase
    ways = [(one, _cost(scene, one.order)) for one in attacks.ways(scene, attack)]
    chance = _chance(sight, attack.order) if filled else None
    step = next((order for order in attacks.next_steps(scene, attack) if tried(scene, order)), None)
    weapon = (filled or attack.order).weapon
    return Prospect(attack, weapon, ways, _cost(scene, attack.order), chance, objection, step)


def _cost(scene: Scene[Any], order: Order) -> int | None:
    return cost_of(scene, filled) if (filled := accepted(scene, order)) else None


def _chance(sight: Sight, order: Order) -> Estimate | None:
    if not action_of(sight.scene, order).judged:
        return None
    situation = situation_of(sight.campaign, order, by_gm=sight.by_gm)
    deadline = time.thread_time() + SECONDS_FOR_THE_CHANCE
    try:
        return success_odds(sight.scene.system, situation, lambda: time.thread_time() > deadline)
    except Refusal:
        return None
