"""/campaign import. The journal is stored out of sight, and the campaign then appears all at once."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import IO

from bot.services.calls import Caller, Reply
from bot.services.campaigns import release_channel, require_founder
from bot.services.desk import Desk
from bot.services.keys import with_new_keys
from bot.services.recording import Parcel, record, stage
from bot.services.sitting import Sitting
from bot.services.unpacking import Unpacked, rows_of, unpack
from bot.services.visit import Visit
from bot.storage import bulk
from bot.storage.json_lines import Limits
from bot.storage.records import Kind, PostKind
from bot.text.terms import user_mention
from bot.views.fairness import commitments
from rules.core.phrases import Term


async def import_campaign(desk: Desk, caller: Caller, file: IO[bytes], limits: Limits) -> Reply:
    database = desk.database
    await desk.query(caller, require_founder)
    unpacked = await asyncio.to_thread(unpack, file, limits, caller.channel)
    reserved = await database.write(lambda store: bulk.reserve(store, unpacked.campaign, desk.now()))
    try:
        for page in unpacked.journal:
            rows = await asyncio.to_thread(rows_of, page)
            await database.write(partial(bulk.add_entries, campaign_id=reserved, rows=rows))
        return await desk.change(caller, lambda visit: _move_in(visit, unpacked, reserved))
    finally:
        await database.write(lambda store: bulk.give_up(store, reserved))
        await bulk.purge(database, desk.now())


def _move_in(visit: Visit, unpacked: Unpacked, reserved: int) -> Reply:
    require_founder(visit)
    caller, archived = visit.caller, unpacked.campaign
    release_channel(visit, visit.campaign, caller.channel)
    fights = {
        channel: replace(fight, since=visit.now, reminded=False) for channel, fight in archived.fights.items()
    }
    homed = replace(
        archived,
        id=reserved,
        guild_id=caller.guild,
        gms=(caller.user,),
        channels=frozenset({caller.channel}),
        fights=fights,
    )
    visit.campaign = campaign = bulk.admit(visit.transaction, with_new_keys(homed))
    visit.system = campaign.game
    sitting = Sitting(visit, campaign)
    sitting.announce(
        "campaign-imported",
        name=campaign.name,
        game=Term("system", campaign.system),
        gm=user_mention(caller.user),
        characters=len(campaign.members),
        entries=campaign.last_entry,
    )
    if unpacked.ended_fights:
        sitting.announce("import-ended-fights", count=unpacked.ended_fights)
    sitting.announce("keys-committed", **commitments(campaign))
    reply = record(sitting, Kind.CAMPAIGN)
    stage(
        visit, visit.transaction.staged[reserved], [Parcel(PostKind.TRACKER, channel) for channel in fights]
    )
    return replace(reply, wakes=reserved)
