"""Suggestions for the parts of an order: its action, target, weapon, aim and options."""

from collections.abc import Callable
from typing import Any, TypeAlias

from bot.services.actions.crits import crit_action
from bot.services.actions.orders import find_action
from bot.services.autocomplete import choices
from bot.services.autocomplete.character_choices import actor_of, actor_or_none, suggest_characters
from bot.services.autocomplete.choices import (
    MAX_CHOICES,
    Suggester,
    Suggestions,
    TypedOptions,
    suggest_matching,
)
from bot.services.core import CallContext
from bot.services.core.replay import orders_of
from bot.text.terms import glossary
from rules.core.options import Flag, Option, Text
from rules.core.orders import Verb
from rules.core.system import Action
from rules.dice.scene_rolls import starts_like_dice
from rules.text.names import fold
from rules.text.phrases import Name, Refusal, Term

_COMMON_DICE = ("1d100", "1d20", "1d10", "2d6")


ActionOf: TypeAlias = Callable[[CallContext, TypedOptions], Action[Any]]


def targets(context: CallContext, typing: TypedOptions) -> Suggestions:
    if (action := _named_action(context, typing)) and action.target == "none":
        return []
    everyone = [member.character for member in context.roster().members]
    actor = actor_or_none(context, typing)
    if actor and not typing.other("treatment"):
        everyone.sort(key=lambda character: (character.npc == actor.npc, character is actor))
    return suggest_characters(context, typing.text, everyone)


def party_checks(context: CallContext, typing: TypedOptions) -> Suggestions:
    game, text = context.require_gm().game, typing.text.strip()
    party = [member.character for member in context.roster().members if not member.character.npc]
    names = dict.fromkeys(check for character in party[:MAX_CHOICES] for check in game.checks(character))
    return suggest_matching(context, text, names or _COMMON_DICE) or [(text, text)]


def weapons(context: CallContext, typing: TypedOptions) -> Suggestions:
    if (action := _named_action(context, typing)) and "weapon" not in action.takes:
        return []
    game = context.require_campaign().game
    return suggest_matching(context, typing.text, game.weapons(actor_of(context, typing)))


def rollable(context: CallContext, typing: TypedOptions) -> Suggestions:
    """Suggest macros and checks. What was typed stays first: on a phone it is hard to send other text."""
    text, caller = typing.text.strip(), context.caller
    if text and starts_like_dice(text):
        return [(text, text)]
    names: list[Name] = [*context.store.servers.macros(caller.guild, caller.user, context.campaign)]
    if context.campaign and (actor := actor_or_none(context, typing)):
        names += context.campaign.game.checks(actor)
    return suggest_matching(context, text, names or _COMMON_DICE) or [(text, text)]


def actions(verb: Verb) -> Suggester:
    return lambda context, typing: suggest_matching(
        context, typing.text, [action.term for action in context.require_campaign().game.actions_of(verb)]
    )


def action_from_option(verb: Verb, option: str) -> ActionOf:
    """Look up the action that another option of the command names."""
    return lambda context, typing: find_action(context.require_campaign().game, verb, typing.other(option))


def amended_action(context: CallContext, typing: TypedOptions) -> Action[Any]:
    """Return the action of the entry that `/gm amend` would take."""
    campaign, number = context.require_gm(), typing.other("entry") or ""
    journal = context.store.journal(campaign.id)
    entry = journal.get(context.entry_number(number)) if number else journal.latest_amendable()
    entry = journal.get(entry.command["root"]) if entry and "root" in entry.command else entry
    if not (orders := orders_of(entry.command) if entry else []):
        raise Refusal("nothing-to-amend")
    return campaign.game.action(orders[0].verb, orders[0].action)


def fixed_action(verb: Verb, name: str) -> ActionOf:
    return lambda context, _typing: context.require_campaign().game.action(verb, name)


def crit_table(*, typed: bool | None = None) -> ActionOf:
    def action_of(context: CallContext, typing: TypedOptions) -> Action[Any]:
        context.system, action = crit_action(context.system, typed=typed or bool(typing.other("type")))
        return action

    return action_of


def locations(action_of: ActionOf) -> Suggester:
    return lambda context, typing: choices.suggest_terms(
        context, typing, "location", action_of(context, typing).locations
    )


def damage_types(action_of: ActionOf) -> Suggester:
    return lambda context, typing: choices.suggest_terms(
        context, typing, "damage", action_of(context, typing).damage_types
    )


def options(action_of: ActionOf) -> Suggester:
    """Complete the last word of the options, and keep the ones before it."""

    def suggest(context: CallContext, typing: TypedOptions) -> Suggestions:
        action = action_of(context, typing)
        declared = [known for known in action.options if context.is_gm or not known.gm_only]
        terms = glossary(context.system)
        before, equals, value = typing.text.rpartition("=")
        for option in declared if equals and not value.endswith(" ") else ():
            if fold(before).endswith(tuple(terms.spellings(Term("option", option.id)))):
                values = suggest_matching(context, value, _values(context, typing, option))
                return [(f"{before}={name}",) * 2 for name, _ in values] or [(typing.text,) * 2]
        done, space, word = typing.text.rpartition(" ")
        by_name = {terms.name(Term("option", known.id), context.caller.language): known for known in declared}
        matches = suggest_matching(context, word, [Term("option", known.id) for known in declared])
        texts = [
            f"{done}{space}{name}{'' if isinstance(by_name[name], Flag) else '='}" for name, _ in matches
        ]
        return [(text, text) for text in ([typing.text] if typing.text.strip() and not word else []) + texts]

    return suggest


def option_values(action_of: ActionOf, name: str) -> Suggester:
    """Suggest values for an option that has a slash option of its own."""

    def suggest(context: CallContext, typing: TypedOptions) -> Suggestions:
        actor, declared = actor_or_none(context, typing), action_of(context, typing).options
        values = [value for option in declared if option.id == name for value in option.suggestions(actor)]
        return suggest_matching(context, typing.text, values)

    return suggest


def _named_action(context: CallContext, typing: TypedOptions) -> Action[Any] | None:
    """Return the action that the command's other options name so far, if any."""
    named = {"action": Verb.ACT, "treatment": Verb.HEAL, "move": Verb.ATTACK}
    option = next(filter(typing.other, named), None)
    return action_from_option(named[option], option)(context, typing) if option else None


def _values(context: CallContext, typing: TypedOptions, option: Option[Any]) -> list[Name]:
    found = [*option.suggestions(actor_or_none(context, typing))]
    if isinstance(option, Text) and option.of_target:
        target = context.roster().named(typing.other("target") or "")
        found += option.suggestions(target) if target and (context.is_gm or not target.npc) else ()
    return found
