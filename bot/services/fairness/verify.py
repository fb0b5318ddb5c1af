"""/verify: the keys, the dice that they rolled, and revealing one."""

import asyncio
import gzip
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from pydantic_core import from_json, to_json

from bot.secrecy.channels import audience_of, first_channels
from bot.services.archive.exporting import Attachment
from bot.services.core import CallContext, Caller, CampaignDraft, Reply, ServiceRunner, record
from bot.services.core.dice_keys import current_key, keyed_draw, with_new_key
from bot.storage import bulk
from bot.storage.archive import END, DiceHead, StoredDie
from bot.storage.json_lines import gzip_writer
from bot.storage.model.audiences import Numbering
from bot.storage.model.records import Kind
from bot.text.cards import Card
from bot.text.renderer import Renderer
from bot.text.terms import entry_number
from bot.views.fairness import BINS, fairness_card, inline_code
from rules.text.phrases import Refusal

_PAGE = 2000
# A shorter file is sent as text, which a phone can open.
_LONGEST_PLAIN = 1 << 20


class Tally:
    """Counts of the open d100 and d10 that the bot rolled, each once. Add entries newest first."""

    def __init__(self, numbers: Numbering) -> None:
        self._numbers = numbers
        self.counts = {100: [0] * BINS, 10: [0] * BINS}
        # Only an amendment or an answer repeats a die, and that die has an earlier entry's origin.
        self._repeated: set[StoredDie] = set()

    def add(self, rows: Sequence[Any]) -> None:
        for row, die in _dice(rows):
            if die.hidden or die.given or die.sides not in self.counts or die in self._repeated:
                continue
            if self._numbers.is_secret(row.number):
                continue
            if die.origin != row.origin:
                self._repeated.add(die)
            # As on a real die, a d10's 0 is its 10.
            self.counts[die.sides][(die.face - 1) % die.sides * BINS // die.sides] += 1


async def show(runner: ServiceRunner, caller: Caller) -> Reply:
    """Post the commitments in public, so that they are on record where the bot cannot quietly swap them."""
    campaign = await runner.query(caller, CallContext.require_campaign)
    tally = Tally(campaign.entry_numbers)
    async for rows in bulk.journal_pages(
        runner.database, campaign, bulk.DICE_OF_ENTRIES, size=_PAGE, backwards=True
    ):
        await asyncio.to_thread(tally.add, rows)
    return Reply(public=fairness_card(campaign, tally.counts))


def reveal(context: CallContext, *, hidden: bool) -> Reply:
    """Reveal the current key and start a new one. It works in a closed campaign too, for its last dice."""
    campaign = context.require_gm()
    if campaign.questions:
        entries = sorted({asked.entry for asked in campaign.questions.values()})
        raise Refusal(
            "reveal-with-questions",
            entries=tuple(entry_number(context.entry_label(entry)) for entry in entries),
        )
    old = current_key(campaign, hidden=hidden)
    series = [key for _, key in sorted(campaign.keys.items()) if key.hidden == hidden]
    # A restore replaces a key without revealing it.
    sealed = [key for key in series if key.secret and not key.revealed]
    keys = {
        number: replace(key, revealed=True) if key in sealed else key for number, key in campaign.keys.items()
    }
    renewed = with_new_key(replace(campaign, keys=keys), hidden=hidden)
    draft = CampaignDraft(context, campaign)
    draft.campaign, draft.scene.draw = renewed, keyed_draw(renewed)
    # A new commitment must be on record where everyone can read it.
    if audience_of(campaign, draft.channel).private:
        draft.move_to(first_channels(campaign)[0])
    count = campaign.entry_numbers.open_count
    for key, following in pairwise(series):
        if key in sealed:
            draft.announce(
                "earlier-key-revealed",
                first=count(key.first_entry - 1) + 1,
                last=count(following.first_entry - 1),
                secret=inline_code(key.secret),
                commitment=inline_code(key.commitment),
            )
    draft.announce(
        "key-revealed",
        hidden=hidden,
        first=count(old.first_entry - 1) + 1,
        last=count(campaign.last_entry),
        secret=inline_code(old.secret),
        commitment=inline_code(old.commitment),
        next=inline_code(current_key(renewed, hidden=hidden).commitment),
    )
    return record(draft, Kind.CAMPAIGN)


async def journal(runner: ServiceRunner, caller: Caller, limit: int) -> Reply:
    """Send the dice file. It is the same for players and GMs, so that it is safe to pass around."""
    campaign = await runner.query(caller, CallContext.require_campaign)
    head, numbers = DiceHead.of(campaign), campaign.entry_numbers
    file = Attachment(limit, Refusal("dice-file-too-large", megabytes=limit >> 20, campaign=campaign.id))
    with gzip_writer(file) as packed:
        size = packed.write(to_json(head) + b"\n")
        async for rows in bulk.journal_pages(runner.database, campaign, bulk.DICE_OF_ENTRIES, size=_PAGE):
            size += await asyncio.to_thread(lambda page: packed.write(_die_lines(head, numbers, page)), rows)
        packed.write(to_json(END) + b"\n")
    name, data = f"dice-{campaign.id}-{head.last_entry}.jsonl", file.getvalue()
    name, data = (name, gzip.decompress(data)) if size < _LONGEST_PLAIN else (f"{name}.gz", data)
    text = Renderer(caller.language)(
        "dice-file", name=inline_code(f"rentgen verify {name}"), revealed=any(key.secret for key in head.keys)
    )
    return Reply(private=[Card(text, files={name: data})])


def _dice(rows: Sequence[Any]) -> Iterator[tuple[Any, StoredDie]]:
    return ((row, StoredDie._make(die)) for row in rows for die in from_json(row.dice))


def _die_lines(head: DiceHead, numbers: Numbering, rows: Sequence[Any]) -> bytes:
    """Write the open dice, and the others once the second key of their time is revealed."""
    lines = []
    for row, die in _dice(rows):
        entry, is_secret = numbers.open_count(row.number), numbers.is_secret(row.number)
        if not (die.hidden or is_secret) or ((key := head.key_of(entry, hidden=True)) and key.secret):
            label = {"secret_entry": numbers.secret_count(row.number)} if is_secret else {}
            lines.append(to_json({"entry": entry, **label, **die._asdict()}) + b"\n")
    return b"".join(lines)
