"""What a panel says, from top to bottom."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.services.core.deadlines import acting
from bot.services.panel.attacks import weapon_named
from bot.services.panel.contents import Contents, Prospect, Sight
from bot.text.cards import clip
from bot.views.characters import status
from rules.core.character import Stage
from rules.core.questions import Question
from rules.engine.map.positions import distance_label, map_of, place_of, places_of
from rules.engine.turns import stage_of
from rules.odds.estimate import Estimate
from rules.odds.figures import percent
from rules.text.phrases import Phrase, Term, Value, say

_MOST_LISTED, _LINE_LENGTH, _NOTE_LENGTH = 10, 300, 700
_NEGLIGIBLE_MARGIN = 0.005


def panel_text(sight: Sight, contents: Contents, notes: Sequence[str], asked: Sequence[Question]) -> str:
    """`notes` answer the last press, and `asked` are the questions that have room for their buttons."""
    blocks = (
        [clip("\n".join(notes), _NOTE_LENGTH)] if notes else [],
        _state(sight),
        _missed(sight),
        _questions(sight, asked),
        _prospect(sight, contents, notes),
    )
    return "\n\n".join(filter(None, ("\n".join(block) for block in blocks)))


def closing_text(sight: Sight, notes: Sequence[str]) -> str:
    blocks = clip("\n".join(notes), _NOTE_LENGTH), "\n".join(_state(sight)), sight.renderer("panel-closed")
    return "\n\n".join(filter(None, blocks))


def state_of(sight: Sight, character: Any) -> list[Value]:
    """Of someone whom the viewer acts for, so with their numbers."""
    scene, parts = sight.scene, status(character, sight.campaign, sees_secrets=sight.by_gm)
    if stage_of(character) is Stage.ACTING and scene.system.turn_points(scene, character) is not None:
        parts.insert(1, say("points-left", points=character.fighter.points))
    if place := place_of(scene, character.id):
        parts.append(place.cell.name)
    return [*parts, say("tracker-hidden")] if character.hidden else parts


def seen_from(sight: Sight, other: Any) -> list[Value]:
    """Of a target: what the tracker would show this viewer, and how far away they are."""
    parts = status(other, sight.campaign, sees_secrets=sight.by_gm)
    places, board = places_of(sight.scene, sight.actor.id, other.id), map_of(sight.scene, other.id)
    if places and board:
        parts.insert(1, distance_label(board, places[0].cell, places[1].cell))
    return [*parts, say("tracker-hidden")] if other.hidden else parts


def cost_words(cost: int | None) -> Phrase | None:
    return None if cost is None else say("points-left", points=cost)


def _line(sight: Sight, *parts: Value) -> str:
    return clip(" · ".join(filter(None, map(sight.renderer.say, parts))), _LINE_LENGTH)


def _state(sight: Sight) -> Iterator[str]:
    scene, actor, renderer = sight.scene, sight.actor, sight.renderer
    remark = scene.system.fight_remark(scene, actor) if actor.fighter else None
    up = [one for one in sight.cast if one.id != actor.id and stage_of(one) is Stage.ACTING]
    mark = "▶ " if up and stage_of(actor) is Stage.ACTING else ""
    yield mark + _line(sight, say("panel-name", who=actor.who), *state_of(sight, actor), remark)
    for one in up[:_MOST_LISTED]:
        yield "▶ " + clip(_line(sight, one.who, *state_of(sight, one)), _LINE_LENGTH // 3)
    if len(up) > _MOST_LISTED:
        yield renderer("and-more", count=len(up) - _MOST_LISTED)
    if (fight := scene.fight_of(actor)) and stage_of(actor) is not Stage.ACTING:
        others = tuple(one.who for one in acting(sight.campaign, fight))
        yield clip(renderer("panel-not-up", who=others), _LINE_LENGTH)


def _missed(sight: Sight) -> list[str]:
    return [sight.renderer("panel-missed"), *sight.missed.lines] if sight.missed.lines else []


def _questions(sight: Sight, asked: Sequence[Question]) -> Iterator[str]:
    for question in asked:
        number = f"{question.id} · " if len(asked) > 1 else ""
        yield clip(f"❓ {number}{sight.renderer.say(question.prompt)}", _LINE_LENGTH)
    if rest := len(sight.questions) - len(asked):
        yield sight.renderer("more-questions", count=rest)


def _prospect(sight: Sight, contents: Contents, notes: Sequence[str]) -> Iterator[str]:
    renderer, prospect = sight.renderer, contents.prospect
    if contents.opened:
        yield renderer("panel-opened", choices=contents.opened)
    elif prospect is None:
        yield from () if sight.actor.dead else [renderer("panel-no-enemies")]
    else:
        yield _attack(sight, prospect)
        objection = prospect.objection if stage_of(sight.actor) in (None, Stage.ACTING) else None
        if objection and renderer.say(objection) not in notes:
            # The command's own words advise typing another command.
            reason = say("panel-few-points") if objection.key == "out-of-points" else objection
            yield clip(renderer("panel-objection", reason=reason), _LINE_LENGTH)
        elif prospect.chance and sight.scene[prospect.attack.order.target].npc and not sight.by_gm:
            yield renderer("panel-stand-in")


def _chance(chance: Estimate) -> Phrase:
    if chance.margin < _NEGLIGIBLE_MARGIN:
        return say("panel-chance", chance=percent(Estimate(chance.value)))
    return say("panel-rough-chance", chance=round(100 * chance.value))


def _attack(sight: Sight, prospect: Prospect) -> str:
    scene, order, chance = sight.scene, prospect.attack.order, prospect.chance
    move = Term(order.verb.value, order.action)
    weapon = weapon_named(scene, sight.actor, prospect.weapon)
    is_plain = order.action == scene.system.actions_of(order.verb)[0].id
    detail = next((one.detail for one, _ in prospect.ways if one.order == order), None)
    return _line(
        sight,
        say("panel-attack", weapon=weapon or move, target=scene[order.target].who),
        None if is_plain or not weapon else move,
        detail,
        cost_words(prospect.cost),
        _chance(chance) if chance else None,
    )
