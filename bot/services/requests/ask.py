"""/gm ask, and the buttons of its post. Each character's roll is an entry of its own, shown in that post."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.secrecy.channels import channel_of
from bot.services.actions import questions
from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.services.core.deadlines import responsible_users
from bot.services.rolls.roll import Roll, check_orders
from bot.services.rolls.typed import expand_macro
from bot.storage.model.records import Campaign, Kind, Secrecy
from bot.views.tracker import discord_timestamp
from rules.core.time_spans import parse_span
from rules.dice.scene_rolls import check_notation, starts_like_dice
from rules.engine import requests
from rules.text.phrases import Refusal, say

MOST_ASKED = 25
_MOST_SHOWN = 3


def ask(context: CallContext, check: str, who: str | None, secrecy: Secrecy, within: str | None) -> Reply:
    draft = CampaignDraft.of_gm(context)
    asked, text = _characters_to_ask(draft, who), expand_macro(context, check)
    seconds = parse_span(within) if within else None
    draft.scene.dice_state.hidden = secrecy is not Secrecy.OPEN
    if notation := starts_like_dice(text):
        check_notation(text)
    for character in asked:
        roll = Roll(dice=text, actor=character.name)
        order = None if notation else check_orders(draft.game, draft.roster(), roll)[0]
        requests.request(draft.scene, character, text, order, {"secrecy": secrecy.value, "within": seconds})
    due = discord_timestamp(context.now + seconds) if seconds else None
    draft.announce("request-made", check=check, secrecy=secrecy.value, due=due)
    reply = record(draft, Kind.GM, involved=[character.id for character in asked])
    campaign = context.transaction.staged[draft.start.id]
    waiting = _open_questions(campaign, draft.number)
    absent = [number for number, asked_of in waiting if not responsible_users(campaign, [asked_of])]
    _roll_each(context, absent, "deadline-roll")
    return replace(reply, wakes=campaign.id)


def roll_own(context: CallContext, reference: int) -> Reply:
    campaign, roster = context.require_open(), context.roster()
    theirs = {character.id for character in (*roster.own(), *roster.delegated())}
    waiting = _open_questions(campaign, context.entry_on_button(reference))
    npcs = [number for number, actor in waiting if context.is_gm and campaign.members[actor].character.npc]
    if not (numbers := [number for number, actor in waiting if actor in theirs] + npcs):
        raise Refusal("request-not-yours" if waiting else "question-closed")
    return _roll_each(context, numbers)


def roll_the_rest(context: CallContext, reference: int) -> Reply:
    if not (waiting := _open_questions(context.require_gm(), context.entry_on_button(reference))):
        raise Refusal("question-closed")
    return _roll_each(context, [number for number, _ in waiting], "deadline-roll")


def _characters_to_ask(draft: CampaignDraft, who: str | None) -> list[Any]:
    named = draft.roster().party(who) if who else _party_here(draft)
    draft.introduce(character.id for character in named)
    public = draft.public
    asked = [character for character in named if public.knows(character.id)]
    if not asked:
        raise Refusal("request-of-nobody")
    if len(asked) > MOST_ASKED:
        raise Refusal("request-too-large", limit=MOST_ASKED)
    return asked


def _party_here(draft: CampaignDraft) -> list[Any]:
    """List the party without those who are in another channel, and tell the GM who they are."""
    party = [character for character in draft.roster().characters if not (character.npc or character.dead)]
    here = [
        character for character in party if channel_of(draft.start, character.id) in (None, draft.channel)
    ]
    if elsewhere := tuple(character.who for character in party if character not in here):
        if not here:
            raise Refusal("request-all-elsewhere", who=elsewhere)
        draft.scene.note(say("request-left-out", who=elsewhere))
    return here


def _open_questions(campaign: Campaign, entry: int) -> list[tuple[int, int]]:
    """List the number and the character of each of the request's open questions."""
    return [
        (number, asked.question.asked_of)
        for number, asked in sorted(campaign.questions.items())
        if asked.entry == entry and asked.question.kind == requests.QUESTION
    ]


def _roll_each(context: CallContext, numbers: Sequence[int], remark: str | None = None) -> Reply:
    replies = []
    for number in numbers:
        # A new context reads the campaign as the last roll left it.
        caller = replace(context.caller, origin=f"{context.caller.origin}/{number}", token=None)
        draft = CampaignDraft(CallContext(context.store, caller, context.now))
        if remark:
            draft.announce(remark)
        replies.append(questions.answer_by_default(draft, number))
    cards = [card for reply in replies for card in reply.private]
    if not 0 < len(cards) <= _MOST_SHOWN:
        cards = list(context.private_reply("request-rolled", count=len(replies)).private)
    return Reply(private=cards, wakes=context.require_campaign().id)
