"""A fight's tracker: a line for each character."""

from typing import Any

from bot.secrecy.viewer import Viewer
from bot.storage.model.records import Absence, Campaign
from bot.text.cards import Button, Card, Tone, paginate, route
from bot.text.renderer import Renderer
from bot.text.terms import user_mention
from bot.views.characters import shared_pool_lines, status
from bot.views.entries import turn_button
from rules.core.character import Stage
from rules.core.fight import INITIATIVE, Fight
from rules.core.rolling import DiceState
from rules.core.system import Scene
from rules.engine.turns import in_order
from rules.text.phrases import Markup, Term, Value, say

_MARKS = {Stage.ACTING: "▶", Stage.WAITING: "○", Stage.DONE: "✓"}


def tracker_card(viewer: Viewer, channel: int, page: int = 0) -> Card:
    campaign, renderer = viewer.seen, viewer.renderer(viewer.campaign.game)
    if channel not in campaign.fights:
        return Card(renderer("tracker-ended"), tone=Tone.QUIET)
    fight = campaign.fights[channel].fight
    scene = _read_only_scene(campaign)
    lines = [_line(scene, member, campaign, renderer) for member in in_order(scene, fight)]
    lines = [*(lines or [renderer("fight-empty")]), *shared_pool_lines(campaign, renderer)]
    all_pages = paginate(lines)
    if len(all_pages) > 1:
        # In a crowd, those who are up must be on the first page.
        all_pages = paginate(sorted(lines, key=lambda line: not line.startswith(_MARKS[Stage.ACTING])))
    page, buttons = min(page, len(all_pages) - 1), [turn_button(campaign, renderer)]
    if rest := sum(map(len, all_pages[page + 1 :])):
        all_pages[page].append(renderer("and-more", count=rest))
        buttons.append(Button(renderer("button-further"), route("tracker", campaign.id, channel, page + 1)))
    return Card("\n".join(all_pages[page]), title=_title(fight, renderer), rows=[buttons])


def absence_arguments(absence: Absence) -> dict[str, Value]:
    return {
        "until": discord_timestamp(absence.until),
        "orders": absence.orders.value,
        "delegate": user_mention(absence.delegate) if absence.delegate else None,
    }


def discord_timestamp(moment: float) -> Markup:
    """Format a timestamp that Discord shows in each reader's time zone."""
    return Markup(f"<t:{int(moment)}:f>")


def _title(fight: Fight, renderer: Renderer) -> str:
    return renderer("tracker-title", round=fight.round, order=Term("order", fight.order))


def _line(scene: Scene[Any], character: Any, campaign: Campaign, renderer: Renderer) -> str:
    fighter, game = character.fighter, campaign.game
    parts = status(character, campaign, sees_secrets=renderer.sees_secrets)
    if not character.dead and (renderer.sees_secrets or not character.npc):
        if fighter.stage is not Stage.DONE and game.turn_points(scene, character) is not None:
            parts.insert(1, say("points-left", points=fighter.points))
        if scene.fights[fighter.fight].order == INITIATIVE and fighter.initiative:
            parts.append(say("tracker-initiative", score=fighter.initiative[0]))
    if fighter.plan and fighter.paid:
        parts.append(say("tracker-busy", action=Term(fighter.plan.verb.value, fighter.plan.action)))
    if remark := game.tracker_note(scene, character):
        parts.append(remark)
    if absence := campaign.absences.get(campaign.members[character.id].owner or 0):
        parts.append(say("tracker-away", **absence_arguments(absence)))
    if character.hidden:
        parts.append(say("tracker-hidden"))
    mark = "💀" if character.dead else _MARKS[fighter.stage]
    return " · ".join([f"{mark} **{renderer.say(character.who)}**", *filter(None, map(renderer.say, parts))])


def _read_only_scene(campaign: Campaign) -> Scene[Any]:
    """Build a scene for asking the game about order and points. It rolls no dice."""
    return Scene(
        system=campaign.game,
        draw=lambda _slot, _sides: 0,
        dice_state=DiceState(origin=""),
        characters={number: member.character for number, member in campaign.members.items()},
        fights={channel: record.fight for channel, record in campaign.fights.items()},
        maps=dict(campaign.maps),
        positions=dict(campaign.positions),
        settings=campaign.settings,
    )
