"""The parts of a game file that describe a sheet: its words, numbers, weapons, conditions and features."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, TypeAlias

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo

from rules.dice.formula import formula
from rules.games.own.file.formulas import NO_WORD, Scalar, constant
from rules.games.own.file.keys import DIRECTIONS, ENGLISH, GENERAL, GENERAL_SPELLINGS
from rules.games.own.file.lengths import Length
from rules.games.own.file.steps import Steps
from rules.games.own.file.values import (
    LIST,
    LIST_OR_MAPPING,
    MAPPING,
    WHOLE,
    Count,
    Id,
    Mention,
    Named,
    Number,
    Part,
    Prose,
    Switch,
    Whole,
    build_validator,
    is_in_languages,
    one_of,
    read_id,
    read_integer,
    read_word,
)
from rules.games.own.limits import MAX_VALUE
from rules.text.markdown import one_line
from rules.text.strict_yaml import Block, Items, Word

# What a sheet holds for a stat: a number, a word, or a number for each word.
Stored: TypeAlias = Scalar | Mapping[str, int]


def for_word(stored: Stored, word: str, usual: Stored = 0) -> Scalar:
    """Pick a word's number from what a sheet holds. A mapping with no `general` falls back on `usual`."""
    if isinstance(stored, int | str):
        return stored
    found = stored.get(word, stored.get(GENERAL))
    return for_word(usual, word) if found is None else found


class WordRule(Named):
    bare: ClassVar = "name"

    @classmethod
    def written_out(cls, raw: Any) -> Any:
        return {"name": raw} if is_in_languages(raw) else super().written_out(raw)


WordList: TypeAlias = Annotated[dict[Id, WordRule], MAPPING, LIST_OR_MAPPING]


def _default(read_number: Any, written_as: Any) -> PlainValidator:
    """Build the validator of a `default`, which the keys `of` and `per` turn into a word or a mapping."""
    no_numbers: int | dict[str, int] = 0
    by_key = {"of": build_validator(read_id, NO_WORD), "per": build_validator(_numbers_by_word, no_numbers)}

    def validate(raw: Any, info: ValidationInfo) -> Any:
        special = (validator for key, validator in by_key.items() if info.data.get(key))
        read: Any = next(special, build_validator(read_number, 0)).func
        return read(raw, info)

    return PlainValidator(validate, json_schema_input_type=written_as)


def _numbers_by_word(raw: Any) -> int | dict[str, int]:
    if not isinstance(raw, Block):
        return read_integer(raw)
    return {GENERAL if word in GENERAL_SPELLINGS else read_id(word): read_integer(raw[word]) for word in raw}


class Numbered(Named):
    per: Mention | None = Field(None, description="A list of words. There is a number for each")


class Stat(Numbered):
    """A whole number or a word on a sheet."""

    bare: ClassVar = "default"

    of: Mention | None = Field(None, description="A list of words. The stat is one of them")
    default: Annotated[Stored, _default(read_integer, int | str | dict[str, int])] | None = None
    min: Whole = -MAX_VALUE
    max: Whole = MAX_VALUE

    @property
    def usual(self) -> Stored:
        """The `default`, or else no word, or the number nearest to 0 within the limits."""
        if self.default is not None:
            return self.default
        return NO_WORD if self.of else self.within(0)

    def within(self, number: int) -> int:
        return max(self.min, min(self.max, number))


class Derived(Numbered):
    """A formula over the character's stats, pools and other derived values."""

    bare: ClassVar = "formula"

    formula: Number


class Pool(Numbered):
    """A number that moves in play. `min` is 0, and `start` is `max` unless it counts up."""

    bare: ClassVar = "max"

    max: Number
    min: Number = constant(0)
    start: Number | None = None
    counts: Annotated[str, one_of(DIRECTIONS)] = Field("down", description="`up`: it is worse when higher")
    rollable: Switch = Field(False, description="/roll and /gm ask take it")

    @property
    def counts_up(self) -> bool:
        return self.counts == "up"


def _weapon_default(raw: Any) -> int | str:
    if WHOLE.fullmatch(read_word(raw).strip()):
        return read_integer(raw)
    formula(text := one_line(raw))
    return text


class WeaponField(Named):
    """A number, dice or a word that every weapon has."""

    bare: ClassVar = "default"

    of: Mention | None = Field(None, description="A list of words. The field is one of them")
    default: Annotated[Scalar, _default(_weapon_default, int | str)] | None = None

    @property
    def usual(self) -> Scalar:
        return self.default if self.default is not None else NO_WORD if self.of else 0


def with_words_in_keys(raw: Any) -> Any:
    """Write `armour: {head: 2}` and `armour.head: 2` as `armour[head]: 2`."""
    if not isinstance(raw, Block):
        return raw
    flat = Block(raw.line)
    for key, value in raw.items():
        name, dot, word = key.partition(".")
        if isinstance(value, Block) and value:
            flat.update({Word(f"{key}[{inner}]", key.line): amount for inner, amount in value.items()})
        else:
            flat[Word(f"{name}[{word}]", key.line) if dot else key] = value
    return flat


class Feature(Named):
    """A talent or a trait."""

    bare: ClassVar = "name"

    help: Prose | None = None
    modifiers: Annotated[dict[Mention, Number], MAPPING, BeforeValidator(with_words_in_keys)] = Field(
        {}, description="Added to stats, derived values, `max_POOL` and `tests`"
    )


class ConditionRule(Feature):
    """A state that comes and goes."""

    helpless: Switch = Field(False, description="The helpless lose their turns")
    holds: Number | None = Field(None, alias="while", description="It holds exactly while this does")
    lasts: Length | None = Field(None, description="Game time, such as `15m`")
    ends: Steps = Field((), description="What happens when it runs out")


def _creation_dice(raw: Any) -> str:
    formula(text := one_line(read_word(raw)))
    return text


CreationDice: TypeAlias = Annotated[str, build_validator(_creation_dice, "0", str | int)]


class Creation(Part):
    """How /sheet build makes a character: `points` to spend on `stats`, or dice for each stat."""

    points: Count | None = None
    stats: Annotated[tuple[Mention, ...], LIST] = ()
    dice: Annotated[dict[Mention, CreationDice], MAPPING] = Field({})

    @classmethod
    def written_out(cls, raw: Any) -> Any:
        """Gather the dice under `dice`. Those for no stat in particular go under `*`."""
        if isinstance(raw, Items) or raw == "":
            return raw
        entries, dice = Block(raw.line), Block(raw.line)
        for written, value in raw.items() if isinstance(raw, Block) else [(Word("dice", raw.line), raw)]:
            key = ENGLISH.get(written, written)
            if key in ("dice", "roll", "stats") and not isinstance(value, Items):
                dice.update(value if isinstance(value, Block) else {Word(EVERY_STAT, value.line): value})
            else:
                (entries if key in cls.known_keys() else dice)[written] = value
        return {**entries, "dice": dice}


EVERY_STAT = "*"
