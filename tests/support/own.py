"""Small uploaded games, written in a line or two."""

from pathlib import Path

import yaml

from bot.text.renderer import Renderer
from rules.games.own.game import OwnGame
from rules.text.phrases import Refusal
from tests.support.bench import Bench

EXAMPLES = Path(__file__).parents[2] / "examples" / "games"
LANTERN = (EXAMPLES / "lantern.yaml").read_text(encoding="utf-8")

BASE = """\
game: Test
stats: {might: {default: 3, min: 0, max: 9}, mail: 0}
derived: {guard: 10 + might}
pools: {hp: {max: 10 + might, min: -5}, ammo: {max: 6, start: 2}}
health: hp
weapon: {damage: 1d6+1, bonus: 0}
conditions: {weak: {modifiers: {might: -2, guard: -1}}, dazed: {helpless: true}}
"""


def source(steps=None, **keys):
    """`steps` are those of the attack `hit`, on line 8. Other keys are YAML, and replace the base's."""
    lines = [line for line in BASE.splitlines() if line.partition(":")[0] not in keys]
    lines += [f"attack: {{hit: {{steps: {steps}}}}}"] if steps else []
    return "\n".join([*lines, *(f"{key}: {value}" for key, value in keys.items())]) + "\n"


def bench(steps=None, *, ann="{}", orc="{}", seed=None, **keys):
    """Ann is a player's, and the Orc an NPC."""
    cast = {"Ann": yaml.safe_load(ann), "Orc": {"npc": True, **yaml.safe_load(orc)}}
    return Bench(OwnGame(source(steps, **keys)), cast, seed=seed)


def refusal_of(action, game=None):
    """As a player reads it, in English, with no Markdown escapes."""
    try:
        action()
    except Refusal as refusal:
        Renderer("ru", game).say(refusal.phrase)
        return Renderer("en", game, plain=True).say(refusal.phrase).replace("\\", "")
    raise AssertionError("it was not refused")
