"""What a run has counted, and the faults that it has found."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Audit:
    counts: Counter = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    subject: str = ""  # what is being examined

    def expect(self, what, found, wanted):
        if found != wanted:
            self.faults.append(f"{self.subject}: {what}: {found}, not {wanted}")
