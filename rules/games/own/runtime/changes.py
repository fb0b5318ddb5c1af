"""The steps that change characters: their numbers, their conditions and their weapons."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rules.core.character import MAX_WEAPONS, Condition
from rules.core.time_spans import MAX_SPAN, parse_duration
from rules.engine.weapons import with_weapon_added, with_weapons_dropped, without_weapons
from rules.games.own import events
from rules.games.own.file.formulas import ACTOR, NO_WORD, SHARED, TARGET, Formula, Scalar, as_number, as_word
from rules.games.own.file.model import AMOUNT
from rules.games.own.file.templates import Template
from rules.games.own.limits import MAX_ROUNDS
from rules.games.own.runtime.run import Run
from rules.games.own.secrecy import Origin, Tracked, TrackedNumber, combine_origins
from rules.games.own.shared import shared_pool
from rules.games.own.sheet import ARMOURY, UNARMED
from rules.text.phrases import Refusal


class Field(NamedTuple):
    """One number or word that a step changes."""

    character: int | None  # None for a shared pool
    name: str
    word: str = NO_WORD


def fields_at(run: Run, path: Formula) -> Iterator[Field]:
    """Yield what a path names. With no index, a number for each word is changed for all of them."""
    [reference] = path.references
    if reference.owner == SHARED:
        yield Field(None, reference.id)
        return
    character, (name, word, _) = run.person(reference.owner), run.locate(reference)
    words = run.cast[character].words_for(name) if name in run.rules.numbers else (NO_WORD,)
    if reference.inner and reference.id:
        words = (word if word in words else NO_WORD,)
    # `general` comes last, since the words that a sheet does not list follow it.
    yield from (Field(character, name, word) for word in reversed(words))


def add_to(run: Run, field: Field, amount: TrackedNumber) -> None:
    if field.character is None:
        now: Scalar = shared_pool(run.rules, field.name, run.cast.shared).current
    else:
        now = run.cast.written(field.character, field.name, field.word)
    assign(run, field, Tracked(as_number(now, run.line) + amount.number, amount.origin))


def assign(run: Run, field: Field, new: Tracked) -> None:
    run.spend(run.rules.weight)
    character, name, word = field
    if character is None:
        if run.state.rival is None or run.state.by_gm:
            run.cast.assign_shared(name, as_number(new.value, run.line))
        return
    before = run.cast[character]
    run.cast.assign(character, name, word, new.value, run.line)
    if before.hero.npc:
        run.state.guarded.update(run.rules.automatic_conditions)
    harm = next((frame for frame in reversed(run.state.frames) if frame.hurt), None)
    if harm and harm.hurt and harm.target == character and name == run.rules.health:
        old, now = before.shown(name), run.cast[character].shown(name)
        # A loss that stopped at an NPC's limit is what they had left.
        is_telling = before.hero.npc and now != new.value
        origin = Origin.NPC if is_telling else combine_origins([harm.hurt, new.origin])
        _count_loss(
            run, character, TrackedNumber(now - old if run.rules.pools[name].counts_up else old - now, origin)
        )


def hurt(run: Run, character: int, amount: TrackedNumber) -> None:
    """Begin `damage` on a character, or with no such steps take the amount from their health."""
    state, rules = run.state, run.rules
    if amount.number <= 0 or not run.cast.may_change(character):
        return
    state.affected_target |= character != state.order.actor or character == (state.order.target or character)
    _count_loss(run, character, TrackedNumber(0))
    frame = run.enter("damage", whole=True)
    frame.target, frame.hurt = character, amount.origin
    # The caller may have an `amount` of its own.
    frame.outer_amount, state.names[AMOUNT] = state.names.get(AMOUNT, Tracked(*amount)), Tracked(*amount)
    if rules.damage is None:
        sign = 1 if rules.pools[rules.health].counts_up else -1
        add_to(run, Field(character, str(rules.health)), amount._replace(number=sign * amount.number))


def _count_loss(run: Run, character: int, loss: TrackedNumber) -> None:
    earlier = run.state.lost.get(character, TrackedNumber(0))
    origins = [earlier.origin, loss.origin]
    origin = Origin.NPC if Origin.NPC in origins else combine_origins(origins)
    run.state.lost[character] = TrackedNumber(earlier.number + loss.number, origin)


def condition_named(run: Run, name: str | None) -> str | None:
    """Return the condition of this id, or the one that a variable of this name holds, if it holds a word."""
    if name is None or name in run.rules.condition_ids:
        return name and str(name)
    word = as_word(run.state.names.get(name, Tracked(NO_WORD)).value)
    if word and word not in run.rules.condition_ids:
        raise Refusal("own-not-a-condition", line=run.line, name=word)
    return word or None


def timed_condition(run: Run, name: str, lasts: Template) -> Condition | None:
    """Build a condition that lasts as a template says, or None if that is no time at all."""
    fills = [run.number(formula) for formula in lasts.formulas]
    if fills and all(fill.number <= 0 for fill in fills):
        return None
    text = "".join(map(str, lasts.pieces([max(0, fill.number) for fill in fills])))
    try:
        rounds, seconds = parse_duration(text)
    except Refusal:
        # Its form was checked with the file, so it is too long.
        rounds, seconds = None, MAX_SPAN
    secret = combine_origins([fill.origin for fill in fills]) is Origin.NPC
    return Condition(id=name, rounds=rounds, seconds=seconds, secret_length=secret)


def condition_for_rounds(name: str, rounds: TrackedNumber) -> Condition | None:
    if rounds.number < 1:
        return None
    return Condition(
        id=name, rounds=min(rounds.number, MAX_ROUNDS), secret_length=rounds.origin is Origin.NPC
    )


def usual_condition(run: Run, character: int, name: str) -> Condition | None:
    """Build a condition that lasts as its own `lasts` says. That formula reads its bearer's numbers."""
    rule = run.rules.conditions.get(name)
    if not (rule and rule.lasts):
        return Condition(id=name)
    frame, run.frame = run.frame, replace(run.frame, actor=character)
    condition = timed_condition(run, name, rule.lasts)
    run.frame = frame
    return condition


def drop_weapon(run: Run, owner: str) -> None:
    character = run.person(owner)
    weapon, hero = run.weapon_of(character), run.cast[character].hero
    if weapon != UNARMED and not weapon.natural and run.cast.may_change(character):
        run.events.append(events.OwnWeaponDropped(hero.who, weapon.name))
        run.cast.put(with_weapons_dropped(hero, [weapon]))


def take_weapon(run: Run, owner: str) -> None:
    """Move the owner's weapon into the other's hand."""
    cast, loser, taker = run.cast, run.person(owner), run.person(TARGET if owner == ACTOR else ACTOR)
    weapon = run.weapon_of(loser)
    allowed = loser != taker and cast.may_change(loser) and cast.may_change(taker)
    if allowed and weapon != UNARMED and not weapon.natural and len(cast[taker].hero.weapons) < MAX_WEAPONS:
        run.events.append(events.OwnWeaponTaken(cast[taker].hero.who, cast[loser].hero.who, weapon.name))
        cast.put(without_weapons(cast[loser].hero, [weapon]))
        armed = with_weapon_added(cast[taker].hero, weapon)
        cast.put(ARMOURY.with_weapon_drawn(armed, armed.weapons[-1]))
