"""The names of a game's terms in every language, read from its `locales/*/*terms.ftl`.

The message `skill-small_guns` names `Term("skill", "small_guns")`. Its `.also` lists other accepted
spellings, separated by commas.
"""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser, ast
from propcache import cached_property

from rules.text.names import fold, unknown_name_refusal
from rules.text.phrases import Name, Term

LANGUAGES = ("ru", "en")

_RULES = Path(__file__).parents[1]
# Every catalogue under `rules`, apart from each game's own.
SHARED_LOCALES = tuple(
    sorted(folder for folder in _RULES.rglob("locales") if folder.parents[1] != _RULES / "games")
)


def read_catalogue(path: Path) -> ast.Resource:
    resource = FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8"))
    # Fluent would drop a malformed entry without a word.
    for entry in resource.body:
        if isinstance(entry, ast.Junk):
            raise ValueError(f"{path}: malformed entry: {entry.content}")
    return resource


def _text_of(pattern: ast.Pattern | None) -> str:
    elements = pattern.elements if pattern else []
    return "".join(element.value for element in elements if isinstance(element, ast.TextElement))


@cache
def _read_terms(path: Path) -> list[tuple[Term, list[str]]]:
    found = []
    for entry in read_catalogue(path).body:
        if isinstance(entry, ast.Message):
            kind, _, name = entry.id.name.partition("-")
            others = [_text_of(item.value).split(",") for item in entry.attributes if item.id.name == "also"]
            found.append((Term(kind, name), [_text_of(entry.value), *(others[0] if others else [])]))
    return found


@dataclass(frozen=True)
class Vocabulary:
    """Terms that an uploaded game defines. Their names and help, by language, are users' text."""

    names: Mapping[Term, Mapping[str, str]] = field(default_factory=dict)
    helps: Mapping[Term, Mapping[str, str]] = field(default_factory=dict)
    spellings: Mapping[Term, list[str]] = field(default_factory=dict)
    ids: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each replaces the ids of its kind


class Glossary:
    """The shared terms, and those in the given `locales` folders."""

    def __init__(self, *folders: Path) -> None:
        self._folders = (*SHARED_LOCALES, *folders)
        self.vocabulary = Vocabulary()

    def extended(self, vocabulary: Vocabulary) -> "Glossary":
        """Return a copy with an uploaded game's terms added. The catalogues are not read again."""
        other = copy(self)
        other.vocabulary, other._spellings, other._names = vocabulary, self._spellings, self._names
        return other

    @cached_property
    def _entries(self) -> list[tuple[str, Term, list[str]]]:
        return [
            (language, term, spellings)
            for folder in self._folders
            for language in LANGUAGES
            for path in sorted((folder / language).glob("*terms.ftl"), key=lambda path: path.stem != "terms")
            for term, spellings in _read_terms(path)
        ]

    @cached_property
    def _spellings(self) -> dict[str, dict[str, list[str]]]:
        kinds: dict[str, dict[str, list[str]]] = {}
        for _, term, spellings in self._entries:
            known = kinds.setdefault(term.kind, {}).setdefault(term.id, [fold(term.id)])
            known.extend(map(fold, spellings))
        return kinds

    @cached_property
    def _names(self) -> dict[tuple[str, Term], str]:
        return {(language, term): spellings[0] for language, term, spellings in self._entries}

    def ids(self, kind: str) -> tuple[str, ...]:
        """List the ids of a kind, in the catalogue's order."""
        own = self.vocabulary.ids.get(kind)
        return tuple(self._spellings.get(kind, ())) if own is None else own

    def knows(self, term: Term) -> bool:
        """Tell whether a catalogue names the term."""
        return term.id in self._spellings.get(term.kind, ())

    def name(self, name: Name, language: str) -> str:
        if isinstance(name, str):
            return name
        own, (term, words) = self.vocabulary.names.get(name), name.split()
        return own[language] if own else self._names.get((language, term), term.id) + words

    def spellings(self, name: Name) -> list[str]:
        """List every normalised spelling of a name."""
        if isinstance(name, str):
            return [fold(name)]
        own = self.vocabulary.spellings.get(name)
        if known := own or self._spellings.get(name.kind, {}).get(name.id):
            return known
        term, words = name.split()
        return [fold(spelling + words) for spelling in self.spellings(term)] if words else [fold(name.id)]

    def index(self, names: Iterable[Name]) -> dict[str, Name]:
        """Index names by their spellings. Where two share a spelling, the first wins."""
        index: dict[str, Name] = {}
        for name in names:
            for spelling in self.spellings(name):
                index.setdefault(spelling, name)
        return index

    def choose(self, what: str, text: str, names: Iterable[Name]) -> Name:
        """Find the name that `text` spells, or refuse with a suggestion."""
        index = self.index(names)
        if fold(text) not in index:
            raise unknown_name_refusal(what, text, index)
        return index[fold(text)]

    def resolve(self, kind: str, text: str, among: Iterable[str] | None = None) -> str:
        """Find the id of the term that `text` spells."""
        terms = (Term(kind, name) for name in (self.ids(kind) if among is None else among))
        return id_of(self.choose(kind, text, terms))


def id_of(name: Name) -> str:
    """Return a name in the form that orders and sheets store."""
    return name if isinstance(name, str) else name.id
