"""Turn the names in a game file into glossary terms."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, overload

from rules.core.character import CUSTOM_CONDITION
from rules.engine.defences import ASK, AUTO
from rules.games.own.file.formulas import TARGET
from rules.games.own.file.keys import GENERAL
from rules.games.own.file.model import GameFile
from rules.games.own.file.play_parts import ActionRule
from rules.games.own.file.sheet_parts import Feature
from rules.games.own.file.steps import Ask, Roll
from rules.games.own.file.values import Named
from rules.text.glossary import LANGUAGES, Glossary, Vocabulary
from rules.text.names import fold
from rules.text.phrases import Event, Name, Phrase, Term, Wording

ATTRIBUTE, POOL, CONDITION, FEATURE = "attribute", "pool", "condition", "feature"
PURPOSE, WEAPON_FIELD, SHARED_POOL, WORD = "purpose", "weapon_field", "shared_pool", "word"
TABLE = LOCATION = "location"  # `/crit` asks for a location, and here that names a table
DEFENCE = "defence"
GAME, ANY_OTHER_WORD = Term("system", "own"), Term("any_word", GENERAL)

_DEFENCE_NAMES = (DEFENCE, "defense", "защита")


@overload
def word_name(rules: GameFile, word: str) -> Wording: ...
@overload
def word_name(rules: GameFile, word: str, language: str) -> str: ...
def word_name(rules: GameFile, word: str, language: str | None = None) -> Wording | str:
    """Return what people call a word, in one language or in all."""
    if language is None:
        return Wording({language: (word_name(rules, word, language),) for language in LANGUAGES})
    return rules.word_names[word][language] if word in rules.word_names else word or "—"


def with_names_written(value: Any, source: Glossary, reader: Glossary) -> Any:
    """Replace the terms that a message's reader does not know with the names that they have at its source."""
    convert = partial(with_names_written, source=source, reader=reader)
    match value:
        case Term() if not (reader.knows(value) or value in reader.vocabulary.names):
            return Wording({language: (source.name(value, language),) for language in LANGUAGES})
        case Phrase():
            return Phrase(value.key, {key: convert(part) for key, part in value.args.items()})
        case Event():
            return type(value)(**{key: convert(part) for key, part in vars(value).items()})
        case tuple():
            return tuple(map(convert, value))
    return value


def check_name(rules: GameFile, name: str) -> Name:
    """Return the term of a stat, a derived value or a pool that is rolled, or the name of an own skill."""
    return Term(POOL if name in rules.pools else ATTRIBUTE, name) if name in rules.rollable else name


def answer_kind(ask: Ask) -> str:
    """Return the kind of term that an `ask`'s choices are, since two may name one id differently."""
    return f"answer.{ask.ask}.{ask.line}"


def is_defence(ask: Ask) -> bool:
    """Return whether `/fight defend` may set the answer."""
    return not ask.number and (ask.who == TARGET or ask.ask in _DEFENCE_NAMES)


def defences(rules: GameFile) -> tuple[str, ...]:
    choices = [name for ask in rules.asks if is_defence(ask) for name in rules.choices_of(ask)]
    return tuple(dict.fromkeys((ASK, AUTO, *choices))) if choices else ()


def vocabulary(rules: GameFile, shared: Glossary) -> Vocabulary:
    """Build the game's terms. A part with no `name` gets the bot's own name for it, or else its id."""
    parts = dict(_parts(rules))
    titles = dict(_words(rules)) | {term: part.name if part else None for term, part in parts.items()}
    names = {
        term: title or dict.fromkeys(LANGUAGES, term.id)
        for term, title in titles.items()
        if title or not shared.knows(term)
    } | {GAME: rules.game}
    ids = {(term.kind, fold(term.id)) for term in titles}
    spellings = {
        term: [fold(term.id), *(word for word in map(fold, name.values()) if (term.kind, word) not in ids)]
        for term, name in names.items()
    }
    # The game's ids win over shared names: `урон` may be a roll beside `damage`.
    for term in titles.keys() - names.keys():
        others = (spelling for spelling in shared.spellings(term) if (term.kind, spelling) not in ids)
        spellings[term] = [fold(term.id), *others]
    helps = {
        term: part.help or dict.fromkeys(LANGUAGES, "")
        for term, part in parts.items()
        if isinstance(part, ActionRule | Feature)
    }
    rolled = (term.id for term in parts if term.kind == PURPOSE)
    kinds = {
        CONDITION: (*rules.condition_ids, CUSTOM_CONDITION),
        PURPOSE: tuple(dict.fromkeys((*rolled, *shared.ids(PURPOSE)))),
        ATTRIBUTE: (*rules.stats, *rules.derived),
        DEFENCE: defences(rules) or (ASK,),
    }
    return Vocabulary(names, helps, spellings, kinds)


def _parts(rules: GameFile) -> Iterator[tuple[Term, Named | None]]:
    groups: list[tuple[str, Mapping[str, Named | None]]] = [
        (ATTRIBUTE, rules.stats),
        (ATTRIBUTE, rules.derived),
        (POOL, rules.pools),
        (SHARED_POOL, rules.shared),
        (CONDITION, rules.conditions),
        (FEATURE, rules.features),
        *((verb.value, group) for verb, group in rules.actions_by_verb.items()),
        (TABLE, rules.tables),
        (WEAPON_FIELD, {rules.range_field: None, **rules.weapon}),
        *((PURPOSE, dict.fromkeys(step.roll)) for step in rules.every_step() if isinstance(step, Roll)),
    ]
    for kind, group in groups:
        for name, part in group.items():
            yield Term(kind, name), part


def _words(rules: GameFile) -> Iterator[tuple[Term, Mapping[str, str] | None]]:
    for name in rules.used_lists:
        yield from ((Term(WORD, word), rules.word_names.get(word)) for word in rules.words_of(name))
    for kind, listed in ((LOCATION, rules.location_list), ("damage", rules.type_list)):
        yield from ((Term(kind, word), rules.word_names.get(word)) for word in rules.words_of(listed))
    for ask in rules.asks:
        yield Term("option", ask.ask), None
        for word, choice in rules.choices_of(ask).items():
            title = (choice and choice.title) or rules.word_names.get(word)
            yield Term(answer_kind(ask), word), title
            if is_defence(ask):
                yield Term(DEFENCE, word), title
