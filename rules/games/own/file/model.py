"""The models of a game file. Their descriptions reach an editor through the JSON Schema."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any, ClassVar, NamedTuple, TypeAlias

from propcache import cached_property
from pydantic import ConfigDict, Field, WithJsonSchema

from rules.core.character import DEAD
from rules.core.orders import Verb
from rules.core.ranges import Range, RangeTable
from rules.dice.formula import formula
from rules.games.own.file.steps import Step, Steps, walk
from rules.games.own.file.values import (
    LIST,
    MAPPING,
    WHOLE,
    ById,
    Count,
    Dice,
    Mention,
    Number,
    Part,
    Prose,
    Sheet,
    Switch,
    Text,
    Title,
    Whole,
    build_validator,
    read_integer,
    read_word,
)
from rules.games.own.formulas import constant
from rules.games.own.limits import MAX_VALUE
from rules.text.markdown import one_line
from rules.text.names import shorten_input
from rules.text.phrases import Refusal

NPC, UNCONSCIOUS = "npc", "unconscious"
ALWAYS_HELPLESS = (DEAD, UNCONSCIOUS)
RANGE, RANGE_IN_RUSSIAN = "range", "дальность"


class Named(Part):
    name: Title | None = Field(None, description="What people see and may type, in place of the id")


class Stat(Named):
    """A whole number on a sheet."""

    bare: ClassVar = "default"

    default: Whole | None = None
    min: Whole = -MAX_VALUE
    max: Whole = MAX_VALUE

    @property
    def usual(self) -> int:
        """The `default`, or else the number nearest to 0 within the limits."""
        return self.within(0) if self.default is None else self.default

    def within(self, number: int) -> int:
        return max(self.min, min(self.max, number))


class Derived(Named):
    """A formula over the character's stats and earlier derived values."""

    bare: ClassVar = "formula"

    formula: Number


class Pool(Named):
    """A number that moves in play. `min` is 0, and `start` is `max`."""

    bare: ClassVar = "max"

    max: Number
    min: Number = constant(0)
    start: Number | None = None


class ConditionRule(Named):
    help: Prose | None = None
    modifiers: Annotated[dict[Mention, Whole], MAPPING] = Field(
        {}, description="Added to stats and derived values while it lasts"
    )
    helpless: Switch = Field(False, description="The helpless lose their turns")


class ActionRule(Named):
    bare: ClassVar = "steps"

    help: Prose | None = None
    cost: Count = Field(1, description="In actions")
    steps: Steps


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
        in_languages = isinstance(raw, dict) and ("en" in raw or "ru" in raw)
        return {"text": raw} if in_languages else super().written_out(raw)


class Table(Named):
    critical: Switch = Field(False, description="Its results also go to the crit channel")
    rows: Annotated[
        dict[Annotated[Span, build_validator(_span, NO_SPAN), WithJsonSchema({"type": "string"})], Row],
        MAPPING,
    ] = Field(description="By `3`, `4-6` or `7+`")

    @cached_property
    def ranges(self) -> RangeTable[tuple[Span, Row]]:
        return RangeTable(self.rows.items(), lambda entry: entry[0].numbers)

    def row(self, number: int) -> tuple[Span, Row]:
        return self.ranges.look_up(number)


def _weapon_default(raw: Any) -> int | str:
    if WHOLE.fullmatch(read_word(raw).strip()):
        return read_integer(raw)
    formula(text := one_line(raw))
    return text


WeaponDefault: TypeAlias = Annotated[
    int | str, build_validator(_weapon_default, 0), WithJsonSchema({"type": ["integer", "string"]})
]


class WeaponField(Named):
    """A number or dice that every weapon has."""

    bare: ClassVar = "default"

    default: WeaponDefault = 0


class Example(Part):
    """One command with its dice, and what should come of it. `rentgen check` runs it."""

    name: Prose
    actor: Sheet = Field({}, description="A sheet. It needs no name")
    target: Sheet | None = None
    attack: Mention | None = None
    heal: Mention | None = None
    act: Mention | None = None
    check: Mention | None = Field(None, description="The stat to roll")
    damage: Count | None = Field(None, description="As by /gm damage")
    round: Count | None = Field(None, description="How many rounds end")
    day: Count | None = Field(None, description="How many days of rest pass")
    modifier: Whole = 0
    advantage: Whole = 0
    distance: Count = 0
    faces: ById[Annotated[tuple[Whole, ...], LIST]] = Field({}, description="What each roll's dice show")
    expect: Annotated[dict[Mention, Whole], MAPPING] = Field({}, description="Such as `target.hp: 3`")
    says: Mention | None = Field(None, description="Words that the post or the refusal holds")
    refused: Switch = False

    @property
    def commands(self) -> list[str]:
        return [key for key in COMMANDS if getattr(self, key) is not None]


COMMANDS = ("attack", "heal", "act", "check", "damage", "round", "day")


class GameFile(Part):
    """A game for Rentgen."""

    # Built on import, since the first two files may be read in two threads at once.
    model_config = ConfigDict(defer_build=False)

    game: Title = Field(description="The title")
    help: Prose | None = Field(None, description="What /rule says of the game")
    stats: ById[Stat]
    derived: ById[Derived] = Field({})
    pools: ById[Pool]
    health: Mention = Field(description="The pool that the tracker shows")
    weapon: ById[WeaponField] = Field({}, description="A weapon's fields: a number or dice for each")
    conditions: ById[ConditionRule] = Field({})
    initiative: Dice | None = None
    actions: Number = Field(constant(1), description="The actions in a turn")
    speed: Number = Field(constant(5), description="The cells in a move")
    check: Steps | None = Field(None, description="Steps for /roll STAT, with `value`")
    attack: ById[ActionRule] = Field({}, description="The moves of /attack. The first is the default")
    heal: ById[ActionRule] = Field({}, description="The treatments of /heal")
    act: ById[ActionRule] = Field({}, description="The actions of /act")
    damage: Steps | None = Field(None, description="Steps that `hurt` runs on `target`, with `amount`")
    round: Steps = Field((), description="Steps for each living fighter at a round's end")
    day: Steps = Field((), description="Steps for each full day, with `resting`")
    tables: ById[Table] = Field({})
    examples: Annotated[tuple[Example, ...], LIST] = ()
    party: Annotated[tuple[Sheet, ...], LIST] = Field((), description="Sheets that `rentgen play` seats")

    @cached_property
    def condition_ids(self) -> Collection[str]:
        return dict.fromkeys((*self.conditions, *ALWAYS_HELPLESS))

    @cached_property
    def helpless(self) -> frozenset[str]:
        declared = (name for name, rule in self.conditions.items() if rule.helpless)
        return frozenset((*declared, *ALWAYS_HELPLESS))

    @cached_property
    def public_names(self) -> frozenset[str]:
        """The names whose values players can see even for an NPC."""
        return frozenset((*self.condition_ids, NPC))

    @cached_property
    def critical_tables(self) -> tuple[str, ...]:
        return tuple(name for name, table in self.tables.items() if table.critical)

    @cached_property
    def weight(self) -> int:
        """The work of recomputing a character's numbers."""
        limits = (limit for pool in self.pools.values() for limit in (pool.min, pool.max))
        formulas = (*(derived.formula for derived in self.derived.values()), *limits)
        conditions = sum(1 + len(rule.modifiers) for rule in self.conditions.values())
        return len(self.stats) + conditions + sum(len(formula.text) + 5 for formula in formulas)

    @cached_property
    def range_field(self) -> str:
        return RANGE_IN_RUSSIAN if RANGE_IN_RUSSIAN in self.weapon and RANGE not in self.weapon else RANGE

    @cached_property
    def weapon_defaults(self) -> dict[str, int | str]:
        return {name: field.default for name, field in self.weapon.items()}

    @cached_property
    def weapon_fields(self) -> dict[str, int | str]:
        """The default of each weapon field, including the range, which every weapon has."""
        return self.weapon_defaults | {self.range_field: self.weapon_defaults.get(self.range_field, 1)}

    @cached_property
    def row_steps(self) -> list[Steps]:
        return [row.steps for table in self.tables.values() for row in table.rows.values()]

    @property
    def actions_by_verb(self) -> dict[Verb, dict[str, ActionRule]]:
        return {Verb.ATTACK: self.attack, Verb.HEAL: self.heal, Verb.ACT: self.act}

    @property
    def action_steps(self) -> list[Steps]:
        return [rule.steps for group in self.actions_by_verb.values() for rule in group.values()]

    def every_step(self) -> Iterator[Step]:
        for steps in (self.check, self.damage, self.round, self.day, *self.action_steps, *self.row_steps):
            yield from walk(steps or ())
