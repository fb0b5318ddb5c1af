"""Radiation: doses, bands and decay."""

from rules.core.orders import Order
from rules.games.sonne.character.modifiers import radiation_band
from rules.games.sonne.character.sheet import MAX_RADS, Survivor
from rules.games.sonne.rolls import Hidden, SonneScene, remind, stats_of
from rules.text.phrases import Event, Mark, Term, Who


class Irradiated(Event):
    who: Who
    rads: int
    resistance: Hidden
    dose: Hidden
    total: Hidden


class RadiationShed(Event):
    who: Who
    shed: Hidden
    total: Hidden


class BandCrossed(Event):
    mark = Mark.CALLS_GM

    who: Who
    band: Term


def irradiate(scene: SonneScene, order: Order) -> None:
    """Add a dose, cut by resistance. A negative amount removes exactly that much."""
    character, rads = scene[order.target], order.amount or 0
    if rads < 0:
        remove_rads(scene, character, -rads)
        return
    resistance = stats_of(scene, character.id).radiation_resistance
    dose = rads * (100 - resistance) // 100
    total = min(MAX_RADS, character.state.radiation + dose)
    secret = character.secret_if_npc
    scene.tell(Irradiated(character.who, rads, secret(resistance), secret(dose), secret(total)))
    _set_radiation(scene, character, total)
    remind(scene, character, "radiation")


def remove_rads(scene: SonneScene, character: Survivor, rads: int) -> None:
    total = max(0, character.state.radiation - rads)
    gone = character.state.radiation - total
    scene.tell(RadiationShed(character.who, character.secret_if_npc(gone), character.secret_if_npc(total)))
    _set_radiation(scene, character, total)


def decay(scene: SonneScene, character: Survivor, days: int) -> None:
    """Shed d10 rads for each day, until none are left."""
    faded = 0
    for _ in range(days):
        if faded >= character.state.radiation:
            break
        faded += scene.dice(character).roll(10, "decay")
    if faded:
        remove_rads(scene, character, faded)


def _set_radiation(scene: SonneScene, character: Survivor, total: int) -> None:
    scene.put(character.with_state(radiation=total))
    if radiation_band(total) != radiation_band(character.state.radiation):
        scene.tell_about(character, BandCrossed(character.who, Term("band", str(radiation_band(total)))))
