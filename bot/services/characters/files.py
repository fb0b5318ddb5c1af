"""/sheet import and export."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.secrecy.catalogue import known_catalogue
from bot.services.characters.permissions import GM_FIELDS, keep_gm_fields, require_owned, without_gm_notes
from bot.services.core import CallContext, Caller, CampaignDraft, Reply, ServiceRunner, is_group
from bot.services.edits.applying import SheetEdit
from bot.services.edits.saving import save
from bot.storage.model.records import Campaign
from bot.text.cards import Card, Tone, paginate
from bot.text.renderer import Renderer
from bot.text.terms import user_mention
from rules.core.orders import Choices
from rules.core.things.catalogue import THING, Catalogue, CatalogueEntry
from rules.registry import get_game
from rules.sheets.export import sheet_of, to_yaml
from rules.sheets.reading import Sheet, SheetFile, read_file
from rules.sheets.schema import SHARED_FIELDS
from rules.sheets.validation import validate_character
from rules.text.names import fold
from rules.text.phrases import Refusal, say

_TITLES_POSTED = 3


def read_text(
    text: str, system: str, source: str, settings: Choices, things: tuple[CatalogueEntry, ...] = ()
) -> SheetFile[Any]:
    """Read a file of sheets. The game is passed by its id and source, since this may run in a worker."""
    game = get_game(system, source)
    return read_file(game, text, settings, Catalogue(things, game.thing_key))


def reading_arguments(context: CallContext) -> tuple[Campaign, tuple[Any, ...]]:
    """Return the campaign, and the arguments of `read_text` after the text."""
    campaign, things = context.require_open(), tuple(known_catalogue(context.viewer).of_group(THING))
    return campaign, (campaign.system, campaign.source, campaign.settings, things)


def import_sheets(
    context: CallContext, game: str, file: SheetFile[Any], owner: int | None, *, replacing: bool
) -> Reply:
    """Add or replace sheets. `game` is the key of the game that they were read for."""
    draft, user = CampaignDraft(context), context.caller.user
    if draft.game.key != game:
        raise Refusal("button-outdated")
    if owner not in (None, user):
        context.require_gm()
    roster, edits = draft.roster(with_archived=True), []
    # A GM imports many characters, and acts as one only after choosing to.
    make_active = len(file.sheets) == 1 and owner in (None, user) and not context.is_gm
    for sheet in file.sheets:
        if (stored := roster.named(sheet.character.name)) is None:
            new = keep_gm_fields(draft, sheet.character, None)
            edits.append(SheetEdit(new, owner=owner or user, chosen=make_active))
        elif replacing:
            edits.append(_replacement(draft, sheet, require_owned(roster, stored), owner))
        else:
            archived = draft.start.members[stored.id].archived
            if roster.owns(stored):
                raise Refusal("sheet-import-name-taken", name=stored.name, archived=archived)
            raise Refusal("name-taken", name=stored.name, archived=archived)
    # Skipped lines are posted only if they are titles from a player's sheet.
    has_npcs = any(edit.new.npc for edit in edits)
    if file.only_titles and 0 < len(file.skipped) <= _TITLES_POSTED and not has_npcs:
        return save(draft, edits, remarks=[say("sheet-titles-skipped", lines=file.skipped)])
    reply = save(draft, edits)
    return replace(reply, private=[*reply.private, *_skipped_lines_cards(context, file)])


def _replacement(draft: CampaignDraft, sheet: Sheet[Any], stored: Any, owner: int | None) -> SheetEdit:
    """Build the edit that replaces a sheet, keeping the wounds and items that the file leaves out."""
    known = without_gm_notes(stored, to_gm=draft.context.is_gm)
    preserved = {*SHARED_FIELDS, *draft.game.inventory_fields, "state", "npc", "hidden"}
    preserved |= set() if draft.context.is_gm else set(GM_FIELDS)
    omitted = {name: getattr(known, name) for name in preserved - sheet.given if hasattr(known, name)}
    # A catalogue's name may have put a thing into a list that the file leaves out.
    for name in omitted.keys() & set(draft.game.inventory_fields):
        named = {fold(thing.name) for thing in getattr(sheet.character, name)}
        kept = (thing for thing in omitted[name] if fold(thing.name) not in named)
        omitted[name] = (*kept, *getattr(sheet.character, name))
    merged = validate_character(draft.game, replace(sheet.character, **omitted), draft.scene.settings)
    new = keep_gm_fields(draft, merged, stored)
    if owner and not new.npc and owner != draft.start.members[stored.id].owner:
        draft.update_member(stored.id, owner=owner, active=False)
        draft.announce("owner-changed", who=new.who, owner=user_mention(owner))
    return SheetEdit(new, stored)


def _skipped_lines_cards(context: CallContext, file: SheetFile[Any]) -> list[Card]:
    if not file.skipped:
        return []
    renderer = context.renderer
    first, *rest = paginate([renderer("sheet-skipped"), *map(renderer.say, file.skipped)])
    whole = "\n".join(map(context.plain_renderer.say, file.skipped))
    return [Card("\n".join(first), tone=Tone.WAITING, files={"skipped.txt": whole.encode()} if rest else {})]


async def export_sheets(runner: ServiceRunner, caller: Caller, name: str) -> Reply:
    campaign, characters, archived = await runner.query(caller, lambda context: _exportable(context, name))
    # A large export would block other campaigns.
    text = await asyncio.to_thread(_file_text, campaign, characters, as_list=is_group(name))
    renderer = Renderer(caller.language, campaign.game)
    message = renderer("sheets-exported", who=tuple(character.who for character in characters))
    if archived:
        message += "\n" + renderer("sheets-not-exported", who=tuple(character.who for character in archived))
    file_name = "sheets.yaml" if is_group(name) else f"sheet-{characters[0].id}.yaml"
    return Reply(private=[Card(message, files={file_name: text.encode()})])


def _exportable(context: CallContext, name: str) -> tuple[Campaign, list[Any], list[Any]]:
    """Return the campaign, the sheets to export, and the archived characters that a wildcard left out."""
    campaign, roster = context.require_campaign(), context.roster(with_archived=True)
    # An export is a copy for keeping, so here `*` takes in the NPCs of other channels too.
    everyone = roster.characters if "*" in map(str.strip, name.split(",")) else []
    found = everyone or roster.many(name)
    own = list(filter(roster.owns, found)) or [require_owned(roster, found[0])]
    in_play = [character for character in own if not campaign.members[character.id].archived]
    exported = (in_play or own) if "*" in name else own
    archived = [
        character for character in own if campaign.members[character.id].archived and exported is not own
    ]
    return campaign, [without_gm_notes(character, to_gm=context.is_gm) for character in exported], archived


def _file_text(campaign: Campaign, characters: Sequence[Any], *, as_list: bool) -> str:
    sheets = [sheet_of(campaign.game, character, campaign.settings) for character in characters]
    return to_yaml(sheets if as_list else sheets[0])
