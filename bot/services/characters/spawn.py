"""/gm spawn: numbered copies of a bestiary's creature or of a saved sheet."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.services.campaigns.manage import MAX_NAME
from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.records import Kind
from bot.text.cards import Box, Form, route
from rules.core.names import fold
from rules.core.options import Number
from rules.core.phrases import Name, Refusal, Term
from rules.core.system import Creature
from rules.sheets.reading import read_mapping

_NUMBERED = re.compile(r"(?P<stem>.+)-(?P<number>[0-9]{1,6})")
_BLANK = Number("blank", high=10_000)


def templates(draft: CampaignDraft) -> list[Name]:
    """A saved sheet comes before a creature of the same name. Archived ones serve too."""
    saved = [member.character.name for member in draft.roster(with_archived=True).members]
    return [*saved, *(Term("creature", creature.id) for creature in draft.game.bestiary)]


def spawn(context: CallContext, template: str, count: int) -> Reply:
    draft = CampaignDraft.of_gm(context)
    chosen = draft.game.glossary.choose("creature", template, templates(draft))
    if isinstance(chosen, str):
        saved = draft.roster(with_archived=True).one(chosen)
        return _add_copies(draft, replace(saved, state=type(saved.state)()), count)
    if _creature(draft, chosen.id).blanks:
        return form(context, chosen.id, count)
    return submit(context, chosen.id, count, ())


def form(context: CallContext, creature: str, count: int, typed_before: Sequence[str] = ()) -> Reply:
    draft, renderer = CampaignDraft.of_gm(context), context.plain_renderer
    blanks = _creature(draft, creature).blanks
    texts = typed_before or [str(blank.suggestion) for blank in blanks]
    boxes = [
        Box(renderer.say(blank.label), text, renderer("spawn-suggestion", value=blank.suggestion))
        for blank, text in zip(blanks, texts, strict=True)
    ]
    title = renderer("spawn-title", creature=Term("creature", creature))
    return Reply(form=Form(title, route("spawn", draft.start.id, creature, count), boxes))


def submit(context: CallContext, creature: str, count: int, texts: Sequence[str]) -> Reply:
    draft = CampaignDraft.of_gm(context)
    entry = _creature(draft, creature)
    sheet = entry.sheet(draft.start.language)
    for blank, text in zip(entry.blanks, texts, strict=True):
        place: Any = sheet
        for step in blank.path[:-1]:
            place = place.setdefault(step, {}) if isinstance(place, dict) else place[step]
        place[blank.path[-1]] = _BLANK.parse(text, draft.game.glossary) if text.strip() else blank.suggestion
    return _add_copies(draft, read_mapping(draft.game, sheet, draft.scene.settings), count)


def _creature(draft: CampaignDraft, name: str) -> Creature:
    for creature in draft.game.bestiary:
        if creature.id == name:
            return creature
    raise Refusal("button-outdated")


def _add_copies(draft: CampaignDraft, original: Any, count: int) -> Reply:
    numbered = _NUMBERED.fullmatch(original.name)
    stem = (numbered["stem"] if numbered else original.name)[: MAX_NAME - 8]
    names = (_NUMBERED.fullmatch(member.character.name) for member in draft.start.members.values())
    last = max(
        (int(name["number"]) for name in names if name and fold(name["stem"]) == fold(stem)), default=0
    )
    ready = draft.game.vet(replace(original, npc=True), draft.scene.settings)
    copies = draft.enrol([replace(ready, name=f"{stem}-{last + step}") for step in range(1, count + 1)], None)
    draft.announce("spawned", who=tuple(copy.who for copy in copies))
    return record(draft, Kind.GM)
