"""What passes between the bot and its worker."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from rules.odds.orders import Situation
from rules.text.phrases import Phrase


@dataclass(frozen=True)
class OrderJob:
    system: str
    source: str  # of an uploaded game
    situation: Situation[Any]


Job: TypeAlias = str | OrderJob  # dice notation, or an order


@dataclass(frozen=True)
class Report:
    lines: Sequence[Phrase]
    chart: bytes | None = None


def work_out(job: Job) -> Report:
    # Imported here, so that the bot itself does not carry icepool.
    from bot.odds.reports import report

    return report(job)
