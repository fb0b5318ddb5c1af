"""Spare rounds. A calibre is counted once an item is named for it, and is unlimited otherwise."""

import re
from functools import cache, lru_cache

from rules.core.orders import Order
from rules.core.things.belongings import ITEMS, Lot, Pile
from rules.engine import weapons
from rules.engine.inventory import belongings
from rules.engine.inventory.lots import lots_in
from rules.games.sonne.character.gear import ARMOURY
from rules.games.sonne.character.sheet import Survivor
from rules.games.sonne.rolls import Hidden, SonneScene
from rules.games.sonne.tables import CALIBRES
from rules.games.sonne.vocabulary import GLOSSARY
from rules.text.glossary import id_of
from rules.text.names import fold
from rules.text.phrases import Event, Refusal, Term, Who

# What people write beside a calibre: «патроны 9 мм», ".44 rounds".
_FILLER = re.compile(r"\b(?:патрон(?:ы|а|ов)?|калибра?|ammo|rounds|shells)\b|[\s.()]")
_ONLY_A_COUNT = re.compile(r"[0-9]+ патрон(?:а|ов)")


class RoundsLoaded(Event):
    who: Who
    weapon: str
    ammo: Term
    rounds: Hidden
    spare: Hidden


def calibre_of(name: str) -> str | None:
    """Find the calibre that an item is named for."""
    return None if _ONLY_A_COUNT.fullmatch(fold(name)) else _calibres().get(_FILLER.sub("", fold(name)))


@lru_cache(maxsize=1 << 14)
def thing_key(name: str) -> str:
    """Normalise a thing's name, so that every way to write a calibre's rounds is one name."""
    return calibre_of(name) or fold(name)


def record_empty_calibres(before: Survivor, after: Survivor) -> Survivor:
    had, has = ({calibre_of(item.name) for item in character.items} for character in (before, after))
    gone = (had | set(after.state.out_of)) - has
    return after.with_state(out_of=tuple(calibre for calibre in CALIBRES if calibre in gone))


def check_reload(scene: SonneScene, order: Order) -> Order:
    order, actor = ARMOURY.check_reload(scene, order), scene[order.actor]
    ammo = ARMOURY.named(actor, order.weapon).ammo
    if ammo and ammo in actor.state.out_of and not _spare(scene, actor, ammo):
        raise Refusal("sonne-no-spare-rounds", who=actor.who, ammo=Term("ammo", ammo))
    return order


def reload(scene: SonneScene, order: Order) -> None:
    actor = scene[order.actor]
    weapon = ARMOURY.named(actor, order.weapon)
    if not (weapon.ammo and (spare := _spare(scene, actor, weapon.ammo))):
        weapons.reload(scene, order)
        return
    empty, stock = min(actor.state.fired[weapon.name], weapon.magazine or 0), sum(lot.count for lot in spare)
    rounds = min(empty, stock)
    belongings.remove(scene, actor.id, Pile(lots=belongings.take_first(spare, rounds)))
    fired = {**actor.state.fired, weapon.name: empty - rounds}
    scene.put(weapons.with_weapon_state_pruned(scene[actor.id].with_state(fired=fired)))
    ammo, secret = Term("ammo", weapon.ammo), actor.secret_if_npc
    scene.tell(RoundsLoaded(actor.who, weapon.name, ammo, secret(rounds), secret(stock - rounds)))


def _spare(scene: SonneScene, owner: Survivor, calibre: str) -> list[Lot]:
    return [lot for lot in lots_in(scene.system, owner, ITEMS) if calibre_of(lot.name) == calibre]


@cache
def _calibres() -> dict[str, str]:
    spellings = GLOSSARY.index(Term("ammo", name) for name in CALIBRES)
    return {_FILLER.sub("", spelling): id_of(term) for spelling, term in spellings.items()}
