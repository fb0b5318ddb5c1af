"""/sheet new and edit: forms for a phone, and single fields."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from bot.secrecy.catalogue import known_catalogue
from bot.services.characters import permissions
from bot.services.core import CallContext, CampaignDraft, Reply
from bot.services.edits.applying import SheetEdit
from bot.services.edits.saving import save
from bot.text.cards import Box, Form, route
from rules.sheets import forms
from rules.sheets.editing import set_field, top_level_field
from rules.text.phrases import Refusal, Term

NEW_PLAYER, NEW_NPC = 0, -1


def new_form(context: CallContext, *, npc: bool) -> Reply:
    return form(context, NEW_NPC if npc else NEW_PLAYER)


def edit_form(context: CallContext, name: str | None, field: str | None = None) -> Reply:
    """Open the form that holds `field`."""
    draft = CampaignDraft(context)
    character = permissions.own_character(draft, name)
    root = _editable_root(draft, character, field) if field else None
    part = forms.MAIN_FORM if root is None else forms.form_with_field(draft.game, root)
    if part is None:
        raise Refusal("field-and-value")
    return form(context, character.id, part)


def form(
    context: CallContext, subject: int, part: str = forms.MAIN_FORM, typed_before: Sequence[str] = ()
) -> Reply:
    """Open a sheet's form. `subject` is a character's id, `NEW_PLAYER` or `NEW_NPC`."""
    draft = CampaignDraft(context)
    stored = _stored_character(draft, subject)
    boxes = _boxes(draft, stored, part, context.caller.language, npc=subject == NEW_NPC)
    for index, text in enumerate(typed_before[: len(boxes)]):
        boxes[index] = replace(boxes[index], text=text)
    title = context.plain_renderer("form-title", who=stored.who if stored else None)
    submit_route = route("sheet", draft.start.id, subject, _fingerprint(draft, stored, part), part)
    return Reply(form=Form(title, submit_route, boxes))


def submit(context: CallContext, subject: int, fingerprint: str, part: str, texts: Sequence[str]) -> Reply:
    draft = CampaignDraft(context)
    game, settings, stored = draft.game, draft.scene.settings, _stored_character(draft, subject)
    # Saving would quietly take back what changed meanwhile, such as armour worn by a hit.
    if fingerprint != _fingerprint(draft, stored, part):
        raise Refusal("sheet-changed-meanwhile")
    known = stored and permissions.without_gm_notes(stored, to_gm=context.is_gm)
    if part == forms.NOTES_FORM:
        typed = forms.read_notes_form(game, texts, known, settings, for_gm=context.is_gm)
    else:
        typed = forms.read_form(
            game,
            texts[0],
            texts[1:],
            known,
            settings,
            npc=subject == NEW_NPC,
            catalogue=known_catalogue(context.viewer),
        )
    new = permissions.keep_gm_fields(draft, typed, stored)
    return save(draft, [SheetEdit(new, stored, context.caller.user, chosen=subject == NEW_PLAYER)])


def edit_field(context: CallContext, name: str | None, field: str | None, value: str | None) -> Reply:
    draft = CampaignDraft(context)
    if not (field and value):
        raise Refusal("field-and-value")
    stored = permissions.own_character(draft, name)
    _editable_root(draft, stored, field)
    edit = set_field(draft.game, stored, field, value, draft.scene.settings, known_catalogue(context.viewer))
    return save(draft, [SheetEdit(edit.character, stored)])


def _editable_root(draft: CampaignDraft, character: Any, field: str) -> str:
    root = top_level_field(draft.game, character, field, draft.scene.settings)
    if root in permissions.GM_FIELDS and not draft.context.is_gm:
        raise Refusal("field-is-the-gms", field=Term("field", root))
    return root


def _stored_character(draft: CampaignDraft, subject: int) -> Any | None:
    if subject == NEW_NPC:
        draft.context.require_gm()
    if subject <= 0:
        return None
    if subject not in draft.context.seen_campaign().members:
        raise Refusal("character-gone")
    return permissions.require_owned(draft.roster(), draft.scene[subject])


def _boxes(
    draft: CampaignDraft, stored: Any | None, part: str, language: str, *, npc: bool = False
) -> list[Box]:
    if stored and part == forms.NOTES_FORM:
        name, boxes = [], forms.notes_boxes(draft.game, stored, language, for_gm=draft.context.is_gm)
    else:
        name = [Box(draft.context.plain_renderer("form-name"), stored.name if stored else "", required=True)]
        boxes = forms.form_boxes(draft.game, stored, language, npc=npc)
    return [*name, *(Box(box.label, box.text, box.placeholder, long=True) for box in boxes)]


def _fingerprint(draft: CampaignDraft, stored: Any | None, part: str) -> str:
    shown = [box.text for box in _boxes(draft, stored, part, "en")] if stored else []
    return blake2b(repr(shown).encode(), digest_size=4).hexdigest()
