import re
from pathlib import Path

import pytest

from bot.text.catalogue import BOT_LOCALES
from rules.text.glossary import LANGUAGES
from tools.command_reference import reference, registered_commands

DOCS = Path(__file__).parents[2] / "docs"
SLASH, SUBCOMMAND = 1, 1


@pytest.fixture
async def commands():
    return await registered_commands()


def text(node, field, language):
    return node[f"{field}_localizations"]["ru"] if language == "ru" else node[field]


def family(node):
    """A command with all its subcommands and options."""
    return [node, *(one for child in node.get("options", ()) for one in family(child))]


def slash_nodes(commands):
    return [node for command in commands if command["type"] == SLASH for node in family(command)]


def longest(node, field):
    return max(len(text(node, field, language)) for language in LANGUAGES)


@pytest.mark.parametrize(("language", "page"), [("en", "commands.md"), ("ru", "commands.ru.md")])
def test_the_reference_is_current(commands, language, page):
    assert (DOCS / page).read_text(encoding="utf-8") == reference(commands, language), "run: make docs"


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_and_descriptions_are_ones_that_discord_takes(commands, language):
    for node in slash_nodes(commands):
        name = text(node, "name", language)
        assert re.fullmatch(r"[\w-]{1,32}", name)
        assert name == name.lower()
        assert 1 < len(text(node, "description", language)) <= 100, name
        assert all(1 <= len(text(choice, "name", language)) <= 100 for choice in node.get("choices", ()))
    assert all(1 <= len(text(command, "name", language)) <= 32 for command in commands)


def test_no_name_in_either_language_means_two_things(commands):
    for siblings in [commands, *(node.get("options", ()) for node in slash_nodes(commands))]:
        names = [name for one in siblings for name in {text(one, "name", language) for language in LANGUAGES}]
        assert len(names) == len(set(names)), names


def test_counts_and_sizes_are_within_discords_limits(commands):
    slash = [command for command in commands if command["type"] == SLASH]
    assert len(slash) <= 100
    assert len(commands) - len(slash) <= 5
    for node in slash_nodes(commands):
        required = [bool(option.get("required")) for option in node.get("options", ())]
        assert required == sorted(required, reverse=True), node["name"]
        assert max(len(required), len(node.get("choices", ()))) <= 25
        assert not (node.get("choices") and node.get("autocomplete"))
    for command in slash:
        size = sum(longest(node, "name") + longest(node, "description") for node in family(command))
        choices = [choice for node in family(command) for choice in node.get("choices", ())]
        assert size + sum(longest(one, "name") + len(str(one["value"])) for one in choices) <= 8000


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_names_only_commands_that_exist(commands, language):
    known = set()
    for command in commands:
        name = text(command, "name", language)
        children = [one for one in command.get("options", ()) if one["type"] == SUBCOMMAND]
        known |= {f"{name} {text(child, 'name', language)}" for child in children} or {name}
    catalogue = (BOT_LOCALES / language / "finding.ftl").read_text(encoding="utf-8")
    named = set(re.findall(r"`/([^\W\d]+(?: [^\W\d]+)?)[` ]", catalogue))
    assert len(named) > 20
    assert named <= known


def _options_by_path(commands, language):
    for command in commands:
        name, options = text(command, "name", language), command.get("options", ())
        children = [one for one in options if one["type"] == SUBCOMMAND]
        for child in children:
            yield f"{name} {text(child, 'name', language)}", child.get("options", ())
        if not children:
            yield name, options


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_command_that_a_message_spells_out_can_be_sent(commands, language):
    """If it gives any option by name, it gives only real ones, and leaves out no required one before them."""
    root = BOT_LOCALES.parents[2]
    files = [path for package in ("bot", "rules") for path in (root / package).glob(f"**/{language}/*.ftl")]
    messages, faulty, checked = "".join(path.read_text(encoding="utf-8") for path in files), [], 0
    for path, options in _options_by_path(commands, language):
        names = [text(option, "name", language) for option in options]
        required = [name for name, option in zip(names, options, strict=True) if option.get("required")]
        for typed in re.findall(rf"`/{path}( [^`]*\w:[^`]*)`", messages):
            given = re.findall(r" (\w+):(?! )", typed)
            given += [] if re.match(r" \w+:", typed) else names[:1]
            skipped = set(required) & set(names[: max(map(names.index, set(given) & set(names)), default=0)])
            checked += 1
            if not skipped <= set(given) <= set(names):
                faulty.append(path + typed)
    assert checked > 5
    assert faulty == []


async def test_commands_are_registered_again_only_if_they_changed(world):
    def writes():
        return sum(one.method == "PUT" and one.path.endswith("/commands") for one in world.env.http_requests)

    await world.restart()
    assert writes() == 1
    await world.bot.http.bulk_upsert_global_commands(world.bot.application_id, [])
    await world.restart()
    assert writes() == 3
