"""The list of a campaign's characters."""

from bot.storage.model.records import Campaign, Member
from bot.text.cards import Button, Card, paginate, route
from bot.text.renderer import Renderer
from bot.text.terms import user_mention
from bot.views.characters import shared_pool_lines, status
from rules.text.phrases import Term, Value, say


def list_card(campaign: Campaign, viewer: int, renderer: Renderer, page: int) -> Card:
    """List the characters. Players see only NPCs in a fight, so that the GM can prepare others unseen."""
    shown = [
        member
        for member in campaign.members.values()
        if renderer.sees_secrets or member.character.fighter or not member.character.npc
    ]
    shown.sort(key=lambda member: (member.archived, member.character.npc, member.character.id))
    lines = (_list_line(member, campaign, viewer, renderer) for member in shown)
    all_pages = paginate([*shared_pool_lines(campaign, renderer), *lines])
    page = min(page, len(all_pages) - 1)
    further = [Button(renderer("button-further"), route("sheets", campaign.id, page + 1))]
    return Card(
        "\n".join(all_pages[page]) or renderer("no-sheets"),
        title=renderer("sheets-title"),
        rows=[further] if page + 1 < len(all_pages) else [],
    )


def _list_line(member: Member, campaign: Campaign, viewer: int, renderer: Renderer) -> str:
    state: list[Value] = [say("in-archive")]
    if not member.archived:
        state = status(member.character, campaign, sees_secrets=renderer.sees_secrets)
    star = " ⭐" if member.active and member.owner == viewer else ""
    return " · ".join(
        [f"**{renderer.say(member.character.who)}**{star}", *map(renderer.say, [owner_of(member), *state])]
    )


def owner_of(member: Member) -> Value:
    return user_mention(member.owner) if member.owner and not member.character.npc else Term("field", "npc")
