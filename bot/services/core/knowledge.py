"""What finishing a command does to who knows what, and to the two series of numbers."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.secrecy.channels import audience_of
from bot.secrecy.viewer import Viewer
from bot.services.core import appearances, character_numbers
from bot.services.core.draft import CampaignDraft
from bot.services.core.replay import orders_of
from bot.storage.model.audiences import Audience
from bot.storage.model.records import Campaign, Command, Entry, Secrecy
from bot.storage.queries.saving import differences
from rules.core.orders import NOBODY, Order, Verb
from rules.engine.map.sight import acts_unseen
from rules.secrecy.revealing import revealed_in

_DEEDS = (Verb.ATTACK, Verb.HEAL, Verb.ACT)


def record_what_is_learnt(
    draft: CampaignDraft, command: Command, subjects: set[int], rollers: Collection[int], secrecy: Secrecy
) -> Secrecy:
    """Record in the draft who and what has appeared, and who has left a map. Return the entry's secrecy."""
    start, channel = draft.start, draft.channel
    before, orders = Viewer.public(start, channel), orders_of(command)
    actors = {*rollers, *(order.actor for order in orders if order.verb is not Verb.SHEET)} - {NOBODY}
    # The roll of an NPC who is known already stays an entry that changed nothing.
    acted = (actors & before.unknown) | {order.actor for order in orders if order.verb in _DEEDS}
    acted -= {order.actor for order in orders if acts_unseen(draft.scene, order)}
    met = revealed_in(draft.scene).union(acted if secrecy is Secrecy.OPEN else ())
    played = draft.campaign
    after = appearances.with_npcs_recorded(start, played, channel, met)
    # An amendment repeats an action that its actor has already been placed by.
    after = appearances.with_departures(start, after, channel, () if "replies" in command else actors)

    public = Viewer.public(after, channel)
    if appearances.removes_only_unknown_things(before, after) or _befalls_only_unknown(start, public, orders):
        secrecy = Secrecy.HIDDEN
    is_posted = secrecy is Secrecy.OPEN and not (subjects and subjects <= public.unknown)
    recorded = appearances.with_things_recorded(start, after, channel if is_posted else None, draft.used)
    if recorded is not played:
        draft.campaign = recorded
    if not audience_of(after, channel).private:
        appeared = (before.unknown - public.unknown) & after.members.keys()
        draft.renumber(character_numbers.close_gaps(after, appeared, public.unknown))
    return secrecy


def _befalls_only_unknown(start: Campaign, public: Viewer, orders: Sequence[Order]) -> bool:
    """Return whether known characters acted on unknown NPCs alone, so that a post would be half an action."""
    after, unknown = public.campaign, public.unknown
    if not orders or not all(order.verb in _DEEDS and order.target in unknown for order in orders):
        return False
    actors = {order.actor for order in orders}
    changed = {number for number, _, _ in differences(start.members, after.members)}
    if not actors.isdisjoint(public.of(start).unknown) or not changed <= actors | unknown:
        return False
    asks = (
        public.question(asked) for number, asked in after.questions.items() if number > start.last_question
    )
    return start.fights == after.fights and not any(asks)


def with_shown_dice(draft: CampaignDraft, command: Command) -> Command:
    """Record which dice of the second key the post's readers may see."""
    scene, recorded = draft.scene, command.copy()
    recorded.pop("shown_dice", None)  # an amendment starts from its original's command
    shown = [
        index for index, die in enumerate(scene.rolled) if die.slot.hidden and die.slot not in scene.unshown
    ]
    return {**recorded, "shown_dice": shown} if shown else recorded


def with_numbered(entry: Entry, start: Campaign, after: Campaign) -> Campaign:
    """Count the entry and its questions, in the second series unless an open channel shows them."""
    if not any(audience.first for audience in after.audiences.values()):
        after = replace(after, audiences={**after.audiences, entry.channel_id: Audience(first=True)})
    if entry.secrecy is not Secrecy.HIDDEN and not audience_of(after, entry.channel_id).private:
        return replace(after, last_entry=entry.number)
    asked = after.last_question - start.last_question
    return replace(
        after,
        last_entry=entry.number,
        secret_entries=after.entry_numbers.with_secret(entry.number),
        secret_questions=after.question_numbers.with_secret(start.last_question + 1, asked),
    )
