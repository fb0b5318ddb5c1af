"""How arguments print and select, however long they are."""

import pytest
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from bot.text.arguments import Argument, number
from bot.text.catalogue import SHARED_LOCALES, Catalogue
from rules.games.own.game import OwnGame
from rules.registry import SYSTEMS
from rules.text.glossary import LANGUAGES, read_catalogue

GAMES = [game.folder / "locales" for game in (*SYSTEMS.values(), OwnGame)]
MESSAGES = """
wounds = { $n ->
    [0] нет ран
    [one] { $n } рана
    [few] { $n } раны
   *[many] { $n } ран
}
said = { $who ->
    [female] { $who } сказала: { quote }
   *[other] { $who } сказал: { quote }
}
quote = «{ CAP($text) }» { LINES($list) }
"""


@pytest.fixture
def catalogue(tmp_path):
    (tmp_path / "ru").mkdir()
    (tmp_path / "ru/test.ftl").write_text(MESSAGES, encoding="utf-8")
    return Catalogue("ru", (tmp_path,))


@pytest.mark.parametrize(
    ("count", "text"),
    [(0, "нет ран"), (21, "21 рана"), (11, "11 ран"), (-2, "−2 раны"), (12345, "12345 ран")],
)
def test_a_number_selects_its_plural_and_prints_ungrouped(catalogue, count, text):
    assert catalogue.format("wounds", {"n": number(count)}) == text


def test_long_text_and_lists_come_whole_through_variants_and_references(catalogue):
    text, items = "я\0{ $who }" * 2000, ("строка",) * 2000
    args = {"who": Argument("Лиса", "female"), "text": Argument(text), "list": Argument("", items=items)}
    assert catalogue.format("said", args) == f"Лиса сказала: «Я{text[1:]}» " + "\n".join(items)


@pytest.mark.logs_errors
def test_a_missing_argument_is_logged_and_costs_only_itself(catalogue, caplog):
    assert catalogue.format("wounds", {}) == "n ран"
    assert "Unknown external: n" in caplog.text


class Keys(Visitor):
    """Every variable in the resources, and every key that each message selects among."""

    def __init__(self, node):
        self.variables, self.keys = set(), {""}
        self.visit(node)

    def visit_Variant(self, node):  # noqa: N802
        self.keys.add(node.key.name if isinstance(node.key, ast.Identifier) else int(node.key.value))
        self.generic_visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES, ids=lambda folder: folder.parent.name)
def test_every_message_formats_within_fluents_limits(game, language, caplog):
    folders = (*SHARED_LOCALES, game)
    paths = [path for folder in folders for path in sorted((folder / language).glob("*.ftl"))]
    entries = [entry for path in paths for entry in read_catalogue(path).body]
    messages = {entry.id.name: entry for entry in entries if isinstance(entry, ast.Message)}
    catalogue, variables = Catalogue(language, folders), Keys(entries).variables
    long = "я" * 3000
    for name, message in messages.items():
        attributes = [*([None] if message.value else []), *(item.id.name for item in message.attributes)]
        for key in Keys(message).keys:
            args = dict.fromkeys(variables, Argument(long, key))
            for attribute in attributes:
                assert "\0" not in catalogue.format(name, args, attribute)
    assert caplog.messages == []
