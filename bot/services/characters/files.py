"""/sheet import and export."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.services.characters.permissions import as_allowed, rewrite, welcome
from bot.services.core import CallContext, Caller, CampaignDraft, Reply, ServiceRunner, is_group, record
from bot.storage.records import Campaign, Kind
from bot.text.cards import Card
from bot.text.renderer import Renderer
from bot.text.terms import user_mention
from rules.core.phrases import Refusal
from rules.sheets.export import sheet_of, to_yaml
from rules.sheets.reading import Sheet


def import_sheets(
    context: CallContext, system: str, sheets: Sequence[Sheet[Any]], owner: int | None, *, replacing: bool
) -> Reply:
    """`system` is the game that the sheets were read for."""
    draft = CampaignDraft(context)
    if draft.start.system != system:
        raise Refusal("button-outdated")
    if owner not in (None, context.caller.user):
        context.require_gm()
    roster, newcomers = draft.roster(with_archived=True), []
    for sheet in sheets:
        stored = roster.named(sheet.character.name) if replacing else None
        if stored is None:
            newcomers.append(as_allowed(draft, sheet.character, None))
            continue
        new = as_allowed(draft, sheet.character, roster.require_control(stored), sheet.given)
        # A file that is silent about wounds must not heal them, nor one silent about `npc` expose an NPC.
        unspoken = {name: getattr(stored, name) for name in ("state", "npc") if name not in sheet.given}
        rewrite(draft, stored, draft.game.vet(replace(new, **unspoken), draft.scene.settings))
        if owner and not new.npc and owner != draft.start.members[stored.id].owner:
            draft.update_member(stored.id, owner=owner, active=False)
            draft.announce("owner-changed", who=new.who, owner=user_mention(owner))
    welcome(draft, newcomers, owner or context.caller.user)
    return record(draft, Kind.SHEET)


async def export_sheets(runner: ServiceRunner, caller: Caller, name: str) -> Reply:
    campaign, characters = await runner.query(caller, lambda context: _exportable(context, name))
    # Hundreds of sheets take long enough to keep other tables waiting.
    text = await asyncio.to_thread(_file_text, campaign, characters, as_list=is_group(name))
    card = Card(
        Renderer(caller.language, campaign.game)("sheets-exported", who=tuple(one.who for one in characters)),
        files={"sheets.yaml" if is_group(name) else f"sheet-{characters[0].id}.yaml": text.encode()},
    )
    return Reply(private=[card])


def _exportable(context: CallContext, name: str) -> tuple[Campaign, list[Any]]:
    campaign = context.require_campaign()
    roster = context.roster(with_archived=not is_group(name))
    found = roster.many(name)
    return campaign, list(filter(roster.controls, found)) or [roster.require_control(found[0])]


def _file_text(campaign: Campaign, characters: Sequence[Any], *, as_list: bool) -> str:
    sheets = [sheet_of(campaign.game, character, campaign.settings) for character in characters]
    return to_yaml(sheets if as_list else sheets[0])
