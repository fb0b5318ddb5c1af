"""/sheet: looking at characters, and whose they are."""

from dataclasses import replace
from typing import Any

from bot.services.actions import carry_out
from bot.services.calls import Reply
from bot.services.recording import record, stage
from bot.services.roster import Roster
from bot.services.sitting import Sitting
from bot.services.visit import Visit
from bot.storage.records import Kind
from bot.text.terms import user_mention
from bot.views.sheets import list_card, sheet_card
from rules.core.orders import Order, Verb
from rules.core.phrases import Refusal
from rules.sheets.editing import set_field


def show(visit: Visit, name: str | None) -> Reply:
    campaign = visit.require_campaign()
    roster = Roster(campaign, visit.caller.user, is_gm=visit.is_gm, with_archived=bool(name) and visit.is_gm)
    character = roster.one(name) if name else roster.actor(None)
    return Reply(private=[sheet_card(campaign.members[character.id], campaign, visit.voice)])


def list_all(visit: Visit, page: int = 0) -> Reply:
    return Reply(
        private=[list_card(visit.require_campaign(), visit.caller.user, visit.voice, page)], in_place=page > 0
    )


def use(visit: Visit, name: str) -> Reply:
    sitting = Sitting(visit)
    roster = sitting.roster()
    chosen = roster.actor(name)
    if chosen not in roster.own():
        raise Refusal("gm-names-actor")
    for character in roster.own():
        sitting.update_member(character.id, active=character is chosen)
    stage(visit, sitting.campaign)
    return visit.tell("character-chosen", who=chosen.who)


def rename(visit: Visit, name: str | None, new_name: str) -> Reply:
    sitting = Sitting(visit)
    old = sitting.roster().actor(name)
    new = sitting.scene.put(set_field(sitting.game, old, "name", new_name, sitting.scene.settings).character)
    sitting.require_unique_names()
    sitting.announce("renamed", old=old.who, who=new.who)
    return record(sitting, Kind.SHEET)


def hand_over(visit: Visit, name: str, owner: int) -> Reply:
    sitting = Sitting.of_gm(visit)
    character = sitting.roster().one(name)
    if character.npc:
        raise Refusal("npc-has-no-owner", who=character.who)
    sitting.update_member(character.id, owner=owner, active=False)
    sitting.announce("owner-changed", who=character.who, owner=user_mention(owner))
    return record(sitting, Kind.SHEET)


def archive(visit: Visit, name: str, *, restore: bool) -> Reply:
    sitting = Sitting(visit)
    roster, campaign = sitting.roster(with_archived=restore), sitting.start
    named = [
        roster.require_control(one)
        for one in roster.many(name)
        if campaign.members[one.id].archived == restore
    ]
    if not named:
        raise Refusal("nothing-changed")
    for character in named:
        if character.fighter:
            raise Refusal("already-fighting", who=character.who)
    moved = {one.id: replace(campaign.members[one.id], archived=not restore, active=False) for one in named}
    sitting.update(members={**campaign.members, **moved})
    sitting.announce("archived", who=tuple(character.who for character in named), restored=restore)
    return record(sitting, Kind.SHEET)


def level(visit: Visit, name: str | None, typed: dict[str, str], faces: str | None) -> Reply:
    sitting = Sitting(visit)
    action = sitting.game.action(Verb.SHEET, "level")
    actor: Any = sitting.roster().actor(name)
    chosen = {
        one.id: one.parse(typed[one.id], sitting.game.glossary) for one in action.options if one.id in typed
    }
    sitting.supply(faces)
    return carry_out(
        sitting, Kind.SHEET, [Order(verb=Verb.SHEET, action=action.id, actor=actor.id, options=chosen)]
    )
