"""/gm set: change any value of a character, and announce it."""

from typing import Any

from bot.services.characters.shared_pools import find_shared_pool, set_shared_pool
from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.services.edits.applying import SheetEdit, is_fatal
from bot.services.edits.approval import confirm_fatal
from bot.services.edits.saving import save
from bot.storage.model.records import Kind
from bot.text.terms import glossary
from rules.core.options import Number
from rules.engine.inventory.rewards import announce_level
from rules.engine.maximum_health import kept_dying
from rules.sheets.editing import set_field
from rules.sheets.schema import GM_NOTES, NOTES
from rules.text.glossary import id_of
from rules.text.names import fold
from rules.text.phrases import Refusal, Term, Value

FIGHT_FIELDS = (Term("fighter", "points"), Term("fighter", "initiative"))


def set_value(context: CallContext, target: str, field: str, text: str) -> Reply:
    draft = CampaignDraft.of_gm(context)
    if pool := find_shared_pool(draft, target, field):
        return set_shared_pool(draft, pool, text)
    in_fight = glossary().index(FIGHT_FIELDS).get(fold(field))
    named, note_edits = draft.roster().many(target), []
    for character in named:
        if in_fight:
            new, label, before, after = _set_in_fight(character, id_of(in_fight), text)
        else:
            edit = set_field(draft.game, character, field, text, draft.scene.settings, draft.start.catalogue)
            new, label, before, after = edit.character, edit.label, edit.old, edit.new
            if edit.root in (NOTES, GM_NOTES):
                note_edits.append(SheetEdit(new, character))
                continue
            if is_fatal(draft, SheetEdit(new, character)):
                confirm_fatal(draft, SheetEdit(new, character), ask_gm=True)
                continue
            new = kept_dying(draft.game, character, new, draft.scene.settings)
        if new.hidden and new.id in draft.scene.unknown:
            draft.put_members([new])
        if draft.scene.put(new) != character:
            hide = character.secret_if_npc if character.npc else new.secret_if_npc
            draft.announce("value-set", who=character.who, field=label, old=hide(before), new=hide(after))
            announce_level(draft.scene, character)
    draft.require_unique_names()
    # Notes are not for the channel.
    if note_edits:
        return save(draft, note_edits, Kind.GM)
    return record(draft, Kind.GM, involved=[character.id for character in named])


def _set_in_fight(character: Any, field: str, text: str) -> tuple[Any, Value, Value, Value]:
    fighter = character.fighter
    if fighter is None:
        raise Refusal("not-fighting", who=character.who)
    value, label = Number(field).parse(text, glossary()), Term("fighter", field)
    if field == "points":
        return character.with_fighter(points=value), label, fighter.points, value
    changed = character.with_fighter(initiative=(value, *fighter.initiative[1:]))
    return changed, label, fighter.initiative[0], value
