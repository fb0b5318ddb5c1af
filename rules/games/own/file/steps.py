"""The steps of an action, as they are written. step_checks.py checks them, and the runtime runs them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeAlias, Union

from pydantic import BeforeValidator, Discriminator, Field, Tag, ValidationInfo

from rules.games.own.file.cases import CaseKey
from rules.games.own.file.formulas import ACTOR, OWNERS, TARGET, constant
from rules.games.own.file.keys import ENGLISH, GM, GROUPS, PEOPLE, RUSSIAN
from rules.games.own.file.lengths import Length, Rounds
from rules.games.own.file.values import (
    LIST,
    LIST_OR_MAPPING,
    MAPPING,
    ById,
    Dice,
    Id,
    Mention,
    Number,
    Part,
    Path,
    Switch,
    Text,
    build_validator,
    faults_of,
    is_in_languages,
    one_of,
    read_word,
)
from rules.text.names import shorten_input
from rules.text.phrases import Refusal, say
from rules.text.strict_yaml import Block, Word

Person: TypeAlias = Annotated[str, one_of(PEOPLE)]


class Step(Part):
    def branches(self) -> Mapping[str, Steps]:
        """Return the lists of steps inside this one, each under a key of its own."""
        return {}

    def sets(self) -> Iterable[str]:
        """Return the variables that the step sets."""
        return ()

    def changes(self) -> Iterable[str]:
        """Return the rolls, numbers and conditions that the step changes."""
        return ()


class Roll(Step):
    """Rolls dice, after filling in each {formula}. The name holds the total."""

    roll: ById[Dice]

    def sets(self) -> Iterable[str]:
        return self.roll


class DiceChoice(Part):
    bare: ClassVar = "name"

    name: Mention
    lowest: Number | None = None
    highest: Number | None = None
    test: Number | None = Field(None, alias="if", description="Only the dice that pass, as in `pool < 6`")


class Reroll(Step):
    """Rolls again so many of a roll's `lowest` or `highest` dice, those that pass an `if`, or all."""

    reroll: DiceChoice

    def changes(self) -> Iterable[str]:
        return (self.reroll.name,)


class Let(Step):
    """Names values, in order."""

    let: ById[Number]

    def sets(self) -> Iterable[str]:
        return self.let


class If(Step):
    """Runs `then` unless the formula is 0, and otherwise `else`."""

    test: Number = Field(alias="if")
    then: Steps = ()
    otherwise: Steps = Field((), alias="else")

    def branches(self) -> Mapping[str, Steps]:
        return {"then": self.then, "else": self.otherwise}


class Match(Step):
    """Runs the first of the `cases` that fits: a number, a range, a word or `else`."""

    match: Number
    cases: Annotated[dict[CaseKey, Steps], MAPPING]

    @classmethod
    def written_out(cls, raw: Any) -> Any:
        """Take an `else` beside `cases` for one of them."""
        beside = {key: steps for key, steps in raw.items() if ENGLISH.get(key, key) == "else"}
        entries = {key: value for key, value in raw.items() if key not in beside}
        for key, cases in entries.items():
            if (
                ENGLISH.get(key, key) == "cases"
                and isinstance(cases, Block)
                and beside.keys().isdisjoint(cases)
            ):
                entries[key] = joined = Block(cases.line)
                joined.update({**cases, **beside})
                return entries
        return raw

    def branches(self) -> Mapping[str, Steps]:
        return {str(index): steps for index, steps in enumerate(self.cases.values())}


class Do(Step):
    """Runs one of the `rules`. Names are shared with it."""

    do: Mention
    swap: Switch = Field(False, description="With actor and target exchanged")
    each: Annotated[str, one_of(GROUPS)] | None = Field(None, description="Once with each as the target")
    within: Number | None = Field(None, description="Only those within so many cells of the target")
    times: Number | None = None
    until: Number | None = Field(None, description="Tested after each pass")


class Choice(Part):
    bare: ClassVar = "name"

    name: Text | None = None
    test: Number | None = Field(None, alias="if", description="It is offered only if this holds")
    steps: Steps = ()

    @property
    def title(self) -> Mapping[str, str] | None:
        """The name, with a blank for each formula."""
        return (
            self.name and {language: "…".join(text.literals) for language, text in self.name.items()}
        ) or None

    @classmethod
    def written_out(cls, raw: Any) -> Any:
        if isinstance(raw, list):
            return {"steps": raw}
        return {"name": raw} if is_in_languages(raw) else super().written_out(raw)


class Limits(Part):
    bare: ClassVar = "max"

    min: Number = constant(0)
    max: Number
    default: Number | None = None


class Ask(Step):
    """Asks someone to choose, or to name an amount. The name holds the answer."""

    ask: Id
    who: Annotated[str, one_of(PEOPLE | {RUSSIAN[GM]: GM})] = ACTOR
    text: Text | None = None
    default: Number | None = Field(None, description="What an NPC or an absent player answers")
    choices: Annotated[dict[Id, Choice], MAPPING, LIST_OR_MAPPING] = Field({})
    of: Mention | None = Field(None, description="A list of words to choose from")
    number: Limits | None = None

    def branches(self) -> Mapping[str, Steps]:
        return {name: choice.steps for name, choice in self.choices.items()}

    def sets(self) -> Iterable[str]:
        return (self.ask,)


class Change(Step):
    """Adds to a pool, or to a stat for good, within its limits: `target.hp: -amount`."""

    change: Annotated[dict[Path, Number], MAPPING]

    def changes(self) -> Iterable[str]:
        return (path.references[0].root for path in self.change)


class Set(Step):
    """As `change`, to a value. Every formula is worked out before any is applied."""

    set: Annotated[dict[Path, Number], MAPPING]

    def changes(self) -> Iterable[str]:
        return (path.references[0].root for path in self.set)


class Harm(Part):
    bare: ClassVar = "amount"

    who: Person = TARGET
    amount: Number


class Hurt(Step):
    """Runs `damage` on the target, or on `who`, with this amount, if it is above 0."""

    hurt: Harm


class ConditionChange(Part):
    who: Person = TARGET
    add: Mention | None = None
    remove: Mention | None = None
    rounds: Rounds | None = None
    lasts: Length | None = Field(None, description="Game time, such as `15m` or `{hours}h`")


class Afflict(Step):
    """Adds or removes a condition. Without `rounds` or `lasts` it lasts as the condition says."""

    condition: ConditionChange

    def changes(self) -> Iterable[str]:
        return filter(None, (self.condition.add, self.condition.remove))


class RowChoice(Part):
    name: Mention
    row: Number
    who: Person | None = Field(None, description="Whom the row is for")


class LookUp(Step):
    """Posts a row of a table, and runs its steps."""

    table: RowChoice


class Outcome(Part):
    bare: ClassVar = "show"

    show: Number | None = None
    rank: Number | None = None


class Result(Step):
    """A check's headline. In an opposed roll the higher `rank` prevails."""

    result: Outcome


def _weapon_holder(raw: Any) -> str:
    owners = [OWNERS.get(part) for part in read_word(raw).strip().split(".")]
    for holder in (ACTOR, TARGET):
        if owners in ([holder, "weapon"], [holder]):
            return holder
    if owners == ["weapon"]:
        return ACTOR
    raise Refusal("own-one-of", text=shorten_input(raw), words=("target.weapon", "actor.weapon"))


WeaponHolder: TypeAlias = Annotated[str, build_validator(_weapon_holder, TARGET, str)]


class Drop(Step):
    """Disarms: `target.weapon` or `actor.weapon`."""

    drop: WeaponHolder


class Take(Step):
    """Moves `target.weapon` to the actor's hand, or `actor.weapon` to the target's."""

    take: WeaponHolder


class Say(Step):
    """A line of the post."""

    say: Text


class Refuse(Step):
    """A private refusal. Nothing changes."""

    refuse: Text


class Stop(Step):
    """Ends the action, or the rule, `damage` or row that it is in."""


class Succeed(Step):
    """Counts the action as a success, for the odds."""


KEYED: dict[str, type[Step]] = {
    "roll": Roll,
    "reroll": Reroll,
    "let": Let,
    "if": If,
    "match": Match,
    "do": Do,
    "ask": Ask,
    "change": Change,
    "set": Set,
    "hurt": Hurt,
    "condition": Afflict,
    "table": LookUp,
    "result": Result,
    "drop": Drop,
    "take": Take,
    "say": Say,
    "refuse": Refuse,
}
# These are a word alone.
BARE: dict[str, type[Step]] = {"stop": Stop, "success": Succeed}


class _IdentifiedStep(Block):
    kind: str


def _identify_step(raw: Any, info: ValidationInfo) -> _IdentifiedStep:
    """Identify the kind of a step. Report an invalid one, and replace it with a `stop`."""
    entries = raw if isinstance(raw, Block) else {raw: ""} if isinstance(raw, Word) else {}
    keys = [ENGLISH.get(key, key) for key in entries]
    kinds = [key for key in keys if key in KEYED]
    step = _IdentifiedStep(raw.line)
    if len(kinds) == 1 and isinstance(raw, Block):
        step.update(raw)
    step.kind = kinds[0] if step else "stop"
    if len(keys) == 1 and keys[0] in BARE and list(entries.values()) in ([""], ["true"]):
        step.kind = keys[0]
    elif keys and not kinds and keys[0] not in ("", "then", "else", "cases", "choices", *BARE):
        known = [name if keys[0].isascii() else RUSSIAN[name] for name in (*KEYED, *BARE)]
        faults_of(info).unknown(raw.line, "step", next(iter(entries)), known)
    elif not step:
        faults_of(info).add(raw.line, say("own-step-malformed", several=len(kinds) > 1))
    return step


if TYPE_CHECKING:
    AnyStep: TypeAlias = Step
else:
    AnyStep = Annotated[
        Union[*(Annotated[kind, Tag(key)] for key, kind in (KEYED | BARE).items())],
        Discriminator(lambda step: step.kind),
        BeforeValidator(_identify_step),
    ]
Steps: TypeAlias = Annotated[tuple[AnyStep, ...], LIST]


def walk(steps: Steps) -> Iterator[Step]:
    """Yield every step, including those in branches."""
    for step in steps:
        yield step
        for branch in step.branches().values():
            yield from walk(branch)
