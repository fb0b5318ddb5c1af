"""The odds of notation, against figures worked by hand and against brute force."""

import pickle
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from bot.text.renderer import Renderer
from rules.dice import DiceError
from rules.dice.scene_rolls import roll_notation
from rules.odds.distributions import chances_of_totals
from rules.odds.estimate import Estimate
from rules.odds.expressions import MAX_BARS, expression_odds
from rules.odds.figures import format_mean, format_percent
from rules.odds.wording import expression_lines


class Listed:
    def __init__(self, picks):
        self.picks = iter(picks)

    def roll(self, sides, purpose, *, lowest=1):
        return lowest + next(self.picks)


@pytest.mark.parametrize(
    ("text", "chance", "mean"),
    [
        ("2d6>=10", Fraction(1, 6), 7),
        ("1d100<=45", Fraction(45, 100), Fraction(101, 2)),
        ("2d20kh1>=20", Fraction(39, 400), Fraction(553, 40)),
        ("4d6k3=18", Fraction(21, 1296), Fraction(15869, 1296)),
        ("1d6rr<3>4", Fraction(1, 2), Fraction(9, 2)),
        ("20d10t7>19", Fraction(2, 5) ** 20, 8),
        ("1d6>1d6", Fraction(15, 36), Fraction(7, 2)),
        ("100d6>=600", Fraction(1, 6**100), 350),
    ],
)
def test_exact_figures(text, chance, mean):
    odds = expression_odds(text)
    assert (odds.chance, odds.mean, odds.samples) == (Estimate(chance), Estimate(mean), 0)


# fmt: off
SMALL = [
    "2d3*1d3-1d3", "-1d3/2+1d3/2", "ceil(2d3/2)", "max(1d3, 2d3-2, 2)", "4dF", "(1d3>1d3)*5", "4d3kh1kl1",
    "4d3dl1dh1", "4d3kh3pl2", "3d3p1", "4d3p3t2f1", "2d3ro1", "2d3ro<3kh1", "2d3mi2ro2", "3d3ma2kl2",
    "2d3rol1", "4d3kh2t3", "3d3k>2kh1", "{1d3, 2d3, 3}kh2", "(1d3, 1d3/2)t1", "2d3kh0+0d3", "(3d3kh2)kl1",
    "2d3ra3",
]
# fmt: on


@pytest.mark.parametrize("text", SMALL)
def test_the_distribution_agrees_with_brute_force(text):
    """None of these throws over four dice, and each die has three faces."""
    seen = Counter(roll_notation(Listed(picks), text).totals[0] for picks in product(range(3), repeat=4))
    odds = expression_odds(text)
    assert odds.samples == 0
    assert {bar.low: bar.chance for bar in odds.bars if bar.chance} == {
        total: count / 81 for total, count in seen.items()
    }


def test_exploding_dice_are_sampled_with_a_margin():
    odds = expression_odds("1d6!>=7")
    assert odds.samples
    assert abs(odds.chance.value - Fraction(1, 6)) < 2 * odds.chance.margin < 0.01
    assert abs(odds.mean.value - Fraction(21, 5)) < 2 * odds.mean.margin < 0.1


@pytest.mark.parametrize("text", ["1000d1000000>1000", "2d1000kh1>0"])
def test_samples_that_all_agree_are_not_called_exact(text):
    chance = expression_odds(text).chance
    assert chance.value == 1
    assert not chance.exact


def test_a_wide_range_is_gathered_into_bars():
    odds = pickle.loads(pickle.dumps(expression_odds("1d1000<=15")))
    assert len(odds.bars) == MAX_BARS
    assert [(bar.low, bar.high, bar.chance, bar.passing) for bar in odds.bars[:3]] == [
        (1, 10, 0.01, 0.01),
        (11, 20, 0.01, 0.005),
        (21, 30, 0.01, 0),
    ]


@pytest.mark.parametrize("text", ["1/(1d4-1)", "2x 1d6", "1d6+"])
def test_refusals(text):
    with pytest.raises(DiceError):
        expression_odds(text)


def test_lines():
    assert Renderer("en").post_lines(expression_lines(expression_odds("2к6>=10"))) == [
        "🎲 2d6>=10",
        "Success: **16.7%**",
        "Mean: **7**",
        "From 2 to 12",
        "These figures are exact.",
    ]


@pytest.mark.parametrize(
    ("phrase", "english", "russian"),
    [
        (format_percent(Estimate(Fraction(1, 6))), "16.7%", "16,7%"),
        (format_percent(Estimate(Fraction(1, 2), 0.0101)), "50% ±1.1", "50% ±1,1"),
        (format_percent(Estimate(Fraction(1, 10**6))), "under 0.1%", "меньше 0,1%"),
        (format_percent(Estimate(1 - Fraction(1, 10**6))), "over 99.9%", "больше 99,9%"),
        (format_percent(Estimate(Fraction(0))), "0%", "0%"),
        (format_mean(Estimate(Fraction(-1, 20)), places=2), "−0.05", "−0,05"),
        (format_mean(Estimate(Fraction(2401, 2)), signed=True), "+1200.5", "+1200,5"),
    ],
)
def test_figures_are_written_as_each_language_writes_them(phrase, english, russian):
    assert (Renderer("en").say(phrase), Renderer("ru").say(phrase)) == (english, russian)


@pytest.mark.parametrize(
    ("text", "mean"), [("(1d4)d6", Fraction(35, 4)), ("1d(2*3)", Fraction(7, 2)), ("1d(1d3)", Fraction(3, 2))]
)
def test_computed_dice_are_exact(text, mean):
    odds = expression_odds(text)
    assert (odds.mean.value, odds.samples) == (mean, 0)


@pytest.mark.parametrize(("text", "mean"), [("1d6!!", 4.2), ("1d6!p", 4.0)])
def test_compounding_and_penetrating_dice_are_sampled(text, mean):
    assert float(expression_odds(text).mean.value) == pytest.approx(mean, abs=0.05)


def test_the_chances_of_a_formula_are_exact_unless_its_dice_explode():
    assert chances_of_totals("2d6+1")[8] == pytest.approx(6 / 36)
    assert chances_of_totals("2d6kh1")[6] == pytest.approx(11 / 36)
    assert chances_of_totals("1d6!")[3] == pytest.approx(1 / 6, abs=0.03)
