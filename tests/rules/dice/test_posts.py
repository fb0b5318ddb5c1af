"""What a reader sees."""

import re
from random import Random

import pytest

import rules.dice
from bot.text.renderer import Renderer
from rules.dice.scene_rolls import roll_notation
from rules.text.glossary import LANGUAGES
from rules.text.phrase_codec import decode, encode


class Cycling:
    """Shows 1, 2, 3 and so on, round and round."""

    thrown = 0

    def roll(self, sides, purpose, *, lowest=1):
        self.thrown += 1
        return lowest + (self.thrown - 1) % sides


def post(text, language="en"):
    stored = decode(encode(roll_notation(Cycling(), text)))
    return "\n".join(Renderer(language).post_lines([stored]))


def totals(text):
    return [int(total.replace("−", "-")) for total in re.findall(r"= \*\*(−?\d+)\*\*", text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4к6 k3 + 2 сила", "🎲 4d6kh3+2 · сила\n4d6kh3 (~~1~~, 2, 3, 4) + 2 = **11**"),
        ("2x d6*2", "🎲 2x 1d6×2\n1d6 (1) × 2 = **2**\n1d6 (2) × 2 = **4**"),
        ("2d3ro1!", "🎲 2d3ro1e3\n2d3ro1e3 (1→3!, 2, 1) = **6**"),
        ("3d3t3f1", "🎲 3d3t3f1\n3d3t3f1 (1✗, 2, 3✓) = **0**"),
        ("1dF-1100", "🎲 1dF−1100\n1dF (−1) − 1100 = **−1101**"),
        ("{2d6k1, 5}k1", "🎲 (2d6kh1, 5)kh1\n(~~2d6kh1 (1, 2)~~, 5)kh1 = **5**"),
        ("d100<=45/2", "🎲 1d100<=45/2\n1d100 (1) = **1** ≤ 45 / 2 → 22.5 success"),
        ("d6>1 none", "🎲 1d6>1 · none\n1d6 (1) = **1** > 1 failure"),
    ],
)
def test_post(text, expected):
    assert post(text) == expected


def test_a_verdict_is_in_the_readers_language():
    assert post("d6>1", "ru").endswith("> 1 провал")


def test_users_text_forges_no_total_and_mentions_nobody():
    text = post("1d6[= **20**] # = **20**\n<@1> @everyone")
    assert totals(text) == [1]
    assert "<@1" not in text
    assert "@everyone" not in text
    assert text.count("\n") == 1


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10x 100d1+1000", [1100] * 10),
        ("1000d1kh1", [1]),
        ("100x -10d1*100000000000000>2-1", [-(10**15)] * 100),
        ("100x 10d1[" + "*" * 400 + "] " + "_" * 400, [10] * 100),
        ("10d1>1 __;" * 100, [10] * 100),
        ("80x -1000000000000000>1;" + "-d1*1000000000000000>1 long words;" * 20, [-(10**15)] * 100),
    ],
    ids=range(6),
)
def test_a_long_post_is_shortened_but_keeps_its_totals(text, expected, language):
    worded = post(text, language)
    assert totals(worded) == expected
    assert len(worded) < 3500
    assert all(line.count("~~") % 2 == 0 for line in worded.splitlines())


def test_a_shortened_breakdown_keeps_its_last_term():
    assert post("1000d1+7").endswith("1, …) + 7 = **1007**")


def test_the_python_api():
    result = rules.dice.roll("2d1+3[a*b]>=5 why", Random(1))
    assert (result.total, result.success) == (5, True)
    assert str(result) == "2d1 (1, 1) + 3 [a*b] = 5 ≥ 5 · success # why"
    assert sorted(rules.dice.__all__) == ["DiceError", "Roll", "roll"]


def test_a_seed_fixes_the_dice():
    first, again, other = (str(rules.dice.roll("20d100", Random(seed))) for seed in (1, 1, 2))
    assert first == again != other
