"""/gm spawn: numbered copies of a bestiary's creature or of a saved sheet."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.services.calls import Reply
from bot.services.recording import record
from bot.services.sitting import Sitting
from bot.services.visit import Visit
from bot.storage.records import Kind
from bot.text.cards import Box, Form, route
from rules.core.character import MAX_NAME
from rules.core.names import fold
from rules.core.options import Number
from rules.core.phrases import Name, Refusal, Term
from rules.core.system import Creature
from rules.sheets.reading import read_mapping

_NUMBERED = re.compile(r"(?P<stem>.+)-(?P<number>[0-9]{1,6})")
_BLANK = Number("blank", high=10_000)


def templates(sitting: Sitting) -> list[Name]:
    """A saved sheet comes before a creature of the same name. Archived ones serve too."""
    saved = [member.character.name for member in sitting.roster(with_archived=True).members]
    return [*saved, *(Term("creature", creature.id) for creature in sitting.game.bestiary)]


def spawn(visit: Visit, template: str, count: int) -> Reply:
    sitting = Sitting.of_gm(visit)
    chosen = sitting.game.glossary.choose("creature", template, templates(sitting))
    if isinstance(chosen, str):
        saved = sitting.roster(with_archived=True).one(chosen)
        return _add_copies(sitting, replace(saved, state=type(saved.state)()), count)
    if _creature(sitting, chosen.id).blanks:
        return form(visit, chosen.id, count)
    return submit(visit, chosen.id, count, ())


def form(visit: Visit, creature: str, count: int, draft: Sequence[str] = ()) -> Reply:
    sitting, voice = Sitting.of_gm(visit), visit.plain_voice
    blanks = _creature(sitting, creature).blanks
    texts = draft or [str(blank.suggestion) for blank in blanks]
    boxes = [
        Box(voice.say(blank.label), text, voice("spawn-suggestion", value=blank.suggestion))
        for blank, text in zip(blanks, texts, strict=True)
    ]
    title = voice("spawn-title", creature=Term("creature", creature))
    return Reply(form=Form(title, route("spawn", sitting.start.id, creature, count), boxes))


def submit(visit: Visit, creature: str, count: int, texts: Sequence[str]) -> Reply:
    sitting = Sitting.of_gm(visit)
    entry = _creature(sitting, creature)
    sheet = entry.sheet(sitting.start.language)
    for blank, text in zip(entry.blanks, texts, strict=True):
        place: Any = sheet
        for step in blank.path[:-1]:
            place = place.setdefault(step, {}) if isinstance(place, dict) else place[step]
        place[blank.path[-1]] = (
            _BLANK.parse(text, sitting.game.glossary) if text.strip() else blank.suggestion
        )
    return _add_copies(sitting, read_mapping(sitting.game, sheet, sitting.scene.settings), count)


def _creature(sitting: Sitting, name: str) -> Creature:
    for creature in sitting.game.bestiary:
        if creature.id == name:
            return creature
    raise Refusal("button-outdated")


def _add_copies(sitting: Sitting, original: Any, count: int) -> Reply:
    numbered = _NUMBERED.fullmatch(original.name)
    stem = (numbered["stem"] if numbered else original.name)[: MAX_NAME - 8]
    names = (_NUMBERED.fullmatch(member.character.name) for member in sitting.start.members.values())
    last = max(
        (int(name["number"]) for name in names if name and fold(name["stem"]) == fold(stem)), default=0
    )
    ready = sitting.game.vet(replace(original, npc=True), sitting.scene.settings)
    copies = sitting.enrol(
        [replace(ready, name=f"{stem}-{last + step}") for step in range(1, count + 1)], None
    )
    sitting.announce("spawned", who=tuple(copy.who for copy in copies))
    return record(sitting, Kind.GM)
