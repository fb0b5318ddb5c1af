"""The list of a campaign's characters."""

from collections.abc import Iterator
from typing import Any

from bot.secrecy.channels import channel_of
from bot.secrecy.viewer import Viewer
from bot.storage.model.records import Campaign, Member
from bot.text.cards import Button, Card, paginate, route
from bot.text.renderer import Renderer
from bot.text.terms import channel_mention, user_mention
from bot.views.characters import shared_pool_lines, status
from bot.views.tracker import absence_arguments
from rules.text.phrases import Term, Value, say


def list_card(viewer: Viewer, renderer: Renderer, page: int) -> Card:
    """List the characters. Players see only NPCs in a fight, so that the GM can prepare others unseen."""
    campaign = viewer.seen
    shown = [
        member
        for member in campaign.members.values()
        if renderer.sees_secrets or member.character.fighter or not member.character.npc
    ]
    shown.sort(key=lambda member: (member.archived, member.character.npc, member.character.id))
    lines = (_list_entry(member, viewer, renderer) for member in shown)
    all_pages = paginate([*shared_pool_lines(campaign, renderer), *lines])
    page = min(page, len(all_pages) - 1)
    further = [Button(renderer("button-further"), route("sheets", campaign.id, page + 1))]
    return Card(
        "\n".join(all_pages[page]) or renderer("no-sheets"),
        title=renderer("sheets-title"),
        rows=[further] if page + 1 < len(all_pages) else [],
    )


def _list_entry(member: Member, viewer: Viewer, renderer: Renderer) -> str:
    """Describe a character: their state and whereabouts in one line, and what ails them in another."""
    campaign, character = viewer.seen, member.character
    star = " ⭐" if member.active and member.owner == viewer.user else ""
    name = f"**{renderer.say(character.who)}**{star}"
    if member.archived:
        return " · ".join([name, *map(renderer.say, [owner_of(member), say("in-archive")])])
    state = status(character, campaign, sees_secrets=viewer.is_gm)
    parts = [owner_of(member), *state, *_whereabouts(character, campaign), *_marks(member, viewer)]
    lines = [" · ".join([name, *map(renderer.say, parts)])]
    has_numbers = not character.dead and (viewer.is_gm or not character.npc)
    if has_numbers and (ailments := campaign.game.ailments(character, campaign.settings)):
        lines.append("> " + " · ".join(map(renderer.say, ailments)))
    return "\n".join(lines)


def _whereabouts(character: Any, campaign: Campaign) -> Iterator[Value]:
    if (channel := channel_of(campaign, character.id)) is not None:
        position = campaign.positions.get(character.id)
        cell = position.cell.name if position and position.map == channel else None
        yield say(
            "party-where", channel=channel_mention(channel), cell=cell, fighting=bool(character.fighter)
        )


def _marks(member: Member, viewer: Viewer) -> Iterator[Value]:
    if member.character.hidden:
        yield say("tracker-hidden")
    elif viewer.is_gm and not viewer.anyone_here.knows(member.character.id):
        yield say("party-unknown")
    if absence := viewer.seen.absences.get(member.owner or 0):
        yield say("tracker-away", **absence_arguments(absence))


def owner_of(member: Member) -> Value:
    return user_mention(member.owner) if member.owner and not member.character.npc else Term("field", "npc")
