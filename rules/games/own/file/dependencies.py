"""Which of a sheet's numbers are worked out from which."""

from collections.abc import Collection, Iterable, Mapping
from graphlib import TopologicalSorter

from propcache import cached_property

from rules.games.own.file.formulas import ACTOR, Formula
from rules.games.own.file.sheet_parts import Derived, Feature, Numbered, Pool


class Dependencies:
    def __init__(
        self, numbers: Mapping[str, Numbered], pools: Collection[str], sources: list[Feature]
    ) -> None:
        self._numbers, self._pools, self._sources = numbers, pools, sources
        self._moved_by: dict[str, Collection[str]] = {}

    @cached_property
    def reads(self) -> Mapping[str, list[str]]:
        """The names that each derived value, pool and pool's limit is worked out from."""
        written: dict[str, Iterable[Formula | None]] = {}
        for name, part in self._numbers.items():
            if isinstance(part, Derived):
                written[name] = (part.formula,)
            elif isinstance(part, Pool):
                written[name] = (part.max, part.min, part.start) if name in self._pools else (part.max,)
        return {
            name: [
                found.id
                for formula in filter(None, formulas)
                for found in formula.all_references()
                if found.owner == ACTOR
            ]
            for name, formulas in written.items()
        }

    def moved_by(self, changed: str) -> Collection[str]:
        """Return a stat or a pool with every name whose value may follow it, through any modifier too."""
        if changed not in self._moved_by:
            # `actor[word]` has no id, and may read anything.
            moved = dict.fromkeys(waiting := [changed, ""])
            for name in waiting:
                waiting += (
                    found := [reader for reader in self._readers.get(name, ()) if reader not in moved]
                )
                moved |= dict.fromkeys(found)
            self._moved_by[changed] = moved
        return self._moved_by[changed]

    @cached_property
    def _readers(self) -> Mapping[str, set[str]]:
        pairs = [(read, name) for name, reads in self.reads.items() for read in reads]
        pairs += [(f"max_{name}", name) for name in self._pools]
        for source in self._sources:
            for point, amount in source.modifiers.items():
                pairs += [(read, point.partition("[")[0]) for read in amount.names]
        readers: dict[str, set[str]] = {}
        for read, name in pairs:
            readers.setdefault(read, set()).add(name)
        return readers

    @cached_property
    def pool_order(self) -> Mapping[str, int]:
        """The place of each pool in an order where it follows those that its limits read."""
        depth: dict[str, int] = {}
        for name in TopologicalSorter(self.reads).static_order():
            depth[name] = max(
                (depth[read] + (read in self._pools) for read in self.reads.get(name, ())), default=0
            )
        return {name: place for place, name in enumerate(sorted(self._pools, key=depth.__getitem__))}
