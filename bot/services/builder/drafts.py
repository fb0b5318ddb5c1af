"""Store and find a user's drafts. They are kept under the user's id, so no button reaches another's."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import blake2b
from typing import Any, TypeVar

from bot.services.core import CallContext, stage
from bot.storage.model.drafts import RefusedForm, SheetDraft, UserDrafts
from bot.storage.model.records import Campaign
from rules.text.phrases import Refusal

T = TypeVar("T", SheetDraft, RefusedForm)

MOST_DRAFTS = 5  # of sheets, and of forms


def own_drafts(context: CallContext) -> UserDrafts:
    return context.require_open().drafts.get(context.caller.user) or UserDrafts()


def new_key(context: CallContext) -> str:
    return blake2b(context.caller.origin.encode(), digest_size=6).hexdigest()


def find_draft(context: CallContext, key: str) -> SheetDraft:
    if (draft := own_drafts(context).sheets.get(key)) is None:
        raise Refusal("builder-draft-gone")
    return draft


def with_drafts(context: CallContext, **changes: Any) -> Campaign:
    """Return the campaign with these fields of the caller's drafts changed."""
    campaign, user = context.require_open(), context.caller.user
    own = replace(own_drafts(context), **changes)
    others = {number: drafts for number, drafts in campaign.drafts.items() if number != user}
    return replace(campaign, drafts=others if own == UserDrafts() else {**others, user: own})


def sheets_with(context: CallContext, key: str, draft: SheetDraft) -> dict[str, SheetDraft]:
    return with_newest(own_drafts(context).sheets, key, replace(draft, touched=context.now))


def store_draft(context: CallContext, key: str, draft: SheetDraft) -> None:
    stage(context, with_drafts(context, sheets=sheets_with(context, key, draft)))


def with_newest(drafts: Mapping[str, T], key: str, draft: T) -> dict[str, T]:
    """Add or replace a draft. Past the limit, the one that was touched longest ago is dropped."""
    others = sorted(without(drafts, key), key=lambda other: drafts[other].touched)
    return {**{other: drafts[other] for other in others[1 - MOST_DRAFTS :]}, key: draft}


def without(drafts: Mapping[str, T], key: str) -> dict[str, T]:
    return {other: draft for other, draft in drafts.items() if other != key}
