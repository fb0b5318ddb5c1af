"""The guide's game is sound at every stage, and does what the guide says."""

import re
from pathlib import Path

import pytest
import yaml

from rules.games.own.examples import run_examples
from rules.games.own.file.keys import RUSSIAN
from rules.games.own.game import OwnGame
from rules.sheets.reading import read_sheets

DOCS = Path(__file__).parents[4] / "docs"

# What the guide says of the sections that its own examples leave out.
CLAIMS = {
    "own-games.md": """
        - {name: check, check: might, faces: {test: [10]}, says: Success}
        - {name: helmet, target: {armour: {head: 3, general: 1}}, damage: 4, aim: head,
           expect: {target.hp: 9}}
        - {name: flurry, attack: flurry, faces: {hit: [9, 9], damage: [1, 2]}, expect: {target.hp: 7}}
        - {name: search, act: search, answers: {spend: 1}, faces: {pool: [5, 1, 6]}, says: what you came for}
        - {name: bomb, attack: firebomb, target: {armour: 3}, faces: {flames: [4]},
           expect: {target.hp: 6, shared.alarm: 1}}
        - {name: sleep, actor: {state: {pools: {luck: 0}}}, rest: 8h, expect: {actor.luck: 2}}
        - {name: potion, actor: {features: [tough], items: [Potion], state: {pools: {hp: 9}}},
           use: potion, faces: {cure: [6]}, expect: {actor.hp: 14, actor.items.potion: 0}}
    """,
    "own-games.ru.md": """
        - {name: check, check: сила, faces: {итог: [10]}, says: Успех}
        - {name: helmet, target: {доспех: {голова: 3, прочее: 1}}, damage: 4, aim: голова,
           expect: {target.жизнь: 9}}
        - {name: flurry, attack: серия, faces: {попадание: [9, 9], урон: [1, 2]}, expect: {target.жизнь: 7}}
        - {name: search, act: обыск, answers: {трата: 1}, faces: {кости: [5, 1, 6]}, says: Нашлось всё}
        - {name: bomb, attack: бомба, target: {доспех: 3}, faces: {пламя: [4]},
           expect: {target.жизнь: 6, shared.тревога: 1}}
        - {name: sleep, actor: {state: {pools: {удача: 0}}}, rest: 8h, expect: {actor.удача: 2}}
        - {name: potion, actor: {features: [крепыш], items: [Зелье], state: {pools: {жизнь: 9}}},
           use: зелье, faces: {польза: [6]}, expect: {actor.жизнь: 14, actor.items.зелье: 0}}
    """,
}

pytestmark = pytest.mark.parametrize("guide", CLAIMS)


def text_of(guide):
    return (DOCS / guide).read_text(encoding="utf-8")


def blocks_of(guide):
    return re.findall(r"```yaml\n(.*?)```", text_of(guide), re.DOTALL)


def is_whole_game(block):
    return block.startswith(("game:", "игра:"))


def stages_of(guide):
    """Yield the game after each block. Entries join their heading, and a list of steps is replaced."""
    first, *later = blocks_of(guide)
    game = yaml.safe_load(first)
    for block in later:
        if not (is_whole_game(block) or block.startswith("name:")):
            for heading, new in yaml.safe_load(block).items():
                game[heading] = game.get(heading, {}) | new if isinstance(new, dict) else new
            yield dict(game)


def load(game):
    return OwnGame(yaml.safe_dump(game, allow_unicode=True, sort_keys=False))


def test_the_first_game_has_ten_lines(guide):
    assert is_whole_game(blocks_of(guide)[0])
    for block in filter(is_whole_game, blocks_of(guide)):
        assert (block.count("\n"), len(OwnGame(block).rules.attack)) == (10, 1)


def test_every_stage_loads_with_no_warning_and_takes_the_sheet(guide):
    [sheet] = (block for block in blocks_of(guide) if block.startswith("name:"))
    for game in map(load, stages_of(guide)):
        assert not game.file.warnings
        assert not game.rules.weapon or read_sheets(game, sheet.encode(), {})


def test_the_examples_and_the_claims_hold(guide):
    *_, game = stages_of(guide)
    assert game["examples"]
    game["examples"] += yaml.safe_load(CLAIMS[guide])
    assert run_examples(load(game)) == []


def test_the_reference_gives_every_key_beside_its_russian_spelling(guide):
    pairs = set()
    for keys, spellings in re.findall(r"(?m)^\| (`[^|]*`) \| (`[^|]*`) \|", text_of(guide)):
        pairs |= set(zip(re.findall(r"\w+", keys), re.findall(r"\w+", spellings), strict=False))
    assert not set(RUSSIAN.items()) - pairs
