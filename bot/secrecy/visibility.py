"""The one gate for what a viewer may see. Whatever lists, finds or draws characters starts from here."""

from dataclasses import replace

from bot.storage.model.records import Campaign, Entry, Secrecy
from rules.secrecy.lines import lines_without, phrase_without


def as_seen(campaign: Campaign, *, by_gm: bool) -> Campaign:
    """To a player, a hidden character does not exist. The result is for reading, never for storing."""
    if by_gm or not (hidden := campaign.hidden):
        return campaign
    fights = {
        channel: replace(record, fight=replace(record.fight, members=members))
        for channel, record in campaign.fights.items()
        for members in [tuple(one for one in record.fight.members if one not in hidden)]
    }
    questions = {
        number: replace(asked, question=replace(asked.question, prompt=prompt))
        for number, asked in campaign.questions.items()
        if asked.question.asked_of not in hidden and (prompt := phrase_without(asked.question.prompt, hidden))
    }
    members = {number: member for number, member in campaign.members.items() if number not in hidden}
    positions = {number: place for number, place in campaign.positions.items() if number not in hidden}
    return replace(campaign, members=members, fights=fights, questions=questions, positions=positions)


def as_read(entry: Entry, campaign: Campaign, *, by_gm: bool) -> Entry | None:
    """The entry without its hidden characters, or None if that leaves nothing. Give it the whole campaign."""
    if by_gm:
        return entry
    if entry.secrecy is Secrecy.HIDDEN:
        return None
    # Someone who was hidden then, and has since been undone, stays unknown.
    gone = {one for one in entry.command.get("concealed", ()) if one not in campaign.members}
    if not (hidden := campaign.hidden | gone):
        return entry
    lines = tuple(lines_without(entry.lines, hidden))
    dice = tuple(die for die in entry.dice if hidden.isdisjoint((die.slot.actor, die.slot.target)))
    return replace(entry, lines=lines, dice=dice) if lines or not entry.lines else None


def may_read(entry: Entry, user: int, *, is_gm: bool) -> bool:
    return (
        is_gm
        or entry.secrecy is Secrecy.OPEN
        or (entry.secrecy is Secrecy.PRIVATE and roller_of(entry) == user)
    )


def roller_of(entry: Entry) -> int:
    """An amendment is the GM's entry, but the roll stays its first maker's."""
    return entry.command.get("roller", entry.user_id)
