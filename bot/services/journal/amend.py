"""/gm amend: run an action again with other options and the same dice."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.secrecy.viewer import roller_of
from bot.services.actions.orders import Request, order_fields
from bot.services.actions.perform import characters_in
from bot.services.core import CallContext, CampaignDraft, Reply, record, replay
from bot.services.core.dice_keys import current_key
from bot.services.journal import dependencies
from bot.services.journal.map_history import earlier_map_images
from bot.storage.before_images import restore, take_images, tracks_turns
from bot.storage.model.audiences import CHARACTER, UNMET, known_key
from bot.storage.model.documents import from_document
from bot.storage.model.records import Campaign, Command, Entry, Kind, Secrecy
from bot.storage.queries.journal import Journal
from bot.text.terms import entry_number
from rules.core.orders import NOBODY, Order
from rules.text.phrases import Refusal, Term, Value, say


def amend(context: CallContext, number: int | None, request: Request) -> Reply:
    draft = CampaignDraft.of_gm(context)
    journal = context.store.journal(draft.start.id)
    # A move rolls nothing, so it is never the latest entry that did.
    moved = journal.latest_change() if number is None and request.to else None
    entry = _action_entry(context, journal, moved.number if moved else number)
    draft.follow(entry.channel_id)
    orders = replay.orders_of(entry.command)
    changes = _announce_changes(draft, entry, orders, request)
    if _was_postponed(draft, journal, entry, orders):
        return _amend_plans(draft, journal, entry, orders, changes)
    command = replay.with_orders(entry.command, [replace(order, **changes) for order in orders])
    if "target" in changes:
        command = replay.with_stand_in(command, changes["target"], orders[0].target)
    return _redo(draft, journal, entry, command)


def _action_entry(context: CallContext, journal: Journal, number: int | None) -> Entry:
    entry = journal.latest_amendable() if number is None else dependencies.entry_to_correct(context, number)
    if entry is None:
        raise Refusal("nothing-to-amend")
    if "root" in entry.command:
        entry = dependencies.entry_to_correct(context, entry.command["root"])
    if "orders" not in entry.command:
        raise Refusal("cannot-amend", entry=context.entry_label(entry.number))
    return entry


def _announce_changes(
    draft: CampaignDraft, entry: Entry, orders: Sequence[Order], request: Request
) -> dict[str, Any]:
    """Work out which fields of the orders the GM changes, and announce them."""
    action = draft.game.action(orders[0].verb, orders[0].action)
    changes = order_fields(draft.game, action, request)
    shown: dict[str, Value] = dict(changes)
    if "distance" in changes:
        changes["gm_distance"] = True
    if request.to:
        goal = draft.roster().named(request.to)
        changes |= {"to": None, "toward": goal.id} if goal else {"toward": NOBODY}
        shown["to"] = goal.who if goal else request.to
    if "location" in changes:
        shown["location"] = Term("location", changes["location"])
    if "options" in changes:
        shown["options"] = request.options
    if request.target:
        if len({order.target for order in orders}) > 1 or not orders[0].target:
            raise Refusal("argument-not-taken", argument=Term("argument", "target"))
        target = draft.roster().one(request.target)
        changes["target"], shown["target"] = target.id, target.who
    phrases = (say("amended-to", argument=Term("argument", name), value=shown[name]) for name in shown)
    draft.announce("amended", entry=draft.context.entry_label(entry.number), changes=tuple(phrases))
    return changes


def _redo(draft: CampaignDraft, journal: Journal, entry: Entry, command: Command) -> Reply:
    """Take back an entry with its answers, and run `command` instead."""
    kinds = {die.slot.hidden for die in entry.dice} | {any(map(command["cup"].get, ("hidden", "private")))}
    if any(entry.number < current_key(draft.start, hidden=hidden).first_entry for hidden in kinds):
        raise Refusal("amend-after-reveal", entry=draft.context.entry_label(entry.number))
    answers = _answers_to(draft.context, entry)
    # Taking an amendment back would restore its original, so that is taken back too.
    replaced = [*filter(None, map(journal.get, entry.takes_back)), entry, *answers]
    command = _with_answers_and_roller(command, entry, answers)
    _rewind_and_replay(draft, journal, entry, replaced, command)

    marks, revised = dependencies.undone_marks(journal, replaced, draft.number)
    reply = record(
        draft,
        Kind.AMEND,
        command=command,
        involved=characters_in(replay.orders_of(command)),
        secrecy=Secrecy.OPEN if entry.secrecy is Secrecy.HIDDEN else entry.secrecy,
        takes_back=replaced,
        revised=revised,
    )
    draft.context.transaction.mark_undone(draft.start.id, marks)
    return reply


def _with_answers_and_roller(command: Command, entry: Entry, answers: Sequence[Entry]) -> Command:
    replies = [[answer.command["question"], answer.command["answer"]] for answer in answers]
    command = {**command, "replies": [*command.get("replies", ()), *replies]}
    if entry.secrecy is Secrecy.PRIVATE:
        command["roller"] = roller_of(entry)
    return command


def _rewind_and_replay(
    draft: CampaignDraft, journal: Journal, entry: Entry, replaced: Sequence[Entry], command: Command
) -> None:
    """Run the command on the campaign and the map as they were, then put back what has moved on since."""
    old_map = earlier_map_images(draft.start, journal, replaced)
    answered_request = [part for part in entry.before if entry.joins and part.startswith("question:")]
    present = _turn_state_to_keep(draft.start, journal, replaced)
    lasting = [part for step in replaced for part in step.before if _outlasts_amendment(draft.start, part)]
    present |= take_images(draft.start, [*answered_request, *lasting, *old_map])

    draft.campaign = restore(draft.campaign, old_map, draft.context.now)
    dependencies.take_back(draft, replaced)
    were_hidden = draft.campaign.hidden
    replay.redo(draft, command, replaced)
    # Whoever is revealed again stays known where they were revealed, and not where they were made.
    revealed = were_hidden - draft.campaign.hidden - draft.start.hidden
    known = [f"known:{known_key(part, number)}" for number in revealed for part in (CHARACTER, UNMET)]
    draft.campaign = restore(draft.campaign, present | take_images(draft.start, known), draft.context.now)


def _outlasts_amendment(campaign: Campaign, part: str) -> bool:
    """Return whether a part says that a player came back, or that the players learnt of a thing."""
    kind, _, number = part.partition(":")
    if kind == "known" and (known := campaign.known.get(int(number))):
        return known.part not in (CHARACTER, UNMET)
    return kind in ("absence", "revelation")


def _answers_to(context: CallContext, entry: Entry) -> list[Entry]:
    """List the answers to the action's questions. Refuse if any other entry depends on it."""
    later = dependencies.find_dependents(context, entry, lambda part: not tracks_turns(part))
    if others := [dependent for dependent in later if dependent.command.get("root") != entry.number]:
        numbers = tuple(entry_number(context.entry_label(dependent.number)) for dependent in others)
        raise Refusal("amend-has-dependents", entry=context.entry_label(entry.number), later=numbers)
    return later


def _turn_state_to_keep(campaign: Campaign, journal: Journal, replaced: Sequence[Entry]) -> dict[str, Any]:
    """Capture the present turns and points if play has moved on, so that no fight is rewound."""
    own = {step.number for step in replaced}
    later = [trace for trace in journal.traces_after(replaced[0].number) if trace.number not in own]
    in_force = [trace for trace in later if not trace.undone_by and trace.kind is not Kind.UNDO]
    moved = {part for trace in in_force for part in trace.touched if tracks_turns(part)}
    own_parts = {part for step in replaced for part in step.before if tracks_turns(part)}
    if not any(part.startswith("fight:") or part in own_parts for part in moved):
        return {}
    fighters = {f"fighter:{member}" for record in campaign.fights.values() for member in record.fight.members}
    fights = {f"fight:{channel}" for channel in campaign.fights}
    return take_images(campaign, moved | own_parts | fighters | fights)


def _was_postponed(draft: CampaignDraft, journal: Journal, entry: Entry, orders: Sequence[Order]) -> bool:
    """Return whether the entry only declared the action, or began a long one."""
    actor = orders[0].actor
    if entry.dice or f"fighter:{actor}" not in entry.before:
        return False
    return (
        _plan_now(draft, actor) is not None
        or _resolving_entry(draft.context, journal, entry, actor) is not None
    )


def _amend_plans(
    draft: CampaignDraft, journal: Journal, entry: Entry, orders: Sequence[Order], changes: dict[str, Any]
) -> Reply:
    """Change a declared action that still waits, or redo the entry that carried it out."""
    actors = [order.actor for order in orders]
    resolution = _resolving_entry(draft.context, journal, entry, actors[0])
    if resolution is None:
        for plan in filter(None, (_plan_now(draft, actor) for actor in actors)):
            draft.scene.put(draft.scene[plan.actor].with_fighter(plan=replace(plan, **changes)))
        return record(draft, Kind.GM)
    if "target" in changes:
        raise Refusal("argument-not-taken", argument=Term("argument", "target"))
    plans = {actor: planned for actor in actors if (planned := _plan_before(resolution, actor))}
    while resolution.undone_by and (amendment := journal.get(resolution.undone_by)):
        resolution = amendment
    if "cup" not in resolution.command:
        raise Refusal("cannot-amend", entry=draft.context.entry_label(resolution.number))
    plans |= {plan.actor: plan for plan in replay.plans_of(resolution.command)}
    amended = [replace(plan, **changes) if actor in actors else plan for actor, plan in plans.items()]
    return _redo(draft, journal, resolution, replay.with_plans(resolution.command, amended))


def _resolving_entry(context: CallContext, journal: Journal, entry: Entry, actor: int) -> Entry | None:
    """Find the later entry that carried out the actor's declared action."""
    later = dependencies.traces_since(context, entry)
    undoings = {trace.number for trace in later if trace.kind is Kind.UNDO}
    for trace in later:
        if f"fighter:{actor}" in trace.touched and undoings.isdisjoint((trace.number, trace.undone_by)):
            candidate = journal.get(trace.number)
            if not (candidate and _plan_before(candidate, actor)):
                return None
            if any(actor in (die.slot.actor, die.slot.target) for die in candidate.dice):
                return candidate
    return None


def _plan_before(entry: Entry, actor: int) -> Order | None:
    plan = (entry.before.get(f"fighter:{actor}") or {}).get("plan")
    return from_document(Order, plan) if plan else None


def _plan_now(draft: CampaignDraft, actor: int) -> Order | None:
    fighter = draft.scene[actor].fighter
    plan: Order | None = fighter.plan if fighter else None
    return plan
