"""Making a restored database safe to play on.

Since the copy was made, its keys may have been revealed, and its next ids may have been put on buttons.
"""

import secrets
import time
from dataclasses import replace
from functools import partial

from bot.secrecy.channels import first_channels
from bot.services.core import TIMER, CallContext, Caller, Reply, ServiceRunner, stage
from bot.services.core.dice_keys import with_new_keys
from bot.services.core.posting import notice_post
from bot.storage.backups import skip_campaign_ids
from bot.storage.database import Database
from bot.storage.engines import DatabaseUrl
from bot.storage.model.restores import Restore
from bot.views.fairness import commitments
from rules.text.phrases import say

_EPOCH = 1_767_225_600  # the start of 2026
# Few, since people type these numbers, and at random, so that two restores of one backup differ.
_SKIPPED_QUESTIONS = range(1000, 9000)
_SKIPPED_CHARACTERS = range(100, 900)
_MARKS = range(1, 2**20)


async def recover_from_restore(url: DatabaseUrl) -> None:
    # Ids are given out more slowly than seconds pass, so none as high as this has been, by any copy.
    await skip_campaign_ids(url, int(time.time()) - _EPOCH)
    runner = ServiceRunner(Database(url))
    try:
        for listed in await runner.database.read(lambda store: store.installation.campaigns()):
            caller = Caller(user=TIMER, guild=listed.guild_id, campaign=listed.id, origin="")
            await runner.change(caller, partial(_recover, announce=not listed.server_gone))
    finally:
        await runner.database.close()


def _recover(context: CallContext, *, announce: bool) -> Reply:
    """Start new keys, tell what is new from what was lost, and begin every wait again."""
    old, now = context.require_campaign(), context.now
    campaign = replace(
        with_new_keys(old),
        last_question=old.last_question + secrets.choice(_SKIPPED_QUESTIONS),
        last_character=old.last_character + secrets.choice(_SKIPPED_CHARACTERS),
        restores={**old.restores, old.last_entry + 1: Restore(secrets.choice(_MARKS), now)},
        fights={channel: replace(fight, since=now) for channel, fight in old.fights.items()},
        questions={number: replace(asked, since=now) for number, asked in old.questions.items()},
    )
    posts = []
    if announce and not campaign.closed and campaign.channels:
        text = say(
            "keys-renewed",
            entry=campaign.entry_numbers.open_count(campaign.last_entry),
            **commitments(campaign),
        )
        posts.append(notice_post(first_channels(campaign)[0], text, []))
    stage(context, campaign, posts)
    return Reply()
