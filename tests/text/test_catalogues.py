"""Every string is in both languages, and everything that the code says has a string."""

import ast
import importlib
import pkgutil
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import rules
from bot.text.catalogue import SHARED_LOCALES, Catalogue, catalogue
from rules.games.own.game import OwnGame
from rules.registry import SYSTEMS
from rules.text.glossary import LANGUAGES, read_catalogue
from rules.text.phrases import Event, event_key_and_fields

ROOT = Path(rules.__file__).parent.parent
GAMES = {**SYSTEMS, OwnGame.id: OwnGame}
FOLDERS = [*SHARED_LOCALES, *(game.folder / "locales" for game in GAMES.values())]
SAYERS = {
    "Refusal",
    "Failure",
    "say",
    "renderer",
    "plain_renderer",
    "announce",
    "announce_of",
    "tell",
    "Phrase",
}
# The shared messages that a game may word its own way, apart from terms.
OVERRIDABLE = {"points-left", "out-of-points", "event-points-spent", "event-turn-ended", "event-turn-passed"}


@cache
def messages(folder, language, pattern="*.ftl"):
    resources = (read_catalogue(path) for path in sorted((folder / language).glob(pattern)))
    return [entry for resource in resources for entry in resource.body if isinstance(entry, ftl.Message)]


class Variables(Visitor):
    def __init__(self, message):
        self.names, self.references = set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.references.add(node.id.name)


def game_of(path):
    # The registry speaks for an uploaded game.
    path = OwnGame.folder / path.name if path == ROOT / "rules/registry.py" else path
    return next((game.folder for game in GAMES.values() if game.folder in path.parents), None)


def said_keys():
    """Each literal key that the source passes to something that words it, with its arguments."""
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py")]:
        for call in (node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Call)):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            keys = [
                arg.value for arg in call.args if isinstance(arg, ast.Constant) and isinstance(arg.value, str)
            ]
            if name in SAYERS and keys:
                given = {keyword.arg for keyword in call.keywords}
                yield path, keys[0], None if None in given or name == "Phrase" else given


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_both_languages_have_the_same_messages(folder):
    def shape(language):
        parts = ("detail", "help", "description")
        return {
            (
                message.id.name,
                message.value is None,
                *(one.id.name for one in message.attributes if one.id.name in parts),
            )
            for message in messages(folder, language)
        }

    assert shape("ru") ^ shape("en") == set()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_message_overrides_another_by_accident(game, language):
    folder = game.folder / "locales"
    deliberate = OVERRIDABLE | {term.id.name for term in messages(folder, language, "*terms.ftl")}
    shared = [message.id.name for one in SHARED_LOCALES for message in messages(one, language)]
    own = [message.id.name for message in messages(folder, language)]
    assert [key for keys in (shared, own) for key, count in Counter(keys).items() if count > 1] == []
    assert set(shared) & set(own) - deliberate == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_key_in_the_source_has_a_message_that_gets_its_variables(language):
    known = {folder: {one.id.name: one for one in messages(folder, language)} for folder in FOLDERS}
    faults = []
    for path, key, given in said_keys():
        folders = [game_of(path) / "locales"] if game_of(path) else []
        message = next((known[one][key] for one in (*folders, *SHARED_LOCALES) if key in known[one]), None)
        if message is None and not all(
            catalogue(language, game.folder).knows(key) for game in GAMES.values()
        ):
            faults.append(f"{path.name}: no {key}")
        elif message and given is not None and (missing := Variables(message).names - given):
            faults.append(f"{path.name}: {key} lacks {missing}")
    assert faults == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_has_a_message_that_uses_only_its_fields(language):
    for module in pkgutil.walk_packages(rules.__path__, "rules."):
        importlib.import_module(module.name)
    events = [event for event in Event.__subclasses__() if event.__module__.startswith("rules.")]
    assert len(events) > len(SYSTEMS)
    for event in (event for event in events if "phrase" not in vars(event)):
        key, fields = event_key_and_fields(event)
        game = game_of(Path(importlib.import_module(event.__module__).__file__))
        folders = [*([game / "locales"] if game else []), *SHARED_LOCALES]
        found = [
            message for folder in folders for message in messages(folder, language) if message.id.name == key
        ]
        assert found, key
        assert Variables(found[0]).names <= set(fields), key


def test_the_bot_names_no_game():
    words = [*SYSTEMS, "дуэль", "ересь"]
    files = [*ROOT.glob("bot/**/*.py"), *ROOT.glob("bot/**/*.ftl")]
    assert [path.name for path in files if any(word in path.read_text().lower() for word in words)] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_every_message_is_loaded_with_what_it_refers_to(folder, language):
    loaded = Catalogue(language, (*SHARED_LOCALES, folder))
    for message in messages(folder, language):
        parts = [*([None] if message.value else []), *(one.id.name for one in message.attributes)]
        assert all(loaded.has(message.id.name, part) for part in parts)
        assert all(map(loaded.knows, Variables(message).references))
