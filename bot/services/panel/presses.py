"""Carry out the panel's presses, each through the service of the equivalent command."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.services.actions import questions
from bot.services.actions.perform import carry_out
from bot.services.core import CallContext, CampaignDraft, Reply, stage
from bot.services.panel import attacks, auto, others
from bot.services.panel.contents import is_decided, visible_scene
from bot.services.panel.others import Choice
from bot.services.panel.state import Control, PanelState, key_of
from bot.services.panel.variants import dry_run
from bot.services.turns import fights
from bot.storage.model.panels import MOST_CHOICES, ChosenAttack, PanelMemory
from bot.storage.model.records import Kind
from bot.text.cards import Box, Form
from rules.core.orders import Order, Verb
from rules.core.questions import Answer
from rules.core.system import Scene
from rules.text.phrases import Refusal, Term

_KINDS = {Verb.ATTACK: Kind.ATTACK, Verb.HEAL: Kind.HEAL}


def attack(context: CallContext, state: PanelState) -> Reply:
    scene = _authorised_scene(context, state)
    return _perform(context, scene, attacks.shown_attack(scene, state).order, overruling=state.warned)


def step(context: CallContext, state: PanelState, key: str) -> Reply:
    scene = _authorised_scene(context, state)
    for order in attacks.preparatory_orders(scene, attacks.shown_attack(scene, state)):
        if key_of(order) == key:
            return _perform(context, scene, order)
    raise Refusal("panel-choice-gone")


def end_turn(context: CallContext, state: PanelState) -> Reply:
    _authorised_scene(context, state)
    return fights.finish(CampaignDraft(context), [state.actor])


def end_fight(context: CallContext, state: PanelState) -> Reply:
    scene = _authorised_scene(context, state)
    if not is_decided(scene, scene[state.actor]):
        raise Refusal("panel-choice-gone")
    return fights.advance_fight(context, "end")


def play_side(context: CallContext, _state: PanelState) -> Reply:
    return auto.play(context, None)


def answer(context: CallContext, subject: str) -> Reply:
    number, index = map(int, subject.split("."))
    asked = context.seen_campaign().questions.get(number)
    if asked is None or index >= len(asked.question.choices):
        raise Refusal("question-closed")
    return questions.answer(context, number, Answer(asked.question.choices[index]))


def choice_at(context: CallContext, state: PanelState) -> Choice:
    choices = others.choices_of(_authorised_scene(context, state), state.actor, state.target)
    return others.follow_path(choices, state.path)[-1]


def form_for(context: CallContext, state: PanelState, order: Order) -> Form:
    renderer = context.plain_renderer
    boxes = [
        Box(renderer("panel-box", name=term), hint=renderer.help(term))
        for option in others.typed_options(visible_scene(context), order)
        for term in [Term("option", option.id)]
    ]
    title = renderer("panel-box", name=Term(order.verb.value, order.action))
    return Form(title, state.route(Control.TYPED), boxes)


def other_action(context: CallContext, state: PanelState, texts: Sequence[str] = ()) -> Reply:
    """Perform the action at the panel's path. `texts` come from its form, if it has one."""
    scene, choice = _authorised_scene(context, state), choice_at(context, state)
    if (order := choice.order) is None:
        raise Refusal("panel-choice-gone")
    if choice.typed:
        filled = zip(others.typed_options(scene, order), texts, strict=False)
        options = {
            option.id: option.parse(text, scene.system.glossary) for option, text in filled if text.strip()
        }
        order = replace(order, options=options)
    return _perform(context, scene, order)


def remember(context: CallContext, seen: int, chosen: Order | None) -> Reply:
    campaign, user = context.require_open(), context.caller.user
    before = campaign.panels.get(user, PanelMemory())
    memory = replace(before, seen=max(seen, before.seen))
    if chosen and (member := campaign.members.get(chosen.actor)):
        fighter = member.character.fighter
        earlier = [pair for pair in before.attacks.items() if pair[0] != chosen.actor]
        latest = chosen.actor, ChosenAttack(chosen, fighter.last_attack if fighter else None)
        memory = replace(memory, attacks=dict([*earlier, latest][-MOST_CHOICES:]))
    if memory != before:
        stage(context, replace(campaign, panels={**campaign.panels, user: memory}))
    return Reply()


def _authorised_scene(context: CallContext, state: PanelState) -> Scene[Any]:
    scene = visible_scene(context)
    context.roster().require_control(scene[state.actor])
    return scene


def _perform(context: CallContext, scene: Scene[Any], order: Order, *, overruling: bool = False) -> Reply:
    # A GM is only warned by the rules, and would learn too late that the panel was out of date.
    if context.is_gm and not overruling:
        dry_run(scene, order)
    return carry_out(CampaignDraft(context), _KINDS.get(order.verb, Kind.ACT), [order])
