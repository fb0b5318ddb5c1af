"""Any file gives a game or a refusal, and any action a result or a refusal. Both can be worded."""

import gc
import json
import random
import re
import weakref
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from bot.text.renderer import Renderer
from bot.text.terms import glossary
from rules import registry
from rules.core.character import DAY
from rules.core.creation import Selection
from rules.core.questions import Answer
from rules.engine.answers import answer
from rules.games.own.game import OwnGame
from rules.sheets.forms import form_boxes
from rules.sheets.reading import read_sheets
from rules.text.phrases import Refusal, say
from tests.support.bench import Bench
from tests.support.own import BASE, EXAMPLES, source

GAMES = [path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.glob("*.yaml"))]
EVERY_KEY = Path(__file__).with_name("every_key.yaml").read_text(encoding="utf-8")
ODD = (
    *("", "[]", "{}", "~", "0", "-1", "9" * 30, "1d0", "true", "stop", "'{'", "[[a]]", "{a: {b: c}}", "*x"),
    *("'\\0'", '"\\0"', "٣", "²", "a.b", "target", "dead", "if", "name", "line", "'  '", "{en: }", "[~]"),
    *("general", "'a[b]'", "actor[head]", "count(x)", "most()", "most(x)", "items", "shared.x", "1/0", "6h"),
)


def mutated(rng, games):
    pieces = re.split(r"([\w.]+)", rng.choice(games))
    words = range(1, len(pieces), 2)
    for _ in range(rng.randint(1, 2)):
        pieces[rng.choice(words)] = rng.choice([rng.choice(ODD), pieces[rng.choice(words)]])
    lines = "".join(pieces).splitlines()
    if rng.random() < 0.4:
        place = rng.randrange(len(lines))
        lines[place] = rng.choice(
            ["", rng.choice(lines), f"{lines[place].partition(':')[0]}: {rng.choice(ODD)}"]
        )
    return "\n".join(lines)


def answer_at_random(table, rng):
    for _ in range(20):
        if table.scene.questions:
            question = table.scene.questions[min(table.scene.questions)]
            choice = str(rng.randint(*question.amounts)) if question.amounts else rng.choice(question.choices)
            table.run(partial(answer, question=question, reply=Answer(choice)))


def play_everything(game, seed):
    table = Bench(game, {"Ann": {}, "Orc": {"npc": True}}, seed=seed, by_gm=True)
    people = {"actor": "Ann", "target": "Orc"}
    commands = [
        table.fight,
        *(
            lambda one=one: table.do(
                one.verb.name, one.id, **people, amount=3, check=next(iter(game.rules.stats), "")
            )
            for one in game.actions
            if one.verb.name != "BAG"
        ),
        lambda: table.scene.fights and table.round(),
        lambda: table.scene.fights and table.end(),
        lambda: table.time(2 * DAY, "rest"),
    ]
    for command in commands:
        with suppress(Refusal):
            command()
            answer_at_random(table, random.Random(seed))
    return table


def test_the_file_with_every_key_is_sound():
    assert registry.check_game(EVERY_KEY) == ([say("own-checked", examples=3, failed=0)], True)


@pytest.mark.parametrize("games", [GAMES, [EVERY_KEY]], ids=["examples", "every key"])
@pytest.mark.parametrize("seed", range(4))
def test_any_file_gives_a_game_or_a_refusal(seed, games):
    rng, outcomes = random.Random(seed), set()
    for _ in range(60):
        try:
            game = OwnGame(text := mutated(rng, games))
            report, _ = registry.check_game(text)
            play_everything(game, seed)
            Renderer("en", game).post_lines([*report, *(topic.text for topic in game.topics)])
            game.creation({}, Selection())
            outcomes.add("played")
        except Refusal as refusal:
            Renderer("ru").say(refusal.phrase)  # a fault in the wording is logged, which fails the test
            outcomes.add("refused")
    assert outcomes == {"played", "refused"}


def formula(rng, depth=3):
    if depth == 0 or rng.random() < 0.3:
        names = (
            "actor.might",
            "target.hp",
            "target.guard",
            "target.weak",
            "actor.max_ammo",
            "weapon.bonus",
            "x",
        )
        return rng.choice([*names, "0", "1", "3", "-2", "999999"])
    shapes = ("({} + {})", "({} - {})", "({} * {})", "({} / {})", "({} % {})", "({} < {})", "min({}, {})")
    return rng.choices(shapes, weights=(6, 6, 2, 1, 1, 2, 3))[0].format(
        formula(rng, depth - 1), formula(rng, depth - 1)
    )


def steps(rng, *, depth=2, calls=()):
    who = rng.choice(["actor", "target"])
    makers = [
        lambda: {
            "roll": {"x": rng.choice(["{%s}d6", "1d{%s}!", "{weapon.damage} - {%s}"]) % formula(rng, 1)}
        },
        lambda: {"let": {"x": formula(rng)}},
        lambda: {"change": {f"{who}.{rng.choice(['hp', 'ammo', 'might'])}": formula(rng)}},
        lambda: {
            "condition": {"who": who, "add": rng.choice(["weak", "dazed", "dead"]), "rounds": formula(rng, 1)}
        },
        lambda: {"condition": {"who": who, "remove": "weak"}},
        lambda: {"say": f"{{{formula(rng)}}}"},
        lambda: {"set": {f"{who}.hp": formula(rng), f"{who}.might": formula(rng)}},
        lambda: {"ask": "x", "who": who, "number": {"min": formula(rng, 1), "max": formula(rng, 1)}},
        *([lambda: {"do": "r", "swap": who == "actor", "times": formula(rng, 1)}] * ("do" in calls)),
        *([lambda: {"hurt": formula(rng)}] * ("hurt" in calls)),
        *([lambda: {"table": {"name": "t", "row": formula(rng)}}] * ("table" in calls)),
    ]
    if depth:
        ending = rng.choice([["stop"], [{"refuse": "no"}], [], []])
        makers.append(
            lambda: {"if": formula(rng), "then": steps(rng, depth=depth - 1, calls=calls), "else": ending}
        )
    return [rng.choice(makers)() for _ in range(rng.randint(1, 4))]


@pytest.mark.parametrize("seed", range(4))
def test_any_steps_give_a_result_or_a_refusal_and_leave_sound_sheets(seed):
    rng, changed = random.Random(seed), 0

    def written(*calls):
        return json.dumps([{"let": {"x": 1}}, *steps(rng, calls=calls)])

    for _ in range(25):
        keys = {key: written("hurt", "table", "do") for key in ("check", "round", "day")}
        keys["rules"] = f"{{r: {written('hurt')}}}"
        rows = f"{{t: {{critical: true, rows: {{1: a, 2+: {{text: b, steps: {written()}}}}}}}}}"
        game = OwnGame(source(written("hurt", "table", "do"), damage=written("table"), tables=rows, **keys))
        for hero in play_everything(game, seed).scene.characters.values():
            might, pools = hero.stats["might"], hero.state.pools
            assert 0 <= might <= 9
            assert -5 <= pools["hp"] <= 10 + might
            assert 0 <= pools["ammo"] <= 6
            changed += pools != {"hp": 13, "ammo": 2}
    assert changed > 10


def test_no_cache_keeps_a_game_that_has_been_dropped():
    game = registry.read_game(GAMES[0] + "# dropped")
    [sheet, *_] = read_sheets(game, game.sample_party("en"), {})
    form_boxes(game, sheet.character, "en")
    glossary(game).ids("condition")
    play_everything(game, 0).post()
    remains = [weakref.ref(game), weakref.ref(game.rules)]
    del game
    for number in range(250):
        registry.read_game(f"{BASE}# {number}")
    gc.collect()
    assert [one() for one in remains] == [None, None]
