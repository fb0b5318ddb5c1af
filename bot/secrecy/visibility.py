"""Filter a campaign and its entries for a viewer. Whatever lists, finds or draws characters starts here."""

from dataclasses import replace

from bot.storage.model.records import Campaign, Entry, Secrecy
from rules.secrecy.lines import redact_lines, redact_phrase


def visible_campaign(campaign: Campaign, *, by_gm: bool) -> Campaign:
    """Remove hidden characters, unless the viewer is a GM. The result must never be stored."""
    if by_gm or not (hidden := campaign.hidden):
        return campaign
    fights = {
        channel: replace(record, fight=replace(record.fight, members=members))
        for channel, record in campaign.fights.items()
        for members in [tuple(number for number in record.fight.members if number not in hidden)]
    }
    questions = {
        number: replace(asked, question=replace(asked.question, prompt=prompt))
        for number, asked in campaign.questions.items()
        if asked.question.asked_of not in hidden and (prompt := redact_phrase(asked.question.prompt, hidden))
    }
    members = {number: member for number, member in campaign.members.items() if number not in hidden}
    positions = {number: position for number, position in campaign.positions.items() if number not in hidden}
    return replace(campaign, members=members, fights=fights, questions=questions, positions=positions)


def visible_entry(entry: Entry, campaign: Campaign, *, by_gm: bool) -> Entry | None:
    """Remove hidden characters from an entry; return None if nothing is left. Pass the whole campaign."""
    if by_gm:
        return entry
    if entry.secrecy is Secrecy.HIDDEN:
        return None
    # Someone who was hidden then, and has since been undone, stays unknown.
    gone = {number for number in entry.command.get("concealed", ()) if number not in campaign.members}
    if not (hidden := campaign.hidden | gone):
        return entry
    lines = tuple(redact_lines(entry.lines, hidden))
    dice = tuple(die for die in entry.dice if hidden.isdisjoint((die.slot.actor, die.slot.target)))
    return replace(entry, lines=lines, dice=dice) if lines or not entry.lines else None


def may_read(entry: Entry, user: int, *, is_gm: bool) -> bool:
    return (
        is_gm
        or entry.secrecy is Secrecy.OPEN
        or (entry.secrecy is Secrecy.PRIVATE and roller_of(entry) == user)
    )


def roller_of(entry: Entry) -> int:
    """Return the user whose roll it is. An amendment is the GM's entry, but keeps its roller."""
    return entry.command.get("roller", entry.user_id)
