"""Overwatch: suppressive fire that waits for someone to enter its zone."""

from dataclasses import replace

from rules.core.character import Condition
from rules.core.maps.battle_map import CELLS, Position
from rules.core.options import Text
from rules.core.orders import NOBODY, Order, Verb
from rules.core.questions import Answer, Question
from rules.core.system import Action, fixed_cost
from rules.engine.map.positions import cells_between, on_map, position_of, positions_of
from rules.engine.map.routes import MoverView
from rules.games.heresy import settings
from rules.games.heresy.action_costs import FULL
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.games.heresy.character.weapons import ARMOURY, rate_of
from rules.games.heresy.combat.firing import why_unusable
from rules.games.heresy.combat.moves import Strike
from rules.games.heresy.combat.strike import AttackBegun
from rules.games.heresy.combat.suppression import suppress, zone_of
from rules.games.heresy.zones import Zone
from rules.map.notation import nearest_cell
from rules.secrecy.revealing import reveal_actor
from rules.text.phrases import Event, Name, Refusal, Sum, Term, Who, say

QUESTION = "overwatch"
AT = Text("at")


class OverwatchBegun(Event):
    who: Who
    weapon: Name
    toward: Who | str | None


def _check(scene: HeresyScene, order: Order) -> Order:
    """Choose the weapon and the cell to watch. A cell given as `to` is where to aim, not where to go."""
    watcher = scene[order.actor]
    automatic = [gun for gun in watcher.weapons if gun.firearm and rate_of(gun).full]
    if (weapon := ARMOURY.chosen(watcher, order.weapon, automatic)) is None:
        raise Refusal("heresy-no-automatic", who=watcher.who)
    if refusal := why_unusable(watcher, Strike.single(watcher, weapon, order)):
        scene.refuse_unless_gm(refusal)
    order = replace(order, weapon=weapon.name, target=order.target or order.toward, toward=NOBODY)
    aim = _aim(scene, order)
    return replace(order, to=None, options={AT.id: aim.cell.name} if aim else {})


def _aim(scene: HeresyScene, order: Order) -> Position | None:
    """Return the position to watch: the named cell, the target's, or else the nearest enemy's."""
    watcher, text = scene[order.actor], order.to or AT.of(order.options)
    if text:
        ground = MoverView.for_character(scene, watcher.id)
        return ground.start.at(nearest_cell(ground.board, text)[0])
    if (position := position_of(scene, watcher.id)) is None:
        return None
    if order.target:
        return positions[1] if (positions := positions_of(scene, watcher.id, order.target)) else None
    foes = {
        there: cells_between(scene, watcher.id, other.id) or 0
        for other, there in on_map(scene, position.map)
        if other.npc != watcher.npc and not other.hidden and not other.dead
    }
    if not foes:
        raise Refusal("heresy-overwatch-where")
    return min(foes, key=foes.__getitem__)


def _begin(scene: HeresyScene, order: Order) -> None:
    watcher, cell = scene[order.actor], AT.of(order.options)
    weapon = ARMOURY.named(watcher, order.weapon)
    watch = Condition(id="overwatch", applies_to=(weapon.name, cell), against=order.target)
    scene.put(
        ARMOURY.with_weapon_drawn(watcher, weapon).without_conditions("overwatch").with_condition(watch)
    )
    toward = cell or (scene[order.target].who if order.target else None)
    scene.tell(OverwatchBegun(watcher.who, weapon.name, toward))


def watchers_of(scene: HeresyScene, mover: Acolyte) -> list[int]:
    fight = scene.fight_of(mover)
    present = (scene[member] for member in (fight.members if fight else scene.characters))
    return [other.id for other in present if other.npc != mover.npc and other.has("overwatch")]


def on_entering(scene: HeresyScene, watcher: int, mover: int, position: Position) -> None:
    if (zone := _watched_zone(scene, watcher, mover)) and zone.contains(scene, position):
        _open_fire(scene, watcher, mover)


def on_moving(scene: HeresyScene, watcher: int, mover: int) -> None:
    """Handle a move off the map: fire at the watched character, and ask the GM about anyone else."""
    if _watched_zone(scene, watcher, mover) or not _strike_for(scene, watcher, mover):
        return
    if any(held.id == "overwatch" and held.against == mover for held in scene[watcher].state.conditions):
        _open_fire(scene, watcher, mover)
        return
    prompt = say("heresy-ask-overwatch", who=scene[mover].who, watcher=scene[watcher].who)
    data = {"watcher": watcher, "mover": mover}
    scene.ask(Question(kind=QUESTION, prompt=prompt, choices=("yes", "no"), default="no", data=data))


def answer_overwatch(scene: HeresyScene, question: Question, answer: Answer) -> None:
    if answer.choice == "yes":
        _open_fire(scene, question.data["watcher"], question.data["mover"])


def _strike_for(scene: HeresyScene, watcher_id: int, mover: int) -> Strike | None:
    """Build the watcher's strike at the mover, or return None if they can no longer fire."""
    watcher = scene[watcher_id]
    order = Order(verb=Verb.ATTACK, action="suppress", actor=watcher_id, target=mover)
    watch = watcher.condition("overwatch")
    if watch is None or not scene.system.can_act(watcher) or scene[mover].slain:
        return None
    # A GM may have given the condition by hand, with no weapon named.
    named = [weapon for weapon in watcher.weapons if weapon.name in watch.applies_to[:1]]
    strikes = (Strike.single(watcher, weapon, order) for weapon in named or ARMOURY.in_hand(watcher))
    return next((strike for strike in strikes if strike.shots and not why_unusable(watcher, strike)), None)


def _watched_zone(scene: HeresyScene, watcher: int, mover: int) -> Zone | None:
    strike, positions = _strike_for(scene, watcher, mover), positions_of(scene, watcher, mover)
    watch = scene[watcher].condition("overwatch")
    if not (strike and positions and watch and (cell := CELLS.get("".join(watch.applies_to[1:])))):
        return None
    return zone_of(strike.weapon, positions[0], positions[0].at(cell))


def _open_fire(scene: HeresyScene, watcher: int, mover: int) -> None:
    if (strike := _strike_for(scene, watcher, mover)) is None:
        return
    zone, term = _watched_zone(scene, watcher, mover), Term("act", "overwatch")
    reveal_actor(scene, scene.put(scene[watcher].without_conditions("overwatch")))
    scene.tell(AttackBegun(scene[watcher].who, scene[mover].who, strike.weapon.name, term))
    suppress(scene, strike, zone, Sum().plus(term, settings.OVERWATCH.of(scene.settings)))


OVERWATCH = Action(
    Verb.ACT, "overwatch", _begin, _check, fixed_cost(FULL), target="optional", takes=("weapon", "to")
)
