"""/fight. A channel or thread has one, and the GM runs it."""

from dataclasses import replace
from typing import Any

from bot.services.core import CallContext, CampaignDraft, Reply, is_group, record
from bot.services.core.deadlines import characters_up
from bot.services.core.replay import orders_of, run_fight_step
from bot.storage.model.records import Kind, Secrecy
from rules.engine import fights
from rules.text.phrases import Refusal, Term

_RECENT = 20


def start(context: CallContext, order: str | None) -> Reply:
    draft = CampaignDraft.of_gm(context)
    fights.start(draft.scene, draft.channel, order)
    return record(draft, Kind.FIGHT)


def add(context: CallContext, who: str, faces: str | None) -> Reply:
    draft = _draft_of_fight(context)
    draft.supply_faces(faces)
    named = draft.roster().living(who)
    free = [character for character in named if not character.fighter]
    joining = free if free and is_group(who) else named
    draft.introduce(character.id for character in joining)
    fights.join(draft.scene, draft.channel, [draft.scene[character.id] for character in joining])
    return record(draft, Kind.FIGHT, involved=[character.id for character in joining])


def remove(context: CallContext, who: str) -> Reply:
    draft = _draft_of_fight(context)
    named = draft.roster().many(who)
    here = [character for character in named if character.id in draft.scene.fights[draft.channel].members]
    fights.leave(draft.scene, draft.channel, here if here and is_group(who) else named)
    return record(draft, Kind.FIGHT)


def advance_fight(context: CallContext, step: str, faces: str | None = None) -> Reply:
    """Advance the fight. `step` is `next`, `round` or `end`."""
    draft = _draft_of_fight(context)
    draft.supply_faces(faces)
    return record(draft, Kind.FIGHT, command=run_fight_step(draft, step))


def done(context: CallContext, actor: str | None) -> Reply:
    draft = CampaignDraft(context)
    finishers = [character.id for character in _finishers(draft, actor)]
    return finish(draft, finishers)


def finish(draft: CampaignDraft, finishers: list[int]) -> Reply:
    """End these characters' turns."""
    command = run_fight_step(draft, "finish", finishers)
    return record(draft, Kind.FIGHT, command=command, joins=_last_post(draft, finishers))


def defend(context: CallContext, defence: str, actor: str | None) -> Reply:
    draft = CampaignDraft(context)
    if not draft.game.defences:
        raise Refusal("no-defences", game=Term("system", draft.game.id))
    chosen = draft.game.glossary.resolve("defence", defence, draft.game.defences)
    characters = draft.roster().actors(actor)
    for character in characters:
        draft.scene.put(replace(character, defence=chosen))
    term = Term("defence", chosen)
    draft.announce(
        "defence-chosen",
        who=tuple(character.who for character in characters),
        defence=next((character.secret_if_npc(term) for character in characters if character.npc), term),
    )
    return record(draft, Kind.FIGHT)


def _last_post(draft: CampaignDraft, finishers: list[int]) -> int | None:
    """Find the entry of what these characters last did this turn in this channel."""
    fight = draft.start.fights.get(draft.channel)
    if not (fight and finishers):
        return None
    journal = draft.context.store.journal(draft.start.id)
    for entry in journal.page(_RECENT, character=finishers[0]):
        own = any(order.actor in finishers for order in orders_of(entry.command))
        shown = entry.secrecy is Secrecy.OPEN and not (entry.undone_by or entry.joins)
        if own and shown and entry.channel_id == draft.channel and entry.created >= fight.since:
            return entry.number
    return None


def _draft_of_fight(context: CallContext) -> CampaignDraft:
    draft = CampaignDraft.of_gm(context)
    if draft.channel not in draft.scene.fights:
        raise Refusal("no-fight")
    return draft


def _finishers(draft: CampaignDraft, actor: str | None) -> list[Any]:
    """Find whose turns end: by default the caller's active character if up, or else all of theirs who are."""
    roster, fight_record = draft.roster(), draft.start.fights.get(draft.channel)
    up = characters_up(draft.start, fight_record.fight) if fight_record else []
    if actor:
        named = roster.actors(actor)
        return [character for character in named if character in up] or named
    if roster.active() in up:
        return [roster.active()]
    own = [character for character in (*roster.own(), *roster.delegated()) if character in up]
    own = own or [character for character in up if character.npc and roster.controls(character)]
    if not own and not draft.context.seen_campaign().fights:
        raise Refusal("no-fight")
    return own or [roster.actor(None)]
