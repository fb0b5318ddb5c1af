"""Times the notation against `d20`, and its costliest inputs. Run as `python -m benchmarks.dice`."""

import sys
import time
import timeit
from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import randrange
from statistics import geometric_mean

import d20

from rules.dice import DiceError, roll
from rules.dice.limits import MAX_CHARACTERS
from rules.dice.program import compile_notation
from rules.dice.scene_rolls import roll_notation

TARGET_SECONDS = 0.020
ROUNDS = 15
TYPICAL = ("1d20+5", "4d6kh3", "8d6+2d4+3", "1d100", "10d10e10", "100d6", "(1d4+1)*2")
LESS_COMMON = ("2d6ro1+3", "4d6mi2", "1d20+5[attack]", "1d6/2", "(1d6,1d8)kh1", "1d20>=10")
# Each is repeated to fill a command, as far as the limits allow.
COSTLY = (
    ("1000d1000000", "kh999", ""),
    ("1000d1000000", "kh999kl999pl1ph1", ""),
    ("1000d6", "mi7ma0", ""),
    ("500d6ro<7", "mi7ma0", ""),
    ("1d1000000e>3000", "+1", ""),
    ("1d1000000rr>3000", "+1", ""),
    ("100x 10d1000000", "kh9pl1", ""),
    ("100x 1d6", "/7*3", ""),
    ("100x 1d6", "+0d6", "<=1d6"),
    ("100x 0d6", "k1p1", ""),
    ("100x 1d6", "+round(1/3)", ""),
    ("100x 1", "+1.0000000000000000000000000001", ""),
    ("5x 1d6", "/7*7", ""),
    ("4x 1", "+d6", ""),
    ("1", "+d6!", ""),
    ("1", "+.1", ""),
    ("1", "+(d6)k1", ""),
    ("1d6", ";10d6k3>1", ""),
    ("999999999999999", "%999999999999998.7", ""),
    ("2x (", "d9/7,", ")kh200kl200"),
    ("3x (", "1,", ")"),
    ("1d6", " kh1", ""),
    ("1d6", "[*]", ""),
    ("1d6 a", ";1 ", "x"),
    ("1d6 a", "(;", "x"),
    ("1d6 ", "(", "x"),
    ("1", " a+d6", ""),
    ("1d6", " adv", ""),
    ("1d6 a", " -(", "x"),
    ("1d6 adv", ";d6 a dis", ""),
    ("1", "+(d2)d(d4+1)!!", ""),
    ("2x " + "(" * 32 + "1d6", "+1", ")" * 32),
)


class _Dice:
    def roll(self, sides: int, purpose: str, *, lowest: int = 1) -> int:
        return lowest + randrange(sides)


def _fastest(calls: Sequence[Callable[[], object]], number: int) -> list[float]:
    """Return each call's least CPU time. The calls take turns, so a busy machine slows them alike."""
    rounds = [
        [timeit.timeit(call, number=number, timer=time.process_time) / number for call in calls]
        for _ in range(ROUNDS)
    ]
    return [min(times) for times in zip(*rounds, strict=True)]


def _roll_as_text(roller: Callable[[str], object], text: str) -> str:
    return str(roller(text))


def _roll_uncached(text: str) -> bool:
    """Parse, roll and format the text with an empty cache. Return whether it was accepted."""
    compile_notation.cache_clear()
    with suppress(DiceError):
        return bool(roll_notation(_Dice(), text))
    return False


def _longest_accepted(head: str, piece: str, tail: str) -> str:
    texts = [head + piece * count + tail for count in range(MAX_CHARACTERS // len(piece))]
    refused = bisect_left(texts, True, key=lambda text: not any(_roll_uncached(text) for _ in range(5)))
    return texts[max(0, refused - 1)]


def _ratio(texts: Sequence[str]) -> float:
    ratios = []
    for text in texts:
        theirs, ours = _fastest([partial(_roll_as_text, roller, text) for roller in (d20.roll, roll)], 200)
        ratios.append(theirs / ours)
        print(f"{text:15} d20 {theirs * 1e6:7.1f} µs   ours {ours * 1e6:6.1f} µs   {ratios[-1]:4.1f}×")
    return geometric_mean(ratios)


def main() -> int:
    print(f"Ratio to d20, geometric mean: {_ratio(TYPICAL):.1f}×")
    print(f"The same for less common notation: {_ratio(LESS_COMMON):.1f}×")

    texts = [_longest_accepted(*parts) for parts in COSTLY]
    times = _fastest([partial(_roll_uncached, text) for text in texts], 1)
    seconds, text = max(zip(times, texts, strict=True))
    print(f"Slowest accepted expression: {seconds * 1e3:.1f} ms (limit {TARGET_SECONDS * 1e3:.0f} ms)")
    print(f"  {text[:60]}… ({len(text)} characters)")
    return int(seconds > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
