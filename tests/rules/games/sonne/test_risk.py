"""The odds that a dangerous treatment shows before it asks."""

from itertools import product
from math import prod

import pytest

from bot.text.renderer import Renderer
from rules.games.sonne.medicine.care import chance_to_lose


def prompt(bench, *, gm=False):
    [question] = bench.scene.questions.values()
    return Renderer("en", bench.system, sees_secrets=gm).say(question.prompt)


def patient(*sizes, **sheet):
    wounds = [{"location": "body", "open": size} for size in sizes]
    return {"pal": {**sheet, "state": {"radiation": 99, "limbs": {"head": 9}, "wounds": wounds}}}


@pytest.mark.parametrize(
    ("treatment", "harm", "odds"),
    [
        ("purge", 79, "Success 60%, risk 55.0%"),  # 2d10 reaches 11 in 55 of 100
        ("limb", 79, "Success 60%, risk 2.2%"),  # the same, on 97-100 only
        ("dress", 85, "Success 0%, risk 2.4%"),  # 97-100, then 5 or more on a d10
        # At -45, 15 more is death (21 in 100), or 5 more when a botch costs Endurance (94 in 100).
        ("purge", 135, "Success 60%, risk 23.9%"),
    ],
)
def test_the_odds_are_exact(seat, treatment, harm, odds):
    bench = seat(patient(harm))
    bench.do("heal", treatment, actor="hero", target="pal")
    assert odds in prompt(bench)


def test_a_purge_asks_when_a_botch_would_take_the_last_endurance(seat):
    bench = seat({"pal": {"state": {"radiation": 99, "lost_endurance": 5}}})
    bench.do("heal", "purge", actor="hero", target="pal")
    assert "risk 4.0%" in prompt(bench)


def test_a_safe_treatment_does_not_ask(seat):
    bench = seat(patient(69), seed=1)
    bench.do("heal", "purge", actor="hero", target="pal")
    assert not bench.scene.questions


def test_only_the_gm_sees_an_npc_patients_odds(seat):
    bench = seat(patient(79, npc=True))
    bench.do("heal", "purge", actor="hero", target="pal")
    assert "%" not in prompt(bench)
    assert "55.0%" in prompt(bench, gm=True)


def test_a_dressing_shows_each_wounds_chance(seat):
    bench = seat(patient(10, 30, 45))
    bench.do("heal", "dress", actor="hero", target="pal")
    assert "wound by wound: 50%, 30%, 15%." in prompt(bench)


def test_the_risk_of_many_steps_is_that_of_every_path():
    steps = [{-2: 0.3, -1: 0.3, 0: 0.1, 3: 0.3}, {0: 0.9, 1: 0.05, 2: 0.05}] * 3
    paths = list(product(*(step.items() for step in steps)))
    for margin in range(-7, 17):
        fatal = [path for path in paths if sum(change for change, _ in path) >= margin]
        expected = sum(prod(chance for _, chance in path) for path in fatal)
        assert chance_to_lose(margin, steps) == pytest.approx(expected, abs=1e-9)
