"""Fluent's own runtime is the oracle for how a message is worded."""

from random import Random

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from bot.text.arguments import Arguments, number
from bot.text.catalogue import SHARED_LOCALES, Catalogue
from bot.text.functions import FUNCTIONS
from bot.text.patterns import Compiler
from rules.games.own.game import OwnGame
from rules.registry import SYSTEMS
from rules.text.glossary import LANGUAGES, read_catalogue

GAMES = [game.folder / "locales" for game in (*SYSTEMS.values(), OwnGame)]
PLURALS = {"one", "few", "many", "other"}
COUNTS = [0, 1, 2, 5, 11, 12, 21, 22, 101, 111, -1, -2]


class Keys(Visitor):
    """The keys that each variable selects among, anywhere in the resources."""

    def __init__(self, resources):
        self.of = {}
        self.visit(resources)

    def visit_SelectExpression(self, node):  # noqa: N802
        keys = [one.key for one in node.variants]
        keys = [key.name if isinstance(key, ast.Identifier) else int(key.value) for key in keys]
        self.of.setdefault(node.selector.id.name, {}).update(dict.fromkeys(keys))
        self.generic_visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.of.setdefault(node.id.name, {})


def reached(message, messages):
    """The message, and those that it refers to."""
    found = [message]

    class References(Visitor):
        def visit_MessageReference(self, node):  # noqa: N802
            if (other := messages[node.id.name]) not in found:
                found.append(other)
                self.visit(other)

    References().visit(message)
    return found


def a_value(keys, chance):
    if any(isinstance(key, int) for key in keys) or "one" in keys:
        return chance.choice([*COUNTS, *(key for key in keys if key not in PLURALS)])
    return chance.choice([*keys, "текст"])


def ours(value):
    return number(value) if isinstance(value, int) else value


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES, ids=lambda folder: folder.parent.name)
def test_every_message_is_worded_as_fluent_words_it(game, language, monkeypatch):
    for name in FUNCTIONS:
        monkeypatch.setitem(FUNCTIONS, name, lambda _value, *forms, name=name: f"{name}{forms}")
    folders = (*SHARED_LOCALES, game)
    resources = [read_catalogue(path) for one in folders for path in sorted((one / language).glob("*.ftl"))]
    messages = {one.id.name: one for it in resources for one in it.body if isinstance(one, ast.Message)}
    oracle = FluentBundle([language], functions=FUNCTIONS, use_isolating=False)
    oracle.add_resource(ast.Resource(list(messages.values())))
    catalogue, chance = Catalogue(language, folders), Random(1)

    for key, message in messages.items():
        variables, theirs = Keys(reached(message, messages)).of, oracle.get_message(key)
        for _ in range(1 + 3 * sum(map(len, variables.values()))):
            values = {name: a_value(keys, chance) for name, keys in variables.items()}
            for attribute, pattern in {None: theirs.value, **theirs.attributes}.items():
                if pattern:
                    worded = catalogue.format(key, Arguments(values, ours), attribute).replace("−", "-")
                    expected = oracle.format_pattern(pattern, values)[0].replace("−", "-")
                    assert worded == expected, (key, values)


@pytest.mark.parametrize("language", LANGUAGES)
def test_plurals_are_unicodes(language):
    resource = FluentParser().parse("it = { $n ->\n[one] one\n[few] few\n[many] many\n*[other] other\n}")
    oracle = FluentBundle([language])
    oracle.add_resource(resource)
    pattern = Compiler(language, None).pattern(resource.body[0].value)
    for count in range(-130, 1130):
        expected = oracle.format_pattern(oracle.get_message("it").value, {"n": count})[0]
        assert pattern(Arguments({"n": count}, number)) == expected


@pytest.mark.logs_errors
def test_a_missing_argument_is_logged_and_costs_only_itself(tmp_path, caplog):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/it.ftl").write_text("hit = { $who } hits { $what ->\n [head] high\n*[other] low\n }\n")
    assert Catalogue("en", (tmp_path,)).format("hit", Arguments({"who": "Fox"}, str)) == "Fox hits low"
    assert "lacks its argument what" in caplog.text
