"""/sheet new and edit: forms for a phone, and single fields."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from bot.services.calls import Reply
from bot.services.recording import record
from bot.services.sheet_rights import GM_FIELDS, as_allowed, rewrite, welcome
from bot.services.sitting import Sitting
from bot.services.visit import Visit
from bot.storage.records import Kind
from bot.text.cards import Box, Form, route
from rules.core.phrases import Refusal, Term
from rules.sheets.editing import set_field
from rules.sheets.forms import form_boxes, read_form

NEW_PLAYER, NEW_NPC = 0, -1
_BOX_LENGTH = 4000


def new_form(visit: Visit, *, npc: bool) -> Reply:
    if npc:
        visit.require_gm()
    return form(visit, NEW_NPC if npc else NEW_PLAYER)


def form(visit: Visit, subject: int, draft: Sequence[str] = ()) -> Reply:
    """`subject` is a character, or one of the two kinds of new one. `draft` is what was typed last time."""
    sitting, voice = Sitting(visit), visit.plain_voice
    stored = _stored(sitting, subject)
    boxes = [
        Box(voice("form-name"), stored.name if stored else "", required=True),
        *(
            Box(box.label, box.text, box.placeholder, long=True)
            for box in form_boxes(sitting.game, stored, visit.caller.language)
        ),
    ]
    if any(len(box.text) > _BOX_LENGTH for box in boxes):
        raise Refusal("sheet-too-long-for-form")
    boxes[: len(draft)] = [replace(box, text=text) for box, text in zip(boxes, draft, strict=False)]
    title = voice("form-title", who=stored.who if stored else None)
    return Reply(
        form=Form(title, route("sheet", sitting.start.id, subject, _fingerprint(sitting, stored)), boxes)
    )


def submit(visit: Visit, subject: int, fingerprint: str, texts: Sequence[str]) -> Reply:
    sitting = Sitting(visit)
    stored = _stored(sitting, subject)
    # Saving would quietly take back what changed meanwhile, such as armour worn by a hit.
    if fingerprint != _fingerprint(sitting, stored):
        raise Refusal("sheet-changed-meanwhile")
    typed = read_form(sitting.game, texts[0], texts[1:], stored, sitting.scene.settings)
    new = as_allowed(sitting, replace(typed, npc=True) if subject == NEW_NPC else typed, stored)
    if stored:
        rewrite(sitting, stored, new)
    else:
        welcome(sitting, [new], visit.caller.user)
    return record(sitting, Kind.SHEET)


def edit_form(visit: Visit, name: str | None) -> Reply:
    return form(visit, Sitting(visit).roster().actor(name).id)


def edit_field(visit: Visit, name: str | None, field: str | None, value: str | None) -> Reply:
    sitting = Sitting(visit)
    if not (field and value):
        raise Refusal("field-and-value")
    stored = sitting.roster().actor(name)
    edit = set_field(sitting.game, stored, field, value, sitting.scene.settings)
    if edit.root in GM_FIELDS and not visit.is_gm:
        raise Refusal("field-is-the-gms", field=Term("field", edit.root))
    rewrite(sitting, stored, edit.character)
    return record(sitting, Kind.SHEET)


def _stored(sitting: Sitting, subject: int) -> Any | None:
    return sitting.roster().require_control(sitting.scene[subject]) if subject > 0 else None


def _fingerprint(sitting: Sitting, stored: Any | None) -> str:
    shown = [stored.name, *(box.text for box in form_boxes(sitting.game, stored, "en"))] if stored else []
    return blake2b(repr(shown).encode(), digest_size=4).hexdigest()
