"""The table of results, and how many meet the targets."""

from dataclasses import dataclass, field
from statistics import median

from benchmarks.breadth.running import Sample

MOST_MILLISECONDS, MOST_RATIO, MOST_SECONDS = 30, 2, 1
ROUND_TRIP, UPLINK = 0.15, 250_000  # seconds, and bytes a second
GATEWAY_SECONDS = ROUND_TRIP / 2  # the loopback delays only requests
_SLOWEST_SHOWN = 10
_GROWN = 2  # an answer this many times larger excuses a longer time


@dataclass
class Row:
    game: str
    name: str
    usual: list[Sample] = field(default_factory=list)
    large: list[Sample] = field(default_factory=list)

    @property
    def times(self) -> list[float]:
        return [median(sample.milliseconds for sample in side) for side in (self.usual, self.large)]

    @property
    def sizes(self) -> list[float]:
        return [median(sample.size for sample in side) for side in (self.usual, self.large)]

    @property
    def ratio(self) -> float:
        return self.times[1] / self.times[0]

    @property
    def is_quick(self) -> bool:
        return self.times[0] < MOST_MILLISECONDS

    @property
    def scales(self) -> bool:
        return self.ratio < MOST_RATIO or self.sizes[1] >= _GROWN * self.sizes[0]


def print_acknowledgements(rows: list[Row]) -> None:
    waits = sorted(
        (
            (
                GATEWAY_SECONDS + max(sample.acknowledged for sample in row.usual + row.large),
                row.game,
                row.name,
            )
            for row in rows
        ),
        reverse=True,
    )
    print("\nThe slowest acknowledgements, in seconds:")
    for seconds, game, name in waits[:_SLOWEST_SHOWN]:
        print(f"{seconds:7.2f}  {game:<8}{name}")
    print(
        f"{sum(seconds < MOST_SECONDS for seconds, *_ in waits)} of {len(rows)} come within {MOST_SECONDS} s."
    )


def print_report(rows: list[Row]) -> None:
    print("        CPU, ms            answer, KB\n  usual   large  ratio  usual   large")
    for row in sorted(rows, key=lambda row: row.times, reverse=True):
        (usual, large), sizes = row.times, [size / 1000 for size in row.sizes]
        misses = ("" if row.is_quick else "  SLOW") + ("" if row.scales else "  GROWS")
        figures = f"{usual:7.1f}{large:8.1f}{row.ratio:7.1f}{sizes[0]:7.1f}{sizes[1]:8.1f}"
        print(f"{figures}  {row.game:<8}{row.name}{misses}")
    usual, large = (median(row.times[side] for row in rows) for side in (0, 1))
    print(
        f"\n{len(rows)} interactions. The median is {usual:.1f} ms, and {large:.1f} ms on the large campaign."
    )
    print(f"{sum(row.is_quick for row in rows)} take under {MOST_MILLISECONDS} ms.")
    print(
        f"{sum(row.scales for row in rows)} take under {MOST_RATIO} times as long on the large campaign,"
        f" or answer {_GROWN} times as much."
    )
