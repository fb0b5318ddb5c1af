"""A campaign's dice keys, and how its dice have fallen. Anyone may see all of it."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from bot.storage.model.records import Campaign, DiceKey
from bot.text.cards import Card
from bot.text.renderer import Renderer
from rules.text.phrases import Markup, Value

BINS = 10

_PAST_KEYS_SHOWN = 8
# With fewer than five expected in a bin, the chi-squared test misleads.
_ENOUGH_TO_JUDGE = 5 * BINS
_BAR = 12


def inline_code(digest: str | None) -> Markup | None:
    return Markup(f"`{digest}`") if digest else None


def commitments(campaign: Campaign) -> dict[str, Value]:
    """Return the arguments of the `keys-committed` message."""
    return {
        "hidden" if hidden else "open": inline_code(keys[-1].commitment)
        for hidden, keys in _by_kind(campaign).items()
    }


def fairness_card(campaign: Campaign, counts: Mapping[int, Sequence[int]]) -> Card:
    """Show the keys and the tallies. `counts` is keyed by a die's number of sides."""
    renderer = Renderer(campaign.language)
    successions = (pair for keys in _by_kind(campaign).values() for pair in pairwise(keys))
    count = campaign.entry_numbers.open_count
    past = [(key, count(following.first_entry - 1)) for key, following in successions]
    past.sort(key=lambda pair: -pair[1])
    lines = [renderer("key-commitments", **commitments(campaign))]
    lines += [
        _past_key(key, count(key.first_entry - 1) + 1, last, renderer)
        for key, last in past[:_PAST_KEYS_SHOWN]
    ]
    if len(past) > _PAST_KEYS_SHOWN:
        lines.append(renderer("keys-older", count=len(past) - _PAST_KEYS_SHOWN))
    fields = [
        (renderer("tally-title", sides=sides, count=sum(bins)), _tally(sides, bins, renderer))
        for sides, bins in counts.items()
        if any(bins)
    ]
    return Card("\n\n".join([*lines, renderer("verify-how")]), title=renderer("verify-title"), fields=fields)


def chance_of_spread(bins: Sequence[int]) -> float:
    """Return the chance that a fair die fills ten bins at least this unevenly, by the chi-squared test."""
    expected = sum(bins) / BINS
    score = sum((count - expected) ** 2 for count in bins) / expected
    series = 1 + score / 3 * (1 + score / 5 * (1 + score / 7))
    return math.erfc(math.sqrt(score / 2)) + math.sqrt(2 * score / math.pi) * math.exp(-score / 2) * series


def _by_kind(campaign: Campaign) -> dict[bool, list[DiceKey]]:
    keys = [key for _, key in sorted(campaign.keys.items())]
    return {hidden: [key for key in keys if key.hidden == hidden] for hidden in (False, True)}


def _past_key(key: DiceKey, first: int, last: int, renderer: Renderer) -> str:
    secret = inline_code(key.secret) if key.revealed else None
    return renderer(
        "key-past",
        hidden=key.hidden,
        first=first,
        last=last,
        commitment=inline_code(key.commitment),
        secret=secret,
    )


def _tally(sides: int, bins: Sequence[int], renderer: Renderer) -> str:
    width, total = sides // BINS, sum(bins)
    labels = [
        f"{index * width + 1}–{(index + 1) * width}" if width > 1 else str(index + 1) for index in range(BINS)
    ]
    rows = [
        f"{label:>{len(labels[-1])}} {'█' * round(_BAR * count / max(bins)):<{_BAR}} {count}"
        for label, count in zip(labels, bins, strict=True)
    ]
    expected = renderer("tally-expected", whole=total // BINS, tenths=total % BINS)
    verdict = renderer("tally-too-few")
    if total >= _ENOUGH_TO_JUDGE:
        verdict = renderer("tally-spread", percent=int(100 * chance_of_spread(bins)))
    return "\n".join(["```", *rows, "```", f"{expected} {verdict}"])
