"""Reminders and deadlines. Each call deals with the one that is most overdue."""

from dataclasses import replace

from bot.services import questions
from bot.services.calls import Reply
from bot.services.recording import Parcel, record, stage
from bot.services.redoing import stepped
from bot.services.sitting import Sitting
from bot.services.visit import Visit
from bot.services.waits import Deadline, acting, next_deadline, outside_quiet_hours, people_behind
from bot.storage.records import Campaign, Kind, PostKind
from rules.core.phrase_codec import encode
from rules.core.phrases import Phrase, say


def tick(visit: Visit) -> Reply:
    campaign = visit.require_campaign()
    deadline = next_deadline(campaign)
    if deadline is None or deadline.due > visit.now:
        stage(visit, campaign)
        return Reply()
    # A bot that was down at the due time must not make up for it in the night.
    if (morning := outside_quiet_hours(visit.now, campaign.settings)) > visit.now:
        visit.transaction.stage(replace(campaign, wake_at=morning))
        return Reply()
    visit.caller = replace(
        visit.caller, origin=f"timer-{campaign.last_entry + 1}", language=campaign.language
    )
    if deadline.kind in ("remind-turn", "remind-answer"):
        return _remind(visit, campaign, deadline)
    return (
        _pass_turn(visit, deadline.subject)
        if deadline.kind == "pass-turn"
        else _lapse(visit, deadline.subject)
    )


def _pass_turn(visit: Visit, channel: int) -> Reply:
    sitting = Sitting(visit)
    sitting.channel = channel
    silent = [one.id for one in acting(sitting.start, sitting.scene.fights[channel]) if not one.npc]
    sitting.announce("deadline-turn")
    return record(sitting, Kind.FIGHT, command=stepped(sitting, "finish", silent))


def _lapse(visit: Visit, number: int) -> Reply:
    sitting = Sitting(visit)
    sitting.channel = sitting.start.questions[number].channel
    sitting.announce("deadline-answer")
    return questions.lapse(sitting, number)


def _remind(visit: Visit, campaign: Campaign, deadline: Deadline) -> Reply:
    if deadline.kind == "remind-turn":
        record_of_fight = campaign.fights[deadline.subject]
        up = acting(campaign, record_of_fight.fight)
        text = say("reminder-turn", who=tuple(one.who for one in up))
        notice = notice_parcel(deadline.subject, text, people_behind(campaign, [one.id for one in up]))
        campaign = replace(
            campaign, fights={**campaign.fights, deadline.subject: replace(record_of_fight, reminded=True)}
        )
    else:
        asked = campaign.questions[deadline.subject]
        text = say("reminder-answer", entry=asked.entry, prompt=asked.question.prompt)
        notice = notice_parcel(asked.channel, text, people_behind(campaign, [asked.question.asked_of]))
        campaign = replace(
            campaign, questions={**campaign.questions, deadline.subject: replace(asked, reminded=True)}
        )
    stage(visit, campaign, [notice])
    return Reply(wakes=campaign.id)


def notice_parcel(channel: int, text: Phrase, pings: list[int]) -> Parcel:
    return Parcel(PostKind.NOTICE, channel, document={"text": encode(text), "pings": pings})
