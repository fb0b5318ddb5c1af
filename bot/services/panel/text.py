"""The text of a panel."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.services.core.deadlines import characters_up
from bot.services.panel.attacks import weapon_named
from bot.services.panel.contents import AttackPreview, Contents, PanelView
from bot.services.panel.exploring import exploring_line
from bot.text.cards import clip
from bot.views.characters import status
from bot.views.entries import question_prefix
from rules.core.character import Stage
from rules.core.questions import Question
from rules.engine.map.positions import distance_label, map_of, position_of, positions_of
from rules.engine.turns import stage_of
from rules.odds.estimate import Estimate
from rules.odds.figures import format_percent
from rules.text.phrases import Phrase, Term, Value, say

_MOST_LISTED, _LINE_LENGTH, _NOTE_LENGTH = 10, 300, 700
_NEGLIGIBLE_MARGIN = 0.005


def panel_text(view: PanelView, contents: Contents, notes: Sequence[str], asked: Sequence[Question]) -> str:
    """Build the text. `notes` answer the last press; `asked` are the questions whose buttons are shown."""
    blocks = (
        [clip("\n".join(notes), _NOTE_LENGTH)] if notes else [],
        _status_lines(view),
        [view.renderer("panel-missed"), *view.missed.lines] if view.missed.lines else [],
        _questions(view, asked),
        _preview_lines(view, contents, notes),
    )
    return "\n\n".join(filter(None, ("\n".join(block) for block in blocks)))


def closing_text(view: PanelView, notes: Sequence[str]) -> str:
    note, state = clip("\n".join(notes), _NOTE_LENGTH), "\n".join(_status_lines(view))
    return "\n\n".join(filter(None, (note, state, view.renderer("panel-closed"))))


def describe_own(view: PanelView, character: Any) -> list[Value]:
    """Describe a character whom the viewer acts for, with their numbers."""
    scene, parts = view.whole_scene, status(character, view.campaign, sees_secrets=view.viewer.is_gm)
    if stage_of(character) is Stage.ACTING and scene.system.turn_points(scene, character) is not None:
        parts.insert(1, say("points-left", points=character.fighter.points))
    if position := position_of(scene, character.id):
        parts.append(position.cell.name)
    return [*parts, say("tracker-hidden")] if character.hidden else parts


def describe_target(view: PanelView, other: Any) -> list[Value]:
    """Describe a target as the tracker would for this viewer, with their distance."""
    parts = status(other, view.campaign, sees_secrets=view.viewer.is_gm)
    positions, board = positions_of(view.scene, view.actor.id, other.id), map_of(view.scene, other.id)
    if positions and board:
        parts.insert(1, distance_label(board, positions[0].cell, positions[1].cell))
    return [*parts, say("tracker-hidden")] if other.hidden else parts


def cost_phrase(cost: int | None) -> Phrase | None:
    return None if cost is None else say("points-left", points=cost)


def _line(view: PanelView, *parts: Value) -> str:
    return clip(" · ".join(filter(None, map(view.renderer.say, parts))), _LINE_LENGTH)


def _status_lines(view: PanelView) -> Iterator[str]:
    scene, actor, renderer = view.scene, view.actor, view.renderer
    remark = scene.system.tracker_note(scene, actor) if actor.fighter else None
    up = [other for other in view.controlled if other.id != actor.id and stage_of(other) is Stage.ACTING]
    mark = "▶ " if up and stage_of(actor) is Stage.ACTING else ""
    yield mark + _line(view, say("panel-name", who=actor.who), *describe_own(view, actor), remark)
    for character in up[:_MOST_LISTED]:
        yield "▶ " + clip(_line(view, character.who, *describe_own(view, character)), _LINE_LENGTH // 3)
    if len(up) > _MOST_LISTED:
        yield renderer("and-more", count=len(up) - _MOST_LISTED)
    if (fight := scene.fight_of(actor)) and stage_of(actor) is not Stage.ACTING:
        others = tuple(character.who for character in characters_up(view.campaign, fight))
        yield clip(renderer("panel-not-up", who=others), _LINE_LENGTH)


def _questions(view: PanelView, asked: Sequence[Question]) -> Iterator[str]:
    for question in asked:
        number = question_prefix(question, view.campaign) if len(asked) > 1 else ""
        yield clip(f"❓ {number}{view.renderer.say(question.prompt)}", _LINE_LENGTH)
    if rest := len(view.questions) - len(asked):
        yield view.renderer("more-questions", count=rest)


def _preview_lines(view: PanelView, contents: Contents, notes: Sequence[str]) -> Iterator[str]:
    renderer, preview = view.renderer, contents.preview
    if contents.opened:
        yield renderer("panel-opened", choices=contents.opened)
    elif preview is None:
        line = exploring_line(view.scene, view.actor.id) or say("panel-no-enemies")
        yield from () if view.actor.dead else [renderer.say(line)]
    else:
        yield from map(renderer.say, filter(None, [exploring_line(view.scene, view.actor.id)]))
        yield _attack(view, preview)
        objection = preview.objection if stage_of(view.actor) in (None, Stage.ACTING) else None
        if objection and renderer.say(objection) not in notes:
            # The usual message advises typing a command, which does not suit the panel.
            reason = say("panel-few-points") if objection.key == "out-of-points" else objection
            yield clip(renderer("panel-objection", reason=reason), _LINE_LENGTH)
        elif preview.chance and view.scene[preview.attack.order.target].npc and not view.viewer.is_gm:
            yield renderer("panel-stand-in")


def _chance(chance: Estimate) -> Phrase:
    if chance.margin < _NEGLIGIBLE_MARGIN:
        return say("panel-chance", chance=format_percent(Estimate(chance.value)))
    return say("panel-rough-chance", chance=round(100 * chance.value))


def _attack(view: PanelView, preview: AttackPreview) -> str:
    scene, order, chance = view.scene, preview.attack.order, preview.chance
    move = Term(order.verb.value, order.action)
    weapon = weapon_named(scene, view.actor, preview.weapon)
    is_plain = order.action == scene.system.actions_of(order.verb)[0].id
    detail = next((variant.detail for variant, _ in preview.variants if variant.order == order), None)
    heading = say("panel-attack", weapon=weapon or move, target=scene[order.target].who)
    way = None if is_plain or not weapon else move
    return _line(view, heading, way, detail, cost_phrase(preview.cost), _chance(chance) if chance else None)
