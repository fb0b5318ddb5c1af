"""Poison: a fixed amount of damage, dealt a number of times at an interval."""

from collections.abc import Iterable
from dataclasses import replace

from rules.core.character import DAY, MINUTE
from rules.core.guards import require_alive
from rules.core.options import Number
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.games.sonne.body import wounds
from rules.games.sonne.character.sheet import MAX_HARM, MAX_ITEMS, Poison, Survivor, Wound
from rules.games.sonne.rolls import Hidden, SonneScene, stats_of
from rules.games.sonne.vocabulary import BODY
from rules.text.phrases import Event, Refusal, Span, Who

_USUAL = Poison()
DAMAGE = Number("damage", _USUAL.damage, 1, 1000)
TICKS = Number("ticks", _USUAL.ticks, 1, 1000)
MINUTES = Number("minutes", _USUAL.interval // MINUTE, 1, 30 * DAY // MINUTE)


class Poisoned(Event):
    who: Who
    damage: int
    every: Span
    dose: int
    resistance: Hidden
    ticks: Hidden


class PoisonEnded(Event):
    who: Who


def add_poison(scene: SonneScene, order: Order) -> None:
    """Poison the target. Resistance cuts the number of ticks, once."""
    victim, options = scene[order.target], order.options
    require_alive(victim)
    if victim.machine:
        raise Refusal("sonne-machine", who=victim.who)
    if len(victim.state.poisons) >= MAX_ITEMS:
        raise Refusal("sonne-list-full", who=victim.who, limit=MAX_ITEMS)
    resistance, dose = stats_of(scene, victim.id).poison_resistance, TICKS.of(options)
    ticks = dose * (100 - resistance) // 100
    poison = Poison(damage=DAMAGE.of(options), ticks=ticks, interval=MINUTES.of(options) * MINUTE)
    every, secret = Span(poison.interval), victim.secret_if_npc
    scene.tell(Poisoned(victim.who, poison.damage, every, dose, secret(resistance), secret(ticks)))
    if ticks:
        scene.put(victim.with_state(poisons=(*victim.state.poisons, poison)))


def damage_over(character: Survivor, seconds: int) -> int:
    return sum(
        poison.damage * min(poison.ticks, (poison.elapsed + seconds) // poison.interval)
        for poison in character.state.poisons
    )


def advance_poisons(character: Survivor, seconds: int) -> Survivor:
    """Run the character's poisons for this long, without updating vitals."""
    if not character.state.poisons:
        return character
    if damage := min(MAX_HARM, damage_over(character, seconds)):
        character = wounds.with_new_wound(character, Wound(location=BODY, open=damage, cause="poison"))
    left = []
    for poison in character.state.poisons:
        ticks, elapsed = divmod(poison.elapsed + seconds, poison.interval)
        left.append(replace(poison, ticks=poison.ticks - ticks, elapsed=elapsed))
    return _with_poisons(character, left)


def cure(scene: SonneScene, character: Survivor, ticks: int) -> None:
    left = (replace(poison, ticks=poison.ticks - ticks) for poison in character.state.poisons)
    if not scene.put(_with_poisons(character, left)).state.poisons:
        scene.tell(PoisonEnded(character.who))


def _with_poisons(character: Survivor, poisons: Iterable[Poison]) -> Survivor:
    left = tuple(poison for poison in poisons if poison.ticks > 0)
    changed = character.with_state(poisons=left)
    return changed if left else wounds.stop_ongoing_damage(changed, "poison")


ACTIONS = (Action(Verb.GM, "poison", add_poison, options=(DAMAGE, TICKS, MINUTES)),)
