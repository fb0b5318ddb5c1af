"""Read the uploaded file of a GM's own game, and serve /campaign rules."""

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
    failures: list[Phrase]  # warnings and failed examples, which do not prevent play


async def read_game(workers: Workers, text: str, user: int) -> Upload:
    """Read a game file and check its examples. They can be slow, so they run in a worker with a deadline."""
    game = await asyncio.to_thread(registry.read_game, text)
    warnings = registry.file_warnings(game)
    if not registry.has_examples(game):
        return Upload(game, warnings)
    try:
        report, passed = await workers.run(registry.check_game, text, queue=user)
    except Refusal as refusal:
        return Upload(game, [*warnings, say("rules-examples-not-run", cause=refusal.phrase)])
    return Upload(game, warnings if passed else report)


def require_uploaded(context: CallContext) -> Campaign:
    if not (campaign := context.require_gm()).source:
        raise Refusal("rules-built-in", game=Term("system", campaign.system))
    return campaign


def send_rules_file(context: CallContext) -> Reply:
    campaign = require_uploaded(context)
    text = context.renderer("rules-present", game=Term("system", campaign.system))
    return Reply(private=[Card(text, files={FILE_NAME: campaign.source.encode()})])


def replace_rules(context: CallContext, upload: Upload) -> Reply:
    require_uploaded(context)
    draft, new = CampaignDraft(context), upload.game
    old, members = draft.game, draft.start.members
    if new.source == old.source:
        raise Refusal("nothing-changed")
    fitted = registry.convert_characters(
        old, new, (sheet.character for sheet in members.values()), draft.start.piles.values()
    )
    draft.update(
        source=new.source, members={sheet.id: replace(members[sheet.id], character=sheet) for sheet in fitted}
    )
    for question in list(draft.scene.questions.values()):
        draft.scene.questions[question.id] = registry.with_rules_kept(old, question)
    draft.game = draft.scene.system = context.system = new
    draft.announce(
        "rules-replaced", game=Term("system", new.id), changes=tuple(registry.rule_changes(old, new))
    )
    note_failures(draft, upload)
    return record(draft, Kind.CAMPAIGN)


def note_failures(draft: CampaignDraft, upload: Upload) -> None:
    for line in upload.failures:
        draft.scene.note(line)
