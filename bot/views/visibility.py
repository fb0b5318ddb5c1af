"""The one gate for what a viewer may see. Whatever lists, finds or draws characters starts from here."""

from dataclasses import replace

from bot.storage.records import Campaign, Entry, Secrecy


def as_seen(campaign: Campaign, *, by_gm: bool) -> Campaign:
    """To a player, a hidden character does not exist. The result is for reading, never for storing."""
    hidden = (
        () if by_gm else {number for number, member in campaign.members.items() if member.character.hidden}
    )
    if not hidden:
        return campaign
    fights = {
        channel: replace(record, fight=replace(record.fight, members=members))
        for channel, record in campaign.fights.items()
        for members in [tuple(one for one in record.fight.members if one not in hidden)]
    }
    members = {number: member for number, member in campaign.members.items() if number not in hidden}
    positions = {number: place for number, place in campaign.positions.items() if number not in hidden}
    return replace(campaign, members=members, fights=fights, positions=positions)


def may_read(entry: Entry, user: int, *, is_gm: bool) -> bool:
    return (
        is_gm
        or entry.secrecy is Secrecy.OPEN
        or (entry.secrecy is Secrecy.PRIVATE and roller_of(entry) == user)
    )


def roller_of(entry: Entry) -> int:
    """An amendment is the GM's entry, but the roll stays its first maker's."""
    roller: int = entry.command.get("roller", entry.user_id)
    return roller
