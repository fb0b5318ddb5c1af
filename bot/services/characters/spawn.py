"""/gm spawn and /gm npc: copies of a creature or of a saved sheet, and an NPC from one line."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.services.core.roster import split_numbered_name
from bot.storage.model.records import Kind
from bot.text.cards import Box, Form, route
from rules.catalogue.npcs import quick_npc
from rules.catalogue.sheets import creature_of
from rules.core.options import Number
from rules.core.system import Creature, NpcNumbers
from rules.core.things.catalogue import CREATURE
from rules.sheets.reading import read_mapping
from rules.text.phrases import Name, Refusal, Term

_BLANK = Number("blank", high=10_000)


def templates(draft: CampaignDraft) -> list[Name]:
    """List the saved sheets, archived ones included, before the catalogue's and the bestiary's creatures."""
    saved = [character.name for character in draft.roster(with_archived=True).characters]
    listed = [entry.name(draft.caller.language) for entry in draft.start.catalogue.of_group(CREATURE)]
    return [*saved, *listed, *(Term("creature", creature.id) for creature in draft.game.bestiary)]


def spawn(context: CallContext, template: str, count: int, *, hidden: bool | None = None) -> Reply:
    draft = CampaignDraft.of_gm(context)
    catalogue = draft.start.catalogue
    if (entry := catalogue.find(template, CREATURE)) and not draft.roster(with_archived=True).named(template):
        creature = creature_of(draft.game, catalogue, entry, draft.start.language, draft.scene.settings)
        return _add_copies(draft, creature, count, hidden=bool(hidden))
    chosen = draft.game.glossary.choose("creature", template, templates(draft))
    if isinstance(chosen, str):
        saved = draft.roster(with_archived=True).one(chosen)
        fresh = replace(saved, state=type(saved.state)())
        return _add_copies(draft, fresh, count, hidden=saved.hidden if hidden is None else hidden)
    if _creature(draft, chosen.id).blanks:
        return form(context, chosen.id, count, hidden=bool(hidden))
    return submit(context, chosen.id, count, (), hidden=bool(hidden))


def make_npcs(
    context: CallContext, name: str, numbers: NpcNumbers, more: str, count: int, *, hidden: bool
) -> Reply:
    """Make NPCs from a few numbers. One keeps its plain name, and several are numbered."""
    draft = CampaignDraft.of_gm(context)
    weapon = draft.game.glossary.name(Term("weapon", "natural_weapon"), draft.start.language)
    npc = quick_npc(
        draft.game,
        draft.start.catalogue,
        name,
        replace(numbers, weapon_name=weapon),
        more,
        draft.scene.settings,
    )
    if count > 1:
        return _add_copies(draft, npc, count, hidden=hidden or npc.hidden)
    return _add_npcs(draft, npc, [npc.name], hidden=hidden or npc.hidden)


def form(
    context: CallContext, creature: str, count: int, typed_before: Sequence[str] = (), *, hidden: bool = False
) -> Reply:
    draft, renderer = CampaignDraft.of_gm(context), context.plain_renderer
    blanks = _creature(draft, creature).blanks
    texts = typed_before or [str(blank.suggestion) for blank in blanks]
    boxes = [
        Box(renderer.say(blank.label), text, renderer("spawn-suggestion", value=blank.suggestion))
        for blank, text in zip(blanks, texts, strict=True)
    ]
    title = renderer("spawn-title", creature=Term("creature", creature))
    submit_route = route("spawn", draft.start.id, creature, count, *(["hidden"] if hidden else []))
    return Reply(form=Form(title, submit_route, boxes))


def submit(
    context: CallContext, creature: str, count: int, texts: Sequence[str], *, hidden: bool = False
) -> Reply:
    draft = CampaignDraft.of_gm(context)
    entry = _creature(draft, creature)
    sheet = entry.sheet(draft.start.language)
    for blank, text in zip(entry.blanks, texts, strict=True):
        node: Any = sheet
        for step in blank.path[:-1]:
            node = node.setdefault(step, {}) if isinstance(node, dict) else node[step]
        node[blank.path[-1]] = _BLANK.parse(text, draft.game.glossary) if text.strip() else blank.suggestion
    return _add_copies(draft, read_mapping(draft.game, sheet, draft.scene.settings), count, hidden=hidden)


def _creature(draft: CampaignDraft, name: str) -> Creature:
    for creature in draft.game.bestiary:
        if creature.id == name:
            return creature
    raise Refusal("button-outdated")


def _add_copies(draft: CampaignDraft, original: Any, count: int, *, hidden: bool) -> Reply:
    stem, _ = split_numbered_name(original.name) or (original.name, 0)
    return _add_npcs(draft, original, draft.next_names(stem, count, hidden=hidden), hidden=hidden)


def _add_npcs(draft: CampaignDraft, original: Any, names: Sequence[str], *, hidden: bool) -> Reply:
    ready = draft.game.validate_sheet(replace(original, npc=True, hidden=hidden), draft.scene.settings)
    added = draft.add_characters([replace(ready, name=name) for name in names], None)
    draft.announce("spawned", who=tuple(npc.who for npc in added))
    return record(draft, Kind.GM)
