"""The events of uploaded games."""

from rules.text.phrases import Event, Mark, Name, Phrase, Secret, Sum, Term, Value, Who, Wording


class _Judged:
    success: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.success else Mark.NONE


class OwnActed(_Judged, Event):
    who: Who
    target: Who | None
    verb: str
    action: Term
    weapon: str | None
    damage: int | Secret[int] | None
    success: bool


class OwnChecked(_Judged, Event):
    who: Who
    target: Who | None
    check: Name
    total: Value  # of its first roll
    success: bool


class OwnDamageOrdered(Event):
    who: Who
    amount: int


class OwnTimeActed(Event):
    """The heading that names whose round or day the following lines describe."""

    who: Who
    shown: bool


class OwnNoEffect(Event):
    pass


class OwnSaid(Event):
    text: Wording


class OwnRolled(Event):
    name: Term
    dice: str
    working: Value


class OwnWorked(Event):
    name: Value
    formula: str
    working: Value


class OwnTested(Event):
    formula: str
    working: Value
    holds: Value


class OwnSummed(Event):
    who: Who
    name: Name
    total: Sum | Secret[Sum]


class OwnNumberChanged(Event):
    who: Who
    name: Term
    before: int | Secret[int]
    after: int | Secret[int]
    rose: bool
    standing: Phrase | None  # of health only


class OwnConditionGained(Event):
    who: Who
    condition: Term
    rounds: int | Secret[int] | None


class OwnConditionLost(Event):
    who: Who
    condition: Term


class OwnRowRead(Event):
    who: Who | None
    table: Term
    row: str
    text: Wording
    critical: bool

    def marks(self) -> Mark:
        return Mark.CRITICAL if self.critical and self.who else Mark.NONE


# The events of steps that show in the post itself.
POSTED = (OwnSaid, OwnNumberChanged, OwnConditionGained, OwnConditionLost, OwnRowRead)
