"""Play the turns and defences of players who are away."""

from collections.abc import Collection
from typing import Any

from bot.secrecy.channels import channel_of, have_other_readers
from bot.services.core.draft import CampaignDraft
from bot.storage.model.records import Campaign, Kind, StandingOrders
from bot.text.terms import user_mention
from rules.core.character import Stage
from rules.core.system import Scene
from rules.engine import answers, autoplay, turns

AWAY_TURN = "away-turn"

_ACTING = (Kind.ROLL, Kind.ATTACK, Kind.HEAL, Kind.ACT, Kind.ANSWER, Kind.FIGHT)


def absent_characters(campaign: Campaign) -> dict[int, StandingOrders]:
    return {
        number: absence.orders
        for number, member in campaign.members.items()
        if (absence := campaign.absences.get(member.owner or 0)) and not member.character.npc
    }


def end_on_acting(draft: CampaignDraft, kind: Kind) -> None:
    if kind in _ACTING and draft.caller.user in draft.start.absences:
        end(draft, draft.caller.user)


def end(draft: CampaignDraft, user: int) -> None:
    others = {other: absence for other, absence in draft.campaign.absences.items() if other != user}
    draft.update(absences=others)
    draft.announce("away-over", user=user_mention(user))


def play_for_the_absent(draft: CampaignDraft) -> None:
    """Play absent players' turns once nobody else is up, so that one who is back early can still act."""
    scene, campaign = draft.scene, draft.campaign
    # A turn is told in this command's post, so one in a channel with other readers is left to a follow-up.
    absent = {
        number: orders
        for number, orders in absent_characters(campaign).items()
        if not have_other_readers(campaign, draft.channel, channel_of(campaign, number) or draft.channel)
    }
    automated = {number: orders for number, orders in absent.items() if orders is not StandingOrders.DELEGATE}
    _defend(scene, absent)
    for channel in scene.running_fights:
        last_round = _last_round(draft, channel, automated)
        while scene.fights[channel].round <= last_round:
            up = _only_absent_up(scene, channel, automated)
            if not up or autoplay.awaits_answer(scene, character := scene[up[0]]):
                break
            draft.announce(AWAY_TURN, who=character.who, orders=automated[character.id].value)
            if automated[character.id] is StandingOrders.FIGHT:
                autoplay.play_turn(scene, character.id)
            else:
                turns.end_turn(scene, character)
            _defend(scene, absent)


def _defend(scene: Scene[Any], absent: Collection[int]) -> None:
    """Answer by standing choices. That resumes a waiting turn, which may ask another question."""
    while any(question.lapses and question.asked_of in absent for question in scene.questions.values()):
        answers.expire_questions(scene, absent)
        autoplay.resume_autoplay(scene)
    turns.advance_fights(scene)


def _last_round(draft: CampaignDraft, channel: int, automated: Collection[int]) -> int:
    """Return the last round to play automatically.

    A round that no person has attended is never played. The next is begun if someone will be up in it.
    """
    scene, fight = draft.scene, draft.scene.fights[channel]
    if not draft.attended:
        return draft.start.fights[channel].attended_round
    others = (scene[member] for member in fight.members if member not in automated)
    return fight.round + any(not (member.hidden or scene.system.is_down(member)) for member in others)


def _only_absent_up(scene: Scene[Any], channel: int, automated: Collection[int]) -> list[int]:
    acting = turns.in_order(scene, scene.fights[channel], Stage.ACTING)
    up = [member.id for member in acting if not member.hidden]
    return up if all(number in automated for number in up) else []
