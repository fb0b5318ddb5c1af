"""The parts of a game file that describe play: its actions, rules, tables, things and examples."""

import re
from typing import Annotated, Any, ClassVar, NamedTuple, TypeAlias

from propcache import cached_property
from pydantic import BeforeValidator, Field

from rules.core.ranges import Range, RangeTable
from rules.core.time_spans import parse_span
from rules.games.own.file.formulas import constant
from rules.games.own.file.keys import ENGLISH, TARGET_COUNTS
from rules.games.own.file.sheet_parts import with_words_in_keys
from rules.games.own.file.steps import Afflict, Change, Drop, Hurt, Set, Steps, walk
from rules.games.own.file.values import (
    LIST,
    MAPPING,
    ById,
    Count,
    Id,
    Mention,
    Named,
    Number,
    Part,
    Path,
    Prose,
    Sheet,
    Switch,
    Text,
    Title,
    Whole,
    build_validator,
    is_in_languages,
    one_of,
    read_word,
)
from rules.text.names import shorten_input
from rules.text.phrases import Refusal
from rules.text.strict_yaml import Block, Items, Word

FIGHT_START, TURN_START, TURN_END, FIGHT_END = "fight_start", "turn_start", "turn_end", "fight_end"
EVERY, REST = "every", "rest"
COMMANDS = ("attack", "heal", "act", "check", "damage", "use", "round", "day", "time", "rest")

_IN_FIGHTS = {
    "начало_боя": FIGHT_START,
    "начало_хода": TURN_START,
    "конец_хода": TURN_END,
    "конец_боя": FIGHT_END,
}
_THING_KEYS = {"имя": "name", "также": "also", "иначе": "also"}
_IN_TIME = re.compile(r"(?:(?P<every>every|кажд(?:ые|ый|ую))|rest|отдых)[ _](?P<span>.+)")


class ActionRule(Named):
    bare: ClassVar = "steps"

    help: Prose | None = None
    cost: Number = Field(constant(1), description="In actions. More than a turn's is paid over several")
    range: Number | None = Field(None, description="In cells")
    targets: Annotated[str, one_of(TARGET_COUNTS)] = Field(
        "one", description="`many`: once for a group; `other`: not oneself"
    )
    weapon: Switch = Field(True, description="Whether it uses a weapon")
    anytime: Switch = Field(False, description="It may be done out of turn")
    gm: Switch = Field(False, description="Only a GM does it")
    steps: Steps


class Rule(Part):
    """Steps that `do` runs."""

    bare: ClassVar = "steps"

    steps: Steps = ()


class Moment(NamedTuple):
    """A key of `when`."""

    kind: str
    seconds: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.seconds}" if self.seconds else self.kind


def _moment(raw: Any) -> Moment:
    text = read_word(raw).strip()
    if (kind := _IN_FIGHTS.get(text.replace(" ", "_"), text)) in _IN_FIGHTS.values():
        return Moment(kind)
    if found := _IN_TIME.fullmatch(text):
        return Moment(EVERY if found["every"] else REST, parse_span(found["span"]))
    among = (
        (*_IN_FIGHTS.values(), "every 1h", "rest 8h")
        if text.isascii()
        else (*_IN_FIGHTS, "каждые 1ч", "отдых 8ч")
    )
    raise Refusal("own-one-of", text=shorten_input(text), words=among)


class WrittenMoment(NamedTuple):
    """A moment with its spelling, so that `rest 1h` and `rest 60m` are two keys, and neither is lost."""

    moment: Moment
    text: str


When: TypeAlias = Annotated[
    WrittenMoment,
    build_validator(lambda raw: WrittenMoment(_moment(raw), str(raw)), WrittenMoment(Moment(""), ""), str),
]


class Span(NamedTuple):
    """The key of a row: its range of numbers, and its line in the file."""

    numbers: Range
    line: int

    def __str__(self) -> str:
        return str(self.numbers)


def _span(raw: Any) -> Span:
    try:
        return Span(Range.parse(read_word(raw)), raw.line)
    except ValueError:
        raise Refusal("own-row-malformed", text=shorten_input(raw)) from None


NO_SPAN = Span(Range(0, 0), 0)


class Row(Part):
    bare: ClassVar = "text"

    text: Text
    steps: Steps = ()

    @classmethod
    def written_out(cls, raw: Any) -> Any:
        return {"text": raw} if is_in_languages(raw) else super().written_out(raw)


class Table(Named):
    critical: Switch = Field(False, description="Its results also go to the crit channel")
    rows: Annotated[dict[Annotated[Span, build_validator(_span, NO_SPAN, str)], Row], MAPPING] = Field(
        description="By `3`, `4-6` or `7+`"
    )

    @cached_property
    def ranges(self) -> RangeTable[tuple[Span, Row]]:
        return RangeTable(self.rows.items(), lambda entry: entry[0].numbers)

    @cached_property
    def people_changed(self) -> set[str]:
        """Whom the steps of its rows change: `actor`, `target`, both or neither."""
        people = set()
        for step in (step for row in self.rows.values() for step in walk(row.steps)):
            if isinstance(step, Change | Set):
                paths = step.change if isinstance(step, Change) else step.set
                people |= {reference.owner for path in paths for reference in path.references[:1]}
            elif isinstance(step, Hurt):
                people.add(step.hurt.who)
            elif isinstance(step, Afflict | Drop):
                people.add(step.condition.who if isinstance(step, Afflict) else step.drop)
        return people

    def row(self, number: int) -> tuple[Span, Row]:
        return self.ranges.look_up(number)


def _as_list(raw: Any) -> Any:
    if not isinstance(raw, Word):
        return raw
    items = Items(raw.line)
    items.append(raw)
    return items


class Thing(Part):
    """A thing of the catalogue. Its other keys are those of any catalogue's thing."""

    open_keys: ClassVar = True

    id: Id | None = Field(None, description="Formulas read its count as `actor.items.ID`")
    title: Title | None = Field(None, alias="name")
    also: Annotated[tuple[Mention, ...], LIST, BeforeValidator(_as_list)] = ()
    worn: Annotated[dict[Mention, Whole], MAPPING, BeforeValidator(with_words_in_keys)] = Field(
        {}, description="Added to stats while it is worn"
    )
    use: Steps | None = Field(None, description="What /bag use does with it")

    @classmethod
    def written_out(cls, raw: Any) -> Any:
        entries = raw.items() if isinstance(raw, Block) else [("name", raw)]
        english = ((_THING_KEYS.get(key) or ENGLISH.get(key, key), value) for key, value in entries)
        return {key: value for key, value in english if key in cls.known_keys()}

    @property
    def spellings(self) -> tuple[str, ...]:
        return *(self.title or {}).values(), *self.also


class CatalogueRule(Part):
    """The game's starter catalogue."""

    things: Annotated[tuple[Thing, ...], LIST] = ()
    creatures: Annotated[tuple[Any, ...], LIST] = Field((), description="NPCs' sheets")
    kits: Annotated[tuple[Any, ...], LIST] = Field((), description="Parts of sheets")


class Cover(Part):
    """A number, which a cell of cover has by default; or steps before an attack on someone in cover."""

    bare: ClassVar = "steps"

    default: Count = 1
    steps: Steps = ()

    @classmethod
    def written_out(cls, raw: Any) -> Any:
        return {"default": raw} if isinstance(raw, Word) and raw else super().written_out(raw)


class Exploring(Part):
    """The stats that are rolled at doors and in a search."""

    unlock: Mention | None = None
    force: Mention | None = None
    search: Mention | None = None


Seconds: TypeAlias = Annotated[int, build_validator(lambda raw: parse_span(read_word(raw)), 60, str)]
_Answers: TypeAlias = Annotated[
    tuple[Mention, ...], LIST, BeforeValidator(_as_list, json_schema_input_type=list[str | int] | str | int)
]


class Example(Part):
    """One command with its dice, and what should come of it. `rentgen check` runs it."""

    name: Prose
    actor: Sheet = Field({}, description="A sheet. It needs no name")
    target: Sheet | None = None
    shared: ById[Whole] = Field({}, description="The shared pools beforehand")
    attack: Mention | None = None
    heal: Mention | None = None
    act: Mention | None = None
    check: Mention | None = Field(None, description="The stat to roll")
    damage: Count | None = Field(None, description="As by /gm damage")
    use: Mention | None = Field(None, description="The thing that the actor uses")
    round: Count | None = Field(None, description="How many rounds end")
    day: Count | None = Field(None, description="How many days of rest pass")
    time: Seconds | None = Field(None, description="How much ordinary time passes")
    rest: Seconds | None = Field(None, description="How much time passes in rest")
    weapon: Mention | None = None
    aim: Mention | None = None
    type: Mention | None = None
    modifier: Whole = 0
    advantage: Whole = 0
    distance: Count = 0
    faces: ById[Annotated[tuple[Whole, ...], LIST]] = Field({}, description="What each roll's dice show")
    answers: ById[_Answers] = Field({}, description="For each `ask`: an answer, or a list of them in turn")
    expect: Annotated[dict[Path, Number], MAPPING] = Field({}, description="Such as `target.hp: 3`")
    says: Mention | None = Field(None, description="Words that the post or the refusal holds")
    refused: Switch = False

    @classmethod
    def written_out(cls, raw: Any) -> Any:
        """Accept the commands' own names for two keys."""
        if not isinstance(raw, Block):
            return raw
        other_names = {"options": "answers", "location": "aim", "место": "aim"}
        return {Word(other_names.get(key, key), key.line): value for key, value in raw.items()}

    @property
    def commands(self) -> list[str]:
        return [key for key in COMMANDS if getattr(self, key) is not None]
