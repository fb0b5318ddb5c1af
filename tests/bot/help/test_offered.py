"""Whatever autocomplete offers for an action is taken by it."""

import pytest

from bot.services.actions import perform
from rules.text.phrases import Refusal
from tests.support.cast import ANSELM, BRUNO, HERETIC, NAIL, RAIDER

CASTS = {
    "sonne": (NAIL, RAIDER),
    "heresy": (HERETIC | {"name": "Кассия", "npc": False}, HERETIC),
    "duel": (ANSELM, BRUNO),
}
COMMANDS = {
    "attack": ("move", ("weapon", "aim", "options")),
    "heal": ("treatment", ("part", "options")),
    "act": ("action", ("weapon", "options")),
}


@pytest.mark.parametrize("path", COMMANDS)
@pytest.mark.parametrize("game", CASTS)
async def test_every_offer_is_understood(world, monkeypatch, game, path):
    table, (hero, foe), (naming, others) = await world.table(game), CASTS[game], COMMANDS[path]
    await table.add(hero, owner=table.player)
    await table.add(foe)
    understood = []

    def stop_at_the_rules(_draft, _kind, orders):
        """They may still forbid it just now, which is another matter."""
        understood.append(orders)
        raise Refusal("nothing-changed")

    monkeypatch.setattr(perform, "carry_out", stop_at_the_rules)
    for action in await table.suggest(path, naming, by=table.player):
        filled = {naming: action}
        if foe["name"] in await table.suggest(path, "target", by=table.player, **filled):
            filled["target"] = foe["name"]
        for option in others:
            offers = await table.suggest(path, option, by=table.player, **filled)
            if option == "options":
                values = [
                    (await table.suggest(path, option, one, by=table.player, **filled))[0]
                    for one in offers
                    if one.endswith("=")
                ]
                offers = [one for one in (*offers, *values) if not one.endswith("=")]
            for offer in offers[:3] if option in ("aim", "part") else offers:
                reply = await table.do(path, by=table.player, **filled, **{option: offer})
                assert understood, (action, offer, reply.text)
                understood.clear()
