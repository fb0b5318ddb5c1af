"""/campaign import. The journal is stored first, and the campaign then appears in one transaction."""

import asyncio
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from bot.services.archive.reading import Unpacked, read_compressed, read_page, unpack
from bot.services.campaigns.manage import release_channel, require_can_create
from bot.services.core import CallContext, Caller, CampaignDraft, Reply, ServiceRunner, record, stage
from bot.services.core.dice_keys import with_new_keys
from bot.services.core.posting import PendingPost
from bot.storage import bulk
from bot.storage.json_lines import Limits
from bot.storage.model.records import Kind, PostKind
from bot.text.terms import user_mention
from bot.views.fairness import commitments
from bot.workers.lanes import Lane
from bot.workers.pool import Workers
from rules.text.phrases import Term, say

_LONGEST_READING = 600


async def import_campaign(
    runner: ServiceRunner, caller: Caller, file: IO[bytes], limits: Limits, workers: Workers | None = None
) -> Reply:
    """Check the archive in a worker process, or without `workers` in a thread, and store it.

    The host, who has no workers, may exceed the server's quota.
    """
    await runner.query(caller, require_can_create)
    with TemporaryDirectory(prefix="rentgen-import-") as folder:
        job = (unpack, file, limits, caller.channel, Path(folder))
        if workers:
            unpacked = await workers.run(
                *job, queue=caller.channel, deadline=_LONGEST_READING, lane=Lane.LARGE
            )
            await runner.query(
                caller,
                lambda context: context.store.files.require_server_room(caller.guild, unpacked.file_bytes),
            )
        else:
            unpacked = await asyncio.to_thread(*job)
        return await _store(runner, caller, unpacked)


async def _store(runner: ServiceRunner, caller: Caller, unpacked: Unpacked) -> Reply:
    database = runner.database
    reserved = await database.write(lambda store: bulk.start_import(store, caller.guild, runner.now()))
    try:
        for path in unpacked.pages:
            rows = await asyncio.to_thread(read_page, path)
            await database.write(partial(bulk.add_entries, campaign_id=reserved, rows=rows))
        for path in unpacked.files:
            data = await asyncio.to_thread(read_compressed, path)
            await database.write(partial(bulk.add_file, campaign_id=reserved, data=data))
        return await runner.change(caller, lambda context: _finish(context, unpacked, reserved))
    finally:
        await database.write(lambda store: bulk.abandon_import(store, reserved))
        await bulk.purge(database, runner.now())


def _finish(context: CallContext, unpacked: Unpacked, reserved: int) -> Reply:
    require_can_create(context)
    caller, archived = context.caller, unpacked.campaign
    release_channel(context, context.campaign, caller.channel)
    fights = {
        channel: replace(fight, since=context.now, reminded=False)
        for channel, fight in archived.fights.items()
    }
    imported = replace(
        archived,
        id=reserved,
        guild_id=caller.guild,
        gms=(caller.user,),
        channels=frozenset({caller.channel}),
        fights=fights,
    )
    context.campaign = campaign = bulk.finish_import(context.transaction, with_new_keys(imported))
    context.system = campaign.game
    draft = CampaignDraft(context, campaign)
    draft.announce(
        "campaign-imported",
        name=campaign.name,
        game=Term("system", campaign.system),
        gm=user_mention(caller.user),
        characters=len(draft.public.seen.members),
        entries=campaign.entry_numbers.open_count(campaign.last_entry),
    )
    # For the GM alone, since those channels may have been private.
    if unpacked.ended_fights:
        draft.scene.note(say("import-ended-fights", count=unpacked.ended_fights))
    if unpacked.other_maps:
        draft.scene.note(say("import-saved-maps", count=unpacked.other_maps))
    draft.announce("keys-committed", **commitments(campaign))
    reply = record(draft, Kind.CAMPAIGN)
    trackers = [PendingPost(PostKind.TRACKER, channel) for channel in fights]
    stage(context, context.transaction.staged[reserved], trackers)
    return replace(reply, wakes=reserved)
