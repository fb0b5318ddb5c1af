"""/map save, load, list and delete. All of them are the GM's, and private."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from bot.services.core import CallContext, CampaignDraft, Reply
from bot.services.maps.viewing import record_map_change, remove_map, require_map
from bot.storage.model.records import Campaign
from bot.text.cards import Card, natural_sort_key, paginate
from bot.views.battle_map import characters_on_map, heading
from rules.core.maps.battle_map import CELLS, BattleMap, Position
from rules.core.maps.exploration import MAX_MAP_NAME, SavedMap
from rules.text.markdown import one_line
from rules.text.names import fold, shorten_input, suggest_name
from rules.text.phrases import Refusal, say

MOST_SAVED, AUTOMATIC_KEPT = 50, 3


def save(context: CallContext, name: str) -> Reply:
    draft, name = CampaignDraft.of_gm(context), one_line(name).strip()
    if not fold(name) or len(name) > MAX_MAP_NAME:
        raise Refusal("map-name-unfit", limit=MAX_MAP_NAME)
    saved, old = draft.start.saved_maps, _numbers(draft.start).get(fold(name))
    if old is None and sum(not other.automatic for other in saved.values()) >= MOST_SAVED:
        raise Refusal("map-too-many-saved", limit=MOST_SAVED)
    snapshot = _snapshot(draft.start, draft.channel, name)
    draft.update(saved_maps={**saved, old or draft.number: snapshot})
    draft.announce("map-saved", name=name, npcs=len(snapshot.npcs), replaced=old is not None)
    return record_map_change(draft, secret=True, with_picture=False)


def load(context: CallContext, name: str) -> Reply:
    draft = CampaignDraft.of_gm(context)
    saved = draft.start.saved_maps[_find(draft.start, name)]
    replace_map(draft, saved.board)
    scene, npcs = draft.scene, {number: CELLS[cell] for number, cell in saved.npcs.items()}
    present = [scene[number] for number in npcs if number in scene.characters and scene[number].npc]
    busy = [npc for npc in present if npc.fighter and npc.fighter.fight != draft.channel]
    for npc in (npc for npc in present if npc not in busy):
        scene.positions[npc.id] = Position(map=draft.channel, **npcs[npc.id]._asdict())
    draft.announce("map-loaded", name=saved.name, map=heading(saved.board))
    if busy:
        scene.note(say("map-npcs-busy", who=tuple(npc.who for npc in busy)))
    if gone := len(npcs) - len(present):
        scene.note(say("map-npcs-gone", count=gone))
    scene.note(say("map-next-steps-entrance" if saved.board.entrance else "map-next-steps"))
    return record_map_change(draft, secret=True)


def delete(context: CallContext, name: str) -> Reply:
    draft = CampaignDraft.of_gm(context)
    saved = dict(draft.start.saved_maps)
    deleted = saved.pop(_find(draft.start, name))
    draft.update(saved_maps=saved)
    draft.announce("map-deleted", name=deleted.name)
    return record_map_change(draft, secret=True, with_picture=False)


def list_maps(context: CallContext) -> Reply:
    lines = [
        context.renderer("map-saved-line", name=saved.name, map=heading(saved.board), npcs=len(saved.npcs))
        for saved in in_order(context.require_gm().saved_maps)
    ]
    return Reply(
        private=[Card("\n".join(page)) for page in paginate(lines or [context.renderer("map-none-saved")])]
    )


def in_order(saved_maps: Mapping[int, SavedMap]) -> list[SavedMap]:
    return sorted(saved_maps.values(), key=lambda saved: (saved.automatic, natural_sort_key(saved.name)))


def replace_map(draft: CampaignDraft, board: BattleMap) -> None:
    """Lay a map out in the draft's channel. Save the one that it replaces, and tell the GM its name."""
    if draft.channel in draft.scene.maps:
        saved, taken = dict(draft.start.saved_maps), _numbers(draft.start)
        automatic = sorted(number for number in saved if saved[number].automatic)
        names = (
            draft.context.plain_renderer("map-automatic-name", number=str(number))
            for number in count(draft.number)
        )
        name = next(name for name in names if fold(name) not in taken)
        for number in automatic[: 1 - AUTOMATIC_KEPT]:
            del saved[number]
        saved[draft.number] = replace(_snapshot(draft.start, draft.channel, name), automatic=True)
        draft.update(saved_maps=saved)
        draft.scene.note(say("map-replaced-saved", name=name, kept=AUTOMATIC_KEPT))
    remove_map(draft)
    draft.scene.maps[draft.channel] = board


def _snapshot(campaign: Campaign, channel: int, name: str) -> SavedMap:
    npcs = {npc.id: cell.name for npc, cell in characters_on_map(campaign, channel) if npc.npc}
    return SavedMap(name=name, board=require_map(campaign, channel), npcs=npcs)


def _numbers(campaign: Campaign) -> dict[str, int]:
    """Return the saved maps' keys by their folded names. A key is the entry that first saved the map."""
    return {fold(saved.name): number for number, saved in campaign.saved_maps.items()}


def _find(campaign: Campaign, name: str) -> int:
    if (number := _numbers(campaign).get(fold(name))) is None:
        names = {fold(saved.name): saved.name for saved in campaign.saved_maps.values()}
        raise Refusal("map-not-saved", text=shorten_input(name), suggestion=suggest_name(name, names))
    return number
