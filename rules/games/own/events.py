"""The events of uploaded games."""

from rules.text.phrases import Event, Mark, Name, Phrase, Secret, Sum, Term, Value, Who, Wording


class _Judged:
    success: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.success else Mark.NONE


class OwnActed(_Judged, Event):
    who: Who
    target: Who | tuple[Who, ...] | None
    verb: str
    action: Term
    weapon: str | None
    damage: int | Secret[int] | None
    success: bool


class OwnChecked(_Judged, Event):
    who: Who
    target: Who | None
    check: Name
    total: Value  # its `result`, or its only roll
    success: bool


class OwnDamageOrdered(Event):
    who: Who
    amount: int | Secret[int] | None  # the health that was lost; None while a question waits


class OwnTimeActed(Event):
    """The heading that names whom the following lines describe."""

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
    name: Value
    total: Sum | Secret[Sum]


class OwnNumberChanged(Event):
    who: Who
    name: Value
    before: int | Secret[int]
    after: int | Secret[int]
    rose: bool
    standing: Value  # of health only


class OwnConditionGained(Event):
    who: Who
    condition: Term
    rounds: Value


class OwnConditionBegan(Event):
    """A condition that lasts for some game time."""

    who: Who
    condition: Term
    length: Value


class OwnWordChanged(Event):
    who: Who
    name: Term
    word: Value


class OwnSharedChanged(Event):
    name: Term
    before: int
    after: int


class OwnWeaponDropped(Event):
    who: Who
    weapon: str


class OwnWeaponTaken(Event):
    who: Who
    loser: Who
    weapon: str


class OwnChose(Event):
    """An answer for which nobody was asked."""

    who: Who | None
    name: str
    choice: Value
    stated: bool  # by the command or a standing choice, and not by default


class OwnFailed(Event):
    """A refusal that is posted, since it depends on an NPC's numbers."""

    text: Wording


class OwnStepsSkipped(Event):
    """Steps that run by themselves were refused."""

    mark = Mark.CALLS_GM

    who: Who
    reason: Secret[Phrase]


class OwnConditionLost(Event):
    who: Who
    condition: Term


class OwnRowRead(Event):
    who: Who | None
    table: Term
    row: Value
    text: Wording
    critical: bool

    def marks(self) -> Mark:
        return Mark.CRITICAL if self.critical and self.who else Mark.NONE


# The events of steps that show in the post itself.
POSTED = (
    *(OwnSaid, OwnFailed, OwnRowRead, OwnNumberChanged, OwnWordChanged, OwnSharedChanged),
    *(OwnConditionGained, OwnConditionBegan, OwnConditionLost, OwnWeaponDropped, OwnWeaponTaken),
)
