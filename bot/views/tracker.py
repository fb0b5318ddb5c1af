"""A fight's tracker: a line for each character."""

from typing import Any

from bot.storage.records import Campaign
from bot.text.cards import Card, Tone, pages
from bot.text.renderer import Renderer
from bot.views.characters import status
from bot.views.visibility import as_seen
from rules.core.chance import DiceState
from rules.core.character import Stage
from rules.core.fight import INITIATIVE, Fight
from rules.core.phrases import Term, say
from rules.core.system import Scene
from rules.table.turns import in_order

_MARKS = {Stage.ACTING: "▶", Stage.WAITING: "○", Stage.DONE: "✓"}


def tracker_card(campaign: Campaign, channel: int, renderer: Renderer) -> Card:
    campaign = as_seen(campaign, by_gm=renderer.sees_secrets)
    if channel not in campaign.fights:
        return Card(renderer("tracker-ended"), tone=Tone.QUIET)
    fight = campaign.fights[channel].fight
    scene = _still_scene(campaign)
    members = in_order(scene, fight)
    if len(pages(lines := [_line(scene, member, campaign, renderer) for member in members])) > 1:
        # In a crowd, those who are up must not be the ones that are cut.
        lines = pages(sorted(lines, key=lambda line: not line.startswith(_MARKS[Stage.ACTING])))[0]
        lines.append(renderer("and-more", count=len(members) - len(lines)))
    return Card("\n".join(lines) or renderer("fight-empty"), title=_title(fight, renderer))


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
    if remark := game.fight_remark(scene, character):
        parts.append(remark)
    mark = "💀" if character.dead else _MARKS[fighter.stage]
    return " · ".join([f"{mark} **{renderer.say(character.who)}**", *filter(None, map(renderer.say, parts))])


def _still_scene(campaign: Campaign) -> Scene[Any]:
    """For asking the game about order and points, which rolls nothing."""
    return Scene(
        system=campaign.game,
        draw=lambda _slot, _sides: 0,
        dice_state=DiceState(origin=""),
        characters={number: member.character for number, member in campaign.members.items()},
        fights={channel: record.fight for channel, record in campaign.fights.items()},
        settings=campaign.settings,
    )
