"""What the table does for players who are away."""

from collections.abc import Collection
from typing import Any

from bot.services.core.caller import TIMER
from bot.services.core.draft import CampaignDraft
from bot.storage.records import Campaign, Kind, StandingOrders
from bot.text.terms import user_mention
from rules.core.character import Stage
from rules.core.system import Scene
from rules.table import answers, fights, turns

_ACTING = (Kind.ROLL, Kind.ATTACK, Kind.HEAL, Kind.ACT, Kind.ANSWER, Kind.FIGHT)


def absent_characters(campaign: Campaign) -> dict[int, StandingOrders]:
    return {
        number: absence.orders
        for number, member in (campaign.members.items() if campaign.absences else ())
        if (absence := campaign.absences.get(member.owner or 0)) and not member.character.npc
    }


def end_on_acting(draft: CampaignDraft, kind: Kind) -> None:
    if kind in _ACTING and draft.caller.user in draft.start.absences:
        end(draft, draft.caller.user)


def end(draft: CampaignDraft, user: int) -> None:
    draft.update(absences={one: it for one, it in draft.campaign.absences.items() if one != user})
    draft.announce("away-over", user=user_mention(user))


def play_for_the_absent(draft: CampaignDraft) -> None:
    """Their turn waits while anyone else is up, so that a player who is back early can still take it."""
    if not draft.has_absences:
        return
    scene, absent = draft.scene, absent_characters(draft.campaign)
    unplayed = {one: orders for one, orders in absent.items() if orders is not StandingOrders.DELEGATE}
    answers.lapse(scene, absent)
    turns.settle(scene)
    for channel in list(scene.fights):
        last_round = _last_round(draft, channel, unplayed)
        while scene.fights[channel].round <= last_round and (up := _only_absent_up(scene, channel, unplayed)):
            for one in up:
                if not _play(draft, one, unplayed[one]):
                    return
                answers.lapse(scene, absent)
            turns.settle(scene)


def _last_round(draft: CampaignDraft, channel: int, unplayed: Collection[int]) -> int:
    """A round that no person has attended is never played. The next is begun, if someone will be up in it."""
    scene, fight = draft.scene, draft.scene.fights[channel]
    if draft.caller.user == TIMER:
        return draft.start.fights[channel].attended_round
    others = (scene[one] for one in fight.members if one not in unplayed)
    return fight.round + any(not (one.hidden or scene.system.is_down(one)) for one in others)


def _only_absent_up(scene: Scene[Any], channel: int, unplayed: Collection[int]) -> list[int]:
    up = [one.id for one in turns.in_order(scene, scene.fights[channel], Stage.ACTING) if not one.hidden]
    return up if all(one in unplayed for one in up) else []


def _play(draft: CampaignDraft, one: int, orders: StandingOrders) -> bool:
    """Whether the turn is over, and not waiting for someone's answer."""
    scene = draft.scene
    if turns.stage_of(scene[one]) is Stage.ACTING:
        draft.announce("away-turn", who=scene[one].who, orders=orders.value)
        fights.finish(scene, [scene[one]])
    return True
