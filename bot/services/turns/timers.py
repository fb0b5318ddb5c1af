"""Reminders and deadlines. Each call deals with the one that is most overdue."""

from dataclasses import replace

from bot.services.actions import questions
from bot.services.core import CallContext, CampaignDraft, PendingPost, Reply, record, stage
from bot.services.core.deadlines import Deadline, acting, next_deadline, outside_quiet_hours, people_behind
from bot.services.core.replay import stepped
from bot.storage.records import Campaign, Kind, PostKind
from rules.core.phrase_codec import encode
from rules.core.phrases import Phrase, say


def tick(context: CallContext) -> Reply:
    campaign = context.require_campaign()
    deadline = next_deadline(campaign)
    if deadline is None or deadline.due > context.now:
        stage(context, campaign)
        return Reply()
    # A bot that was down at the due time must not make up for it in the night.
    if (morning := outside_quiet_hours(context.now, campaign.settings)) > context.now:
        context.transaction.stage(replace(campaign, wake_at=morning))
        return Reply()
    context.caller = replace(
        context.caller, origin=f"timer-{campaign.last_entry + 1}", language=campaign.language
    )
    if deadline.kind in ("remind-turn", "remind-answer"):
        return _remind(context, campaign, deadline)
    return (
        _pass_turn(context, deadline.subject)
        if deadline.kind == "pass-turn"
        else _lapse(context, deadline.subject)
    )


def _pass_turn(context: CallContext, channel: int) -> Reply:
    draft = CampaignDraft(context)
    draft.channel = channel
    silent = [one.id for one in acting(draft.start, draft.scene.fights[channel]) if not one.npc]
    draft.announce("deadline-turn")
    return record(draft, Kind.FIGHT, command=stepped(draft, "finish", silent))


def _lapse(context: CallContext, number: int) -> Reply:
    draft = CampaignDraft(context)
    draft.channel = draft.start.questions[number].channel
    draft.announce("deadline-answer")
    return questions.lapse(draft, number)


def _remind(context: CallContext, campaign: Campaign, deadline: Deadline) -> Reply:
    if deadline.kind == "remind-turn":
        record_of_fight = campaign.fights[deadline.subject]
        up = acting(campaign, record_of_fight.fight)
        text = say("reminder-turn", who=tuple(one.who for one in up))
        notice = notice_post(deadline.subject, text, people_behind(campaign, [one.id for one in up]))
        campaign = replace(
            campaign, fights={**campaign.fights, deadline.subject: replace(record_of_fight, reminded=True)}
        )
    else:
        asked = campaign.questions[deadline.subject]
        text = say("reminder-answer", entry=asked.entry, prompt=asked.question.prompt)
        notice = notice_post(asked.channel, text, people_behind(campaign, [asked.question.asked_of]))
        campaign = replace(
            campaign, questions={**campaign.questions, deadline.subject: replace(asked, reminded=True)}
        )
    stage(context, campaign, [notice])
    return Reply(wakes=campaign.id)


def notice_post(channel: int, text: Phrase, pings: list[int]) -> PendingPost:
    return PendingPost(PostKind.NOTICE, channel, document={"text": encode(text), "pings": pings})
