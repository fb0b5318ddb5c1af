"""/sheet import and export."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.services.calls import Caller, Reply
from bot.services.desk import Desk
from bot.services.recording import record
from bot.services.roster import Roster, is_group
from bot.services.sheet_rights import as_allowed, rewrite, welcome
from bot.services.sitting import Sitting
from bot.services.visit import Visit
from bot.storage.records import Campaign, Kind
from bot.text.cards import Card
from bot.text.terms import user_mention
from bot.text.voice import Voice
from rules.core.phrases import Refusal
from rules.sheets.export import sheet_of, to_yaml
from rules.sheets.reading import Sheet


def import_sheets(
    visit: Visit, system: str, sheets: Sequence[Sheet[Any]], owner: int | None, *, replacing: bool
) -> Reply:
    """`system` is the game that the sheets were read for."""
    sitting = Sitting(visit)
    if sitting.start.system != system:
        raise Refusal("button-outdated")
    if owner not in (None, visit.caller.user):
        visit.require_gm()
    roster, newcomers = sitting.roster(with_archived=True), []
    for sheet in sheets:
        stored = roster.named(sheet.character.name) if replacing else None
        if stored is None:
            newcomers.append(as_allowed(sitting, sheet.character, None))
            continue
        new = as_allowed(sitting, sheet.character, roster.require_control(stored), sheet.given)
        # A file that is silent about wounds must not heal them, nor one silent about `npc` expose an NPC.
        unspoken = {name: getattr(stored, name) for name in ("state", "npc") if name not in sheet.given}
        rewrite(sitting, stored, sitting.game.vet(replace(new, **unspoken), sitting.scene.settings))
        if owner and not new.npc and owner != sitting.start.members[stored.id].owner:
            sitting.update_member(stored.id, owner=owner, active=False)
            sitting.announce("owner-changed", who=new.who, owner=user_mention(owner))
    welcome(sitting, newcomers, owner or visit.caller.user)
    return record(sitting, Kind.SHEET)


async def export_sheets(desk: Desk, caller: Caller, name: str) -> Reply:
    campaign, characters = await desk.query(caller, lambda visit: _exportable(visit, name))
    # Hundreds of sheets take long enough to keep other tables waiting.
    text = await asyncio.to_thread(_file_text, campaign, characters, as_list=is_group(name))
    card = Card(
        Voice(caller.language, campaign.game)("sheets-exported", who=tuple(one.who for one in characters)),
        files={"sheets.yaml" if is_group(name) else f"sheet-{characters[0].id}.yaml": text.encode()},
    )
    return Reply(private=[card])


def _exportable(visit: Visit, name: str) -> tuple[Campaign, list[Any]]:
    campaign = visit.require_campaign()
    roster = Roster(campaign, visit.caller.user, is_gm=visit.is_gm, with_archived=not is_group(name))
    found = roster.many(name)
    return campaign, list(filter(roster.controls, found)) or [roster.require_control(found[0])]


def _file_text(campaign: Campaign, characters: Sequence[Any], *, as_list: bool) -> str:
    sheets = [sheet_of(campaign.game, character, campaign.settings) for character in characters]
    return to_yaml(sheets if as_list else sheets[0])
