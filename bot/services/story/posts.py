"""Rolls inside story posts: each is made once, however the post is edited, repeated or relayed."""

import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from bot.services.core import CallContext, Reply
from bot.services.story.parsing import Story, compare_rolls, newly_added_rolls
from bot.services.story.rolls import Plan, StoryRolls, find_relayed_character
from bot.storage.queries.stories import Ledger
from bot.text.cards import Card, Tone, clip
from bot.text.renderer import Renderer
from rules.secrecy.spoilers import in_spoiler
from rules.text.names import fold, shorten_input
from rules.text.phrases import Phrase, Refusal, say

MOST_ROLLS = 10

_MOST_READ, _FAULTS_SHOWN, _NAME_LENGTH = 30, 2, 20
# A proxy bot reposts within a second or two, unless it is overloaded.
_RELAY_SECONDS = 60


@dataclass
class _Result:
    story: Story
    rolled: list[str] = field(default_factory=list)
    faults: dict[str, Refusal] = field(default_factory=dict)
    too_many: bool = False

    def with_warnings(self, ledger: Ledger) -> Ledger:
        """Add what the remarks tell the channel to a ledger. A post is warned of only so many faults."""
        checksums = (zlib.crc32(fold(text).encode()) for text in self.faults)
        faults = tuple(dict.fromkeys((*ledger.faults, *checksums)))[:_MOST_READ]
        return replace(ledger, faults=faults, warned=ledger.warned or self.too_many)

    def remarks(self, reason: Callable[[str, Refusal], Phrase]) -> list[Phrase]:
        """Name every roll that failed, and give the reasons of the first few."""
        shown, others = list(self.faults)[:_FAULTS_SHOWN], list(self.faults)[_FAULTS_SHOWN:]
        remarks = []
        for text in shown:
            fault = say("story-fault", text=shorten_input(text), reason=reason(text, self.faults[text]))
            remarks.append(self._spoiler_if_hidden(fault, [text]))
        if others:
            names = tuple(clip(text, _NAME_LENGTH) for text in others)
            remarks.append(self._spoiler_if_hidden(say("story-other-faults", texts=names), others))
        if self.faults:
            remarks.append(say("story-mend"))
        return [*remarks, say("story-too-many", limit=MOST_ROLLS)] if self.too_many else remarks

    def _spoiler_if_hidden(self, remark: Phrase, texts: Sequence[str]) -> Phrase:
        return remark if self.story.hidden_rolls.isdisjoint(texts) else in_spoiler(remark)


def answer(context: CallContext, story: Story) -> Reply:
    """Answer a post that was just written or edited. Point out each of its faults once."""
    ledger = _ledger(context, story)
    reply, remarks, after = _roll(context, story, ledger)
    if after.rolled or remarks:
        _save_ledger(context, story, after)
    if reply or after == ledger:
        return reply or Reply()
    language = context.campaign.language if context.campaign else context.caller.language
    return Reply(public=_warning(remarks, Renderer(language, context.system)))


def was_missed(context: CallContext, story: Story) -> bool:
    """Check whether a post that is read late needs an answer. Only a campaign keeps a record of answers."""
    return context.in_play and context.store.ledgers.get(story.message) is None


def answer_on_request(context: CallContext, story: Story) -> Reply:
    """Answer the context menu. The rolls are the author's, whoever asks for them."""
    if not _may_request(context, story):
        raise Refusal("story-not-yours")
    as_author = CallContext(context.store, replace(context.caller, user=story.author), context.now)
    reply, remarks, after = _roll(as_author, story, _ledger(context, story), in_private=True)
    if reply:
        _save_ledger(context, story, after)
        return reply
    if remarks:
        return Reply(private=[_warning(remarks, context.renderer)])
    raise Refusal("story-already-rolled") if after.rolled else Refusal("story-has-no-rolls")


def _may_request(context: CallContext, story: Story) -> bool:
    if context.is_gm or context.caller.user == story.author:
        return True
    if story.relayed_as is None:
        return False
    # Who is behind a webhook is known only through a campaign's characters.
    if context.campaign is None:
        return True
    member = find_relayed_character(context.campaign, story.relayed_as)
    return member is not None and member.owner == context.caller.user


def _roll(
    context: CallContext, story: Story, ledger: Ledger, *, in_private: bool = False
) -> tuple[Reply | None, list[Phrase], Ledger]:
    """Make the new rolls. Return the reply if any was made, remarks on the rest, and the updated ledger."""
    caller = replace(context.caller, origin=f"{story.message}/{len(ledger.rolled)}")
    rolls, result = StoryRolls(CallContext(context.store, caller, context.now), story), _Result(story)
    fresh, gone = compare_rolls(story.rolls, ledger.rolled)
    meant = rolls.intended_rolls(list(dict.fromkeys(fresh))[:_MOST_READ], beside_others=bool(ledger.rolled))
    plans, result.too_many = _plans(rolls, meant, result), bool(meant) and len(set(fresh)) > _MOST_READ
    for text in newly_added_rolls([text for text in fresh if text in plans], gone)[:_MOST_READ]:
        if len(ledger.rolled) + len(result.rolled) == MOST_ROLLS:
            result.too_many = True
            break
        try:
            rolls.make(plans[text])
        except Refusal as refusal:
            result.faults[text] = refusal
        else:
            result.rolled.append(fold(text))
    remarks = result.remarks(rolls.reason_for_all)
    reply = rolls.answer(remarks) if result.rolled else None
    if in_private:
        remarks = result.remarks(lambda _text, refusal: refusal.phrase)
    return reply, remarks, result.with_warnings(replace(ledger, rolled=(*ledger.rolled, *result.rolled)))


def _plans(rolls: StoryRolls, texts: Sequence[str], result: _Result) -> dict[str, Plan]:
    plans = {}
    for text in texts:
        try:
            plans[text] = rolls.plan(text)
        except Refusal as refusal:
            result.faults[text] = refusal
    return plans


def _ledger(context: CallContext, story: Story) -> Ledger:
    """Return the post's ledger. A proxy's copy starts with what was rolled for the player's original."""
    ledgers = context.store.ledgers
    if ledger := ledgers.get(story.message):
        return ledger
    if story.relayed_as is None:
        return Ledger(wording=story.word_checksums)
    written, wording, copy = Counter(map(fold, story.rolls)), set(story.word_checksums), Ledger()
    for original in ledgers.since(context.caller.channel, context.now - _RELAY_SECONDS):
        # Not every word need match: the proxy strips its tag, which may have been part of one.
        if original.wording is None or 2 * len(wording & set(original.wording)) < len(wording):
            continue
        if shared := written & Counter(original.rolled):
            return replace(original, rolled=tuple(shared.elements()), wording=None)
        copy = Ledger(warned=copy.warned or original.warned, faults=(*copy.faults, *original.faults))
    return copy


def _save_ledger(context: CallContext, story: Story, ledger: Ledger) -> None:
    ledgers, campaign = context.transaction.ledgers, context.campaign.id if context.campaign else None
    if ledger != ledgers.get(story.message):
        ledgers.save(context.caller.channel, story.message, ledger, campaign, context.now)


def _warning(remarks: Sequence[Phrase], renderer: Renderer) -> Card:
    return Card("\n".join(renderer.post_lines(remarks)), tone=Tone.WAITING)
