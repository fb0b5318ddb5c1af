"""The five manoeuvres. They deal no damage, and most end in a contest of strength."""

from rules.core.character import MAX_WEAPONS, PRONE, Condition
from rules.engine.weapons import with_weapon_added, with_weapons_dropped, without_weapons
from rules.games.duel.body import health
from rules.games.duel.character import sheet, weapons
from rules.games.duel.character.sheet import Duellist, DuelScene, Weapon
from rules.games.duel.character.weapons import ARMOURY
from rules.games.duel.checks import edge, roll, term_of
from rules.games.duel.tables import TABLES
from rules.text.phrases import Event, Mark, Name, Phrase, Refusal, Term, Who


class StrengthTried(Event):
    own: Phrase
    check: Name
    theirs: Phrase
    won: bool


class ManoeuvreLanded(Event):
    mark = Mark.SUCCESS
    move: Term
    actor: Who
    who: Who
    weapon: str | None = None


def choose_weapon(attacker: Duellist, move: str, name: str | None) -> Weapon:
    """Return the named weapon, or else the one that gives the manoeuvre its best chance."""
    needs = TABLES.manoeuvres[move].needs
    offered = [weapons.usable_weapon(attacker, name)] if name else ARMOURY.usable(attacker)
    fit = [weapon for weapon in offered if weapon.skill in needs]
    if not fit:
        raise Refusal("duel-wrong-weapon", move=Term("move", move), skills=tuple(map(term_of, needs)))
    return max(fit, key=lambda weapon: needs[weapon.skill].limit(attacker.rating(weapon.skill)))


def require_useful(attacker: Duellist, target: Duellist, move: str) -> None:
    """Refuse a manoeuvre that could change nothing."""
    if move in ("disarm", "snatch"):
        weapons.wielded_weapon(target)
    held = {
        "grapple": target.condition_against(sheet.GRAPPLED, attacker.id),
        "ram": target.condition(PRONE),
        "knockout": target.condition(sheet.UNCONSCIOUS) or target.condition(sheet.DYING),
    }.get(move)
    if held:
        raise Refusal("duel-already", who=target.who, condition=Term("condition", held.id))


def apply_manoeuvre(scene: DuelScene, attacker: Duellist, target: Duellist, move: str) -> None:
    """Finish a manoeuvre that beat the defence: roll any contest of strength, and apply the effect."""
    check = TABLES.manoeuvres[move].resisted_by
    if check and scene.system.can_act(target):
        own = roll(scene, attacker, sheet.STRENGTH, "test", against=target, edges=edge("manoeuvre", 1))
        theirs = roll(scene, target, check, "test", against=attacker)
        scene.tell(StrengthTried(own.brief, term_of(check), theirs.brief, own.beats(theirs)))
        if not own.beats(theirs):
            return
    weapon = weapons.wielded_weapon(target) if move in ("disarm", "snatch") else None
    scene.tell(ManoeuvreLanded(Term("move", move), attacker.who, target.who, weapon.name if weapon else None))
    if weapon and move == "snatch" and len(attacker.weapons) < MAX_WEAPONS:
        scene.put(without_weapons(target, [weapon]))
        scene.put(with_weapon_added(attacker, weapon))
    elif weapon:
        scene.put(with_weapons_dropped(target, [weapon]))
    elif move == "grapple":
        scene.put(target.with_condition(Condition(id=sheet.GRAPPLED, against=attacker.id)))
    elif move == "ram":
        scene.put(target.with_condition(Condition(id=PRONE)))
    else:
        health.knock_out(scene, health.newly_injured(target))
