"""The file of a GM's own game: reading an upload, and /campaign rules."""

import asyncio
from dataclasses import dataclass, replace
from typing import Any

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.model.records import Campaign, Kind
from bot.text.cards import Card
from bot.workers.pool import Workers
from rules import registry
from rules.core.system import System
from rules.text.phrases import Phrase, Refusal, Term, say

FILE_NAME = "game.yaml"


@dataclass(frozen=True)
class Upload:
    game: System[Any]
    failures: list[Phrase]  # of its examples, which do not keep it from being played


async def read_game(workers: Workers, text: str, user: int) -> Upload:
    """Examples may each take as long as an action may, so they run in a process that has a deadline."""
    game = await asyncio.to_thread(registry.read_game, text)
    if not registry.has_examples(game):
        return Upload(game, [])
    try:
        report, passed = await workers.run(registry.check_game, text, table=user)
    except Refusal as refusal:
        return Upload(game, [say("rules-examples-not-run", cause=refusal.phrase)])
    return Upload(game, [] if passed else report)


def require_uploaded(context: CallContext) -> Campaign:
    if not (campaign := context.require_gm()).source:
        raise Refusal("rules-built-in", game=Term("system", campaign.system))
    return campaign


def present(context: CallContext) -> Reply:
    campaign = require_uploaded(context)
    text = context.renderer("rules-present", game=Term("system", campaign.system))
    return Reply(private=[Card(text, files={FILE_NAME: campaign.source.encode()})])


def replace_rules(context: CallContext, upload: Upload) -> Reply:
    require_uploaded(context)
    draft, new = CampaignDraft(context), upload.game
    old, members = draft.game, draft.start.members
    if new.source == old.source:
        raise Refusal("nothing-changed")
    fitted = registry.refitted(
        old, new, (one.character for one in members.values()), draft.start.piles.values()
    )
    draft.update(
        source=new.source, members={one.id: replace(members[one.id], character=one) for one in fitted}
    )
    draft.game = draft.scene.system = context.system = new
    draft.announce(
        "rules-replaced", game=Term("system", new.id), changes=tuple(registry.rule_changes(old, new))
    )
    note_failures(draft, upload)
    return record(draft, Kind.CAMPAIGN)


def note_failures(draft: CampaignDraft, upload: Upload) -> None:
    for line in upload.failures:
        draft.scene.note(line)
