"""Edits that wait as a question: a player's with `sheet_edits` set to `approved`, and any that is fatal."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, JsonValue, ValidationError

from bot.services.core import CampaignDraft
from bot.services.core.settings import SHEET_EDITS
from bot.services.edits.applying import SheetEdit, announce_lines, apply_edits, is_fatal
from bot.text.terms import user_mention
from rules.core.orders import NOBODY
from rules.core.questions import CANCEL, PROCEED, Question
from rules.sheets.changes import describe_changes, describe_contents
from rules.sheets.merging import apply_diff, diff_sheets
from rules.sheets.reading import read_mapping
from rules.text.phrases import Refusal, say

QUESTION = "sheet"
APPROVE, DECLINE = "approve", "decline"

# Open questions are loaded with the campaign for every command.
_MOST_WAITING = 20


class _ProposedSheet(BaseModel):
    character: int | None
    chosen: bool
    before: dict[str, JsonValue]  # only the fields that differ, as a file has them
    after: dict[str, JsonValue]


class _Proposal(BaseModel):
    """The data of an approval question."""

    user: int
    sheets: list[_ProposedSheet]


def is_needed(draft: CampaignDraft, edits: Sequence[SheetEdit]) -> bool:
    """Return whether the edits need approval. Notes never do: they change no rule, and are private."""
    strict = SHEET_EDITS.of(draft.scene.settings) == "approved" and not draft.context.is_gm
    return strict and not all(edit.only_notes for edit in edits)


def hold_for_approval(draft: CampaignDraft, edits: Sequence[SheetEdit]) -> None:
    # What could never be approved, such as a name that is taken, is refused to the player now.
    apply_edits(CampaignDraft(draft.context), edits)
    proposal = _Proposal(user=draft.caller.user, sheets=[_proposed_sheet(draft, edit) for edit in edits])
    _require_room(draft, proposal)
    for edit in edits:
        if not edit.stored:
            lines = describe_contents(draft.game, edit.new)
            announce_lines(draft, "sheet-proposed-new", edit.new, lines, secret=False)
        elif not edit.only_notes:
            lines = describe_changes(draft.game, edit.stored, edit.new)
            announce_lines(draft, "sheet-proposed-edit", edit.stored, lines, secret=False)
    names = tuple((edit.stored or edit.new).name for edit in edits)
    prompt = say("sheet-approval-prompt", user=user_mention(proposal.user), names=names)
    choices, data = (APPROVE, DECLINE), proposal.model_dump()
    draft.scene.ask(Question(kind=QUESTION, prompt=prompt, choices=choices, default=DECLINE, data=data))


def apply_or_ask(draft: CampaignDraft, edits: Sequence[SheetEdit], *, ask_gm: bool) -> list[Any]:
    """Apply the edits and return their characters, but ask before each one that is fatal."""
    fatal = [edit for edit in edits if is_fatal(draft, edit)]
    for edit in fatal:
        confirm_fatal(draft, edit, ask_gm=ask_gm)
    applied = apply_edits(draft, [edit for edit in edits if edit not in fatal])
    return [*applied, *(edit.stored for edit in fatal)]


def confirm_fatal(draft: CampaignDraft, edit: SheetEdit, *, ask_gm: bool) -> None:
    """Hold a fatal edit until the GM, or else the character's player, confirms it."""
    proposal = _Proposal(user=draft.caller.user, sheets=[_proposed_sheet(draft, edit)])
    if not ask_gm:
        _require_room(draft, proposal)
    draft.scene.ask(
        Question(
            kind=QUESTION,
            prompt=say("lower-maximum-prompt", who=edit.new.who, dies=edit.new.dead),
            choices=(PROCEED, CANCEL),
            default=CANCEL,
            asked_of=NOBODY if ask_gm else edit.new.id,
            data=proposal.model_dump(),
        )
    )


def answer(draft: CampaignDraft, question: Question, choice: str | None) -> None:
    """Approve or decline. An approval that no longer fits the sheet is refused, and the question stays."""
    del draft.scene.questions[question.id]
    if choice == CANCEL:
        draft.announce("lower-maximum-cancelled", who=question.prompt.args.get("who"))
        return
    if choice not in (APPROVE, PROCEED):
        draft.announce("sheet-declined", asked=question.prompt.args.get("names"))
        return
    try:
        proposal = _Proposal.model_validate(question.data)
    except ValidationError:
        raise Refusal("button-outdated") from None
    edits = (_edit(draft, sheet, proposal.user) for sheet in proposal.sheets)
    changed = [edit for edit in edits if edit.new != edit.stored]
    if choice == PROCEED:
        apply_edits(draft, changed)
        return
    draft.announce("sheet-approved", asked=question.prompt.args.get("names"))
    apply_or_ask(draft, changed, ask_gm=True)


def _proposed_sheet(draft: CampaignDraft, edit: SheetEdit) -> _ProposedSheet:
    before, after = diff_sheets(draft.game, edit.stored, edit.new, draft.scene.settings)
    return _ProposedSheet(
        character=edit.stored.id if edit.stored else None, chosen=edit.chosen, before=before, after=after
    )


def _require_room(draft: CampaignDraft, new: _Proposal) -> None:
    waiting: list[Any] = [asked.data for asked in draft.scene.questions.values() if asked.kind == QUESTION]
    if new.model_dump() in waiting:
        raise Refusal("sheet-already-waiting")
    own = sum(len(data.get("sheets", ())) for data in waiting if data.get("user") == new.user)
    if own + len(new.sheets) > _MOST_WAITING:
        raise Refusal("sheet-too-many-waiting", limit=_MOST_WAITING)


def _edit(draft: CampaignDraft, sheet: _ProposedSheet, user: int) -> SheetEdit:
    game, settings = draft.game, draft.scene.settings
    if sheet.character is None:
        return SheetEdit(read_mapping(game, sheet.after, settings), owner=user, chosen=sheet.chosen)
    stored = draft.scene[sheet.character]
    return SheetEdit(apply_diff(game, stored, sheet.before, sheet.after, settings), stored)
