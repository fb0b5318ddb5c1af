"""Reminders and deadlines. Each call handles the most overdue one."""

from dataclasses import replace

from bot.services.actions import questions
from bot.services.core import CallContext, CampaignDraft, PendingPost, Reply, deadlines, record, stage
from bot.services.core.posting import notice_post, stale_trackers
from bot.services.core.replay import run_fight_step
from bot.storage.model.records import Campaign, Kind, PostKind
from rules.engine import requests
from rules.text.phrases import say


def tick(context: CallContext) -> Reply:
    campaign = context.require_campaign()
    deadline = deadlines.next_deadline(campaign)
    if deadline is None or deadline.due > context.now:
        stage(context, campaign)
        return Reply()
    # A bot that was down at the due time must not make up for it in the night.
    morning = deadlines.outside_quiet_hours(context.now, campaign.settings)
    if not deadline.quiet and morning > context.now:
        context.transaction.stage(replace(campaign, wake_at=morning))
        return Reply()
    origin = f"timer-{campaign.last_entry + 1}"
    context.caller = replace(context.caller, origin=origin, language=campaign.language)
    if deadline.kind == "back":
        stage(context, *_end_absence(campaign, deadline.subject))
        return Reply(wakes=campaign.id)
    if deadline.kind in ("remind-turn", "remind-answer"):
        return _remind(context, campaign, deadline)
    if deadline.kind == "pass-turn":
        return _pass_turn(context, deadline.subject)
    return _lapse(context, deadline.subject)


def _end_absence(campaign: Campaign, user: int) -> tuple[Campaign, list[PendingPost]]:
    left = {other: absence for other, absence in campaign.absences.items() if other != user}
    after = replace(campaign, absences=left)
    return after, [PendingPost(PostKind.TRACKER, channel) for channel in stale_trackers(campaign, after)]


def _pass_turn(context: CallContext, channel: int) -> Reply:
    draft = CampaignDraft(context)
    draft.move_to(channel)
    up = deadlines.characters_up(draft.start, draft.scene.fights[channel])
    players = [character.id for character in up if not character.npc]
    draft.announce("deadline-turn")
    return record(draft, Kind.FIGHT, command=run_fight_step(draft, "finish", players))


def _lapse(context: CallContext, number: int) -> Reply:
    draft = CampaignDraft(context)
    draft.move_to(draft.start.questions[number].channel)
    requested = draft.start.questions[number].question.kind == requests.QUESTION
    draft.announce("deadline-roll" if requested else "deadline-answer")
    return questions.answer_by_default(draft, number)


def _remind(context: CallContext, campaign: Campaign, deadline: deadlines.Deadline) -> Reply:
    if deadline.kind == "remind-turn":
        channel, up = deadline.subject, deadlines.openly_up(campaign, deadline.subject)
        text = say("reminder-turn", who=tuple(character.who for character in up))
        awaited = [character.id for character in up]
        reminded = replace(campaign.fights[channel], reminded=True)
        campaign = replace(campaign, fights={**campaign.fights, channel: reminded})
    else:
        asked = deadlines.posted_question(campaign, deadline.subject)
        assert asked, "only a posted question has a deadline"
        # One reminder serves all the questions of a post.
        together = {
            number: other for number, other in campaign.questions.items() if other.entry == asked.entry
        }
        channel, awaited = asked.channel, [other.question.asked_of for other in together.values()]
        text = say("reminder-answer", entry=context.entry_label(asked.entry), prompt=asked.question.prompt)
        marked = {number: replace(other, reminded=True) for number, other in together.items()}
        campaign = replace(campaign, questions={**campaign.questions, **marked})
    people = deadlines.responsible_users(campaign, awaited)
    stage(context, campaign, [notice_post(channel, text, people)] if people else [])
    return Reply(wakes=campaign.id)
