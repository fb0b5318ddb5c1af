"""/gm condition: set or remove one of the game's conditions, or a custom one that the campaign stores."""

from dataclasses import replace

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.model.records import Campaign, Kind
from bot.views.characters import length_of
from rules.core.annotations import MAX_NAME, Within
from rules.core.character import CUSTOM_CONDITION, Condition
from rules.core.effects import describe_effect, parse_effect
from rules.core.things.belongings import CustomCondition
from rules.core.time_spans import parse_duration
from rules.engine.conditions import apply_condition, clear_condition, has_condition
from rules.sheets.scalars import read_scalar
from rules.sheets.schema import Text
from rules.text.names import fold
from rules.text.phrases import Name, Refusal, Term, say

MOST_REMEMBERED = 200
_NO_EFFECT = ("-", "–", "—", "−")


def condition_names(campaign: Campaign) -> list[Name]:
    """List the custom conditions, whether stored or brought by a sheet or an item, then the game's."""
    ids = campaign.game.glossary.ids("condition")
    built_in = (Term("condition", name) for name in ids if name != CUSTOM_CONDITION)
    return [*(own.label for own in _custom_conditions(campaign).values()), *built_in]


def give(context: CallContext, target: str, name: str, duration: str | None, effect: str | None) -> Reply:
    draft = CampaignDraft.of_gm(context)
    named = draft.roster().living(target)
    given = _define_condition(draft, name, effect) if effect else _find_condition(draft, name)
    rounds, seconds = parse_duration(duration) if duration else (None, None)
    given = replace(given, rounds=rounds, seconds=seconds)
    for number, own in draft.start.own_conditions.items():
        if own.label == given.label:
            draft.show("condition", number)
    who = tuple(character.who for character in named)
    draft.announce("condition-set", who=who, condition=given.name, length=length_of(given), removed=False)
    if given.effect:
        draft.announce("condition-effect", effect=describe_effect(given.effect, draft.game.checks(named[0])))
    for character in named:
        apply_condition(draft.scene, draft.scene[character.id], given)
    return record(draft, Kind.GM, involved=[character.id for character in named])


def remove(context: CallContext, target: str, name: str) -> Reply:
    draft = CampaignDraft.of_gm(context)
    found = draft.roster().many(target)
    labels = [held.label for bearer in found for held in bearer.state.conditions if held.label]
    label = draft.game.glossary.index(labels).get(fold(name))
    condition = Condition(id=CUSTOM_CONDITION, label=str(label)) if label else _find_condition(draft, name)
    if not (named := [bearer for bearer in found if has_condition(bearer, condition)]):
        raise Refusal("condition-not-held", condition=condition.name)
    who = tuple(character.who for character in named)
    draft.announce("condition-set", who=who, condition=condition.name, length=None, removed=True)
    for character in named:
        clear_condition(draft.scene, draft.scene[character.id], condition)
    return record(draft, Kind.GM, involved=[character.id for character in named])


def _custom_conditions(campaign: Campaign) -> dict[str, CustomCondition]:
    active = (held for member in campaign.members.values() for held in member.character.state.conditions)
    found = [CustomCondition(label=held.label, effect=held.effect) for held in active if held.label]
    return {fold(own.label): own for own in (*found, *campaign.own_conditions.values())}


def _find_condition(draft: CampaignDraft, text: str) -> Condition:
    name = draft.game.glossary.choose("condition", text, condition_names(draft.start))
    if isinstance(name, Term):
        return Condition(id=name.id)
    effect = _custom_conditions(draft.start)[fold(name)].effect
    return Condition(id=CUSTOM_CONDITION, label=name, effect=effect)


def _define_condition(draft: CampaignDraft, text: str, typed: str) -> Condition:
    """Define a custom condition or change its effect. A game's condition gets the effect this time only."""
    game, label = draft.game, str(read_scalar(Text(Within(1, MAX_NAME)), text))
    known = game.glossary.index(condition_names(draft.start)).get(fold(label), label)
    checks = dict.fromkeys(
        name for character in draft.scene.characters.values() for name in game.checks(character)
    )
    effect = None if typed.strip() in _NO_EFFECT else parse_effect(typed, game.glossary, checks)
    if isinstance(known, Term):
        return Condition(id=known.id, effect=effect)
    _remember(draft, CustomCondition(label=known, effect=effect))
    return Condition(id=CUSTOM_CONDITION, label=known, effect=effect)


def _remember(draft: CampaignDraft, new: CustomCondition) -> None:
    remembered = draft.start.own_conditions
    same = (number for number, own in remembered.items() if fold(own.label) == fold(new.label))
    number = next(same, max(remembered, default=0) + 1)
    if number in remembered or len(remembered) < MOST_REMEMBERED:
        draft.update(own_conditions={**remembered, number: new})
    else:
        draft.scene.note(say("condition-not-remembered", limit=MOST_REMEMBERED))
