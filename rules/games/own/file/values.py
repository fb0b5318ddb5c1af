"""The value types and the base class of a game file's models.

Nothing here raises a validation error. A faulty value is reported to the `Faults` in the validation
context and replaced by a harmless one, so that the rest of the file is checked too.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, TypeAlias, TypeVar

from propcache import cached_property
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from rules.games.own.file.formulas import Formula, constant, parse
from rules.games.own.file.keys import ENGLISH, RUSSIAN
from rules.games.own.file.source import Faults
from rules.games.own.file.templates import Template, parse_template
from rules.games.own.limits import MAX_FORMULA, MAX_ID, MAX_NAME, MAX_VALUE
from rules.text.glossary import LANGUAGES
from rules.text.markdown import one_line
from rules.text.names import fold, shorten_input
from rules.text.phrases import Refusal, say
from rules.text.strict_yaml import Block, Items, Word

T = TypeVar("T")

# Stands for a required value that has been reported as missing.
ABSENT = Word()

ID = rf"[0-9A-Za-zÀ-ÖØ-öø-ɏЀ-ӿ_]{{1,{MAX_ID}}}"
WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_SWITCHES = {"true": True, "yes": True, "да": True, "false": False, "no": False, "нет": False}
_SCALAR = {"type": ["string", "integer"]}
_IN_LANGUAGES = {
    "anyOf": [
        _SCALAR,
        {"type": "object", "properties": dict.fromkeys(LANGUAGES, _SCALAR), "additionalProperties": False},
    ]
}


def faults_of(info: ValidationInfo) -> Faults:
    assert isinstance(info.context, Faults)
    return info.context


def build_validator(read: Callable[[Any], T], fallback: T, written_as: Any = Any) -> PlainValidator:
    def validate(raw: Any, info: ValidationInfo) -> T:
        try:
            return fallback if raw is ABSENT else read(raw)
        except Refusal as refusal:
            cause = refusal.phrase
        faults_of(info).add(raw.line, cause)
        return fallback

    return PlainValidator(validate, json_schema_input_type=written_as)


def read_word(raw: Any) -> Word:
    if not isinstance(raw, Word):
        raise Refusal("own-one-value")
    if not raw.strip():
        raise Refusal("sheet-no-value")
    return raw


def read_integer(raw: Any, low: int = -MAX_VALUE) -> int:
    digits = read_word(raw).strip().replace("−", "-").replace("–", "-")
    if not WHOLE.fullmatch(digits) or not low <= int(digits) <= MAX_VALUE:
        raise Refusal("number-expected", text=shorten_input(raw), low=low, high=MAX_VALUE)
    return int(digits)


def _switch(raw: Any) -> bool:
    if (value := _SWITCHES.get(fold(read_word(raw)))) is None:
        raise Refusal("sheet-switch-expected", text=shorten_input(raw))
    return value


def read_id(raw: Any) -> str:
    if not re.fullmatch(ID, read_word(raw)):
        raise Refusal(
            "own-id-malformed", text=shorten_input(raw), limit=MAX_ID, commas=" " in raw or ")" in raw
        )
    return str(raw)


def _by_language(raw: Any) -> dict[str, Word]:
    """Return the text for each language. A missing language gets the other's text."""
    if not (isinstance(raw, Block) and raw):
        return dict.fromkeys(LANGUAGES, read_word(raw))
    if unknown := [key for key in raw if key not in LANGUAGES]:
        raise Refusal("own-not-a-language", text=shorten_input(unknown[0]))
    return {language: read_word(raw.get(Word(language), next(iter(raw.values())))) for language in LANGUAGES}


def _prose(raw: Any) -> dict[str, str]:
    return {language: one_line(text) for language, text in _by_language(raw).items()}


def read_name(raw: Any) -> dict[str, str]:
    names = _prose(raw)
    if max(map(len, names.values())) > MAX_NAME:
        raise Refusal("text-too-long", limit=MAX_NAME)
    return names


def _text(raw: Any) -> dict[str, Template]:
    written = _by_language(raw)
    parsed = {text: parse_template(str(text), text.line) for text in dict.fromkeys(written.values())}
    return {language: parsed[text] for language, text in written.items()}


def _container(kind: type[Block] | type[Items], problem: str) -> BeforeValidator:
    def validate(raw: Any, info: ValidationInfo) -> Any:
        if not isinstance(raw, kind) and raw != "":
            faults_of(info).add(raw.line, say(problem))
        return raw if isinstance(raw, kind) else kind()

    return BeforeValidator(validate)


def one_of(spellings: Mapping[str, str], *others: str) -> PlainValidator:
    """Build the annotation of a fixed word, from the English for each Russian spelling."""
    meanings = {word: word for word in (*spellings.values(), *others)} | dict(spellings)

    def read(raw: Any) -> str:
        if (word := read_word(raw).strip()) not in meanings:
            among = tuple(known for known in meanings if known.isascii() == word.isascii())
            raise Refusal("own-one-of", text=shorten_input(word), words=among)
        return meanings[word]

    return build_validator(read, next(iter(meanings)), Literal[tuple(meanings)])


def _listed_as_keys(raw: Any, info: ValidationInfo) -> Any:
    """Take a list of ids for a mapping of each to nothing."""
    if not isinstance(raw, Items):
        return raw
    block = Block(raw.line)
    for item in raw:
        entries = (
            item if isinstance(item, Block) else {item: Word("", item.line)} if isinstance(item, Word) else {}
        )
        if not entries or not block.keys().isdisjoint(entries):
            faults_of(info).add(item.line, say("sheet-repeated" if entries else "own-one-value"))
        block.update(entries)
    return block


def _path(raw: Any) -> Formula:
    path = parse(read_word(raw), raw.line)
    if path.lone is None:
        raise Refusal("own-not-a-path", text=shorten_input(raw))
    return path


LIST_OR_MAPPING = BeforeValidator(_listed_as_keys)
MAPPING, LIST = _container(Block, "own-mapping-expected"), _container(Items, "own-list-expected")

Id: TypeAlias = Annotated[str, build_validator(read_id, ""), WithJsonSchema({"type": "string"})]
Mention: TypeAlias = Annotated[
    Word, build_validator(read_word, ABSENT), WithJsonSchema(_SCALAR)
]  # of an id, or a word
Whole: TypeAlias = Annotated[int, build_validator(read_integer, 0), WithJsonSchema({"type": "integer"})]
Count: TypeAlias = Annotated[
    int,
    build_validator(lambda raw: read_integer(raw, 0), 0),
    WithJsonSchema({"type": "integer", "minimum": 0}),
]
Switch: TypeAlias = Annotated[
    bool, build_validator(_switch, False), WithJsonSchema({"enum": [True, False, "yes", "no", "да", "нет"]})
]
Title: TypeAlias = Annotated[Mapping[str, str], build_validator(read_name, {}), WithJsonSchema(_IN_LANGUAGES)]
Prose: TypeAlias = Annotated[Mapping[str, str], build_validator(_prose, {}), WithJsonSchema(_IN_LANGUAGES)]
Text: TypeAlias = Annotated[Mapping[str, Template], build_validator(_text, {}), WithJsonSchema(_IN_LANGUAGES)]
Number: TypeAlias = Annotated[
    Formula,
    build_validator(lambda raw: parse(read_word(raw), raw.line), constant(0)),
    WithJsonSchema({"type": ["string", "integer", "boolean"], "maxLength": MAX_FORMULA}),
]
Dice: TypeAlias = Annotated[
    Template,
    build_validator(lambda raw: parse_template(one_line(read_word(raw)), raw.line), Template("0", 0, ("0",))),
    WithJsonSchema(_SCALAR),
]
# What a step changes, such as `target.armour[location]`.
Path: TypeAlias = Annotated[Formula, build_validator(_path, constant(0)), WithJsonSchema({"type": "string"})]
ById: TypeAlias = Annotated[dict[Id, T], MAPPING]
Sheet: TypeAlias = Annotated[Any, MAPPING, WithJsonSchema({"type": "object"})]


class Part(BaseModel):
    """A mapping of the file with fixed keys."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        arbitrary_types_allowed=True,
        defer_build=True,
        ignored_types=(cached_property,),
    )

    # The key that a bare value stands for, as in `grit: 4`.
    bare: ClassVar[str | None] = None
    open_keys: ClassVar[bool] = False  # whether it may have keys that are read elsewhere

    line: SkipJsonSchema[int] = 0

    @classmethod
    @cache
    def known_keys(cls) -> dict[str, bool]:
        """Map each key to whether it is required."""
        fields = cls.model_fields.items()
        return {field.alias or name: field.is_required() for name, field in fields if name != "line"}

    @classmethod
    def written_out(cls, raw: Any) -> Any:
        """Turn a short form into the mapping that it stands for."""
        is_bare = raw != "" and not isinstance(raw, dict)
        return {Word(cls.bare, raw.line): raw} if cls.bare and is_bare else raw

    @model_validator(mode="before")
    @classmethod
    def _with_known_keys(cls, raw: Any, info: ValidationInfo) -> dict[str, Any]:
        faults, keys, entries = faults_of(info), cls.known_keys(), cls.written_out(raw)
        required = {key: ABSENT for key in keys if keys[key]}
        if raw is ABSENT or not (isinstance(entries, dict) or entries == ""):
            if raw is not ABSENT:
                faults.add(raw.line, say("own-keys-expected", keys=tuple(keys)))
            return required
        given = _known_entries(entries or {}, keys, faults)
        if missing := tuple(key for key in required if key not in given):
            faults.add(raw.line, say("sheet-missing", fields=missing))
        return {**required, **given, "line": raw.line}


def _known_entries(entries: Mapping[Word, Any], keys: Mapping[str, bool], faults: Faults) -> dict[str, Any]:
    given = {}
    for written, value in entries.items():
        key = ENGLISH.get(written, str(written))
        if key in given:
            faults.add(written.line, say("sheet-repeated"))
        elif key in keys:
            given[key] = value
        elif value == "" and value.line == written.line and not re.fullmatch("[a-z_]+", written):
            # `{say: Hit, and hard}` has the key "and hard".
            faults.add(written.line, say("own-stray-key", text=shorten_input(written)))
        else:
            russian = [RUSSIAN[english] for english in keys]
            faults.unknown(written.line, "key", written, keys if written.isascii() else russian)
    return given


class Named(Part):
    name: Title | None = Field(None, description="What people see and may type, in place of the id")


def is_in_languages(raw: Any) -> bool:
    return isinstance(raw, dict) and any(language in raw for language in LANGUAGES)
