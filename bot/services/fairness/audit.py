"""Recompute the dice of an exported file from that file alone."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO

from bot.services.archive.validation import require
from bot.storage.archive import END, DiceHead, EntryLine, Head, Key, StoredDie, format_of
from bot.storage.json_lines import Limits, Lines
from bot.storage.model.audiences import Numbering, SecretRun
from bot.storage.model.documents import from_document
from rules.core import keyed_dice
from rules.core.rolling import Slot

_MISMATCHES_KEPT = 20


@dataclass(frozen=True)
class Mismatch:
    entry: str  # as posts show it
    die: StoredDie
    expected: int | None  # None for a face that the die does not have, or a die that no key covers


@dataclass
class Audit:
    head: DiceHead
    checked: int = 0
    given: int = 0
    unrevealed: int = 0
    wrong: int = 0
    mismatches: list[Mismatch] = field(default_factory=list)  # the first few

    @property
    def false_keys(self) -> list[Key]:
        return [
            key
            for key in self.head.keys
            if key.secret and keyed_dice.commitment(bytes.fromhex(key.secret)) != key.commitment
        ]

    def add(self, entry: int, label: str, die: StoredDie) -> None:
        key = self.head.key_of(entry, hidden=die.hidden)
        possible = die.lowest <= die.face < die.lowest + die.sides
        if key and key.secret and not die.given:
            slot = Slot(die.origin, die.actor, die.target, die.purpose, die.position)
            expected = die.lowest + keyed_dice.draw(bytes.fromhex(key.secret), slot, die.sides)
            self.checked += 1
            if expected != die.face:
                self._add_mismatch(Mismatch(label, die, expected))
        elif key is None or not possible:
            self._add_mismatch(Mismatch(label, die, None))
        elif die.given:
            self.given += 1
        else:
            self.unrevealed += 1

    def _add_mismatch(self, mismatch: Mismatch) -> None:
        self.wrong += 1
        if len(self.mismatches) < _MISMATCHES_KEPT:
            self.mismatches.append(mismatch)


def audit(file: IO[bytes], limits: Limits) -> Audit:
    """Check the dice in a campaign's archive or dice file."""
    lines = Lines(file, limits)
    with lines.refusing_invalid():
        first = lines.take()
        head = (Head if format_of(first) == "archive" else DiceHead).model_validate(first)
        result = Audit(head)
        dice = _archived_dice(lines, head) if isinstance(head, Head) else _listed_dice(lines, head)
        for entry, label, die in dice:
            result.add(entry, label, die)
    lines.require_end()
    return result


def _archived_dice(lines: Lines, head: Head) -> Iterator[tuple[int, str, StoredDie]]:
    numbers = Numbering(from_document(dict[int, SecretRun], head.parts.get("secret-entries", {})))
    for _ in range(head.files + head.characters):
        lines.take()
    for number in range(1, head.last_entry + 1):
        line = EntryLine.model_validate(lines.take())
        require(line.number == number, "number")
        yield from ((number, numbers.label(number), die) for die in line.document.dice)


def _listed_dice(lines: Lines, head: DiceHead) -> Iterator[tuple[int, str, StoredDie]]:
    while (line := lines.take()) != END:
        entry, secret = line.pop("entry", None), line.pop("secret_entry", None)
        require(isinstance(entry, int) and 0 < entry <= head.last_entry, "entry")
        yield entry, f"s{secret}" if secret else str(entry), from_document(StoredDie, line)
