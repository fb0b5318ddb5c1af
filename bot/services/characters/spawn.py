"""/gm spawn: numbered copies of a bestiary's creature or of a saved sheet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.services.core.roster import split_numbered_name
from bot.storage.model.records import Kind
from bot.text.cards import Box, Form, route
from rules.core.options import Number
from rules.core.system import Creature
from rules.sheets.reading import read_mapping
from rules.text.phrases import Name, Refusal, Term

_BLANK = Number("blank", high=10_000)


def templates(draft: CampaignDraft) -> list[Name]:
    """List the saved sheets, archived ones included, before the bestiary's creatures."""
    saved = [character.name for character in draft.roster(with_archived=True).characters]
    return [*saved, *(Term("creature", creature.id) for creature in draft.game.bestiary)]


def spawn(context: CallContext, template: str, count: int, *, hidden: bool | None = None) -> Reply:
    draft = CampaignDraft.of_gm(context)
    chosen = draft.game.glossary.choose("creature", template, templates(draft))
    if isinstance(chosen, str):
        saved = draft.roster(with_archived=True).one(chosen)
        fresh = replace(saved, state=type(saved.state)())
        return _add_copies(draft, fresh, count, hidden=saved.hidden if hidden is None else hidden)
    if _creature(draft, chosen.id).blanks:
        return form(context, chosen.id, count, hidden=bool(hidden))
    return submit(context, chosen.id, count, (), hidden=bool(hidden))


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
    names = draft.next_names(stem, count, hidden=hidden)
    ready = draft.game.validate_sheet(replace(original, npc=True, hidden=hidden), draft.scene.settings)
    copies = draft.add_characters([replace(ready, name=name) for name in names], None)
    draft.announce("spawned", who=tuple(copy.who for copy in copies))
    return record(draft, Kind.GM)
