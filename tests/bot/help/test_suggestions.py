import pytest

from bot.ui.registration import payload
from rules.registry import SYSTEMS


def autocompleted(node, path=()):
    for option in node.get("options", []):
        if option["type"] in (1, 2):
            yield from autocompleted(option, (*path, node["name"]))
        elif option.get("autocomplete") and option["type"] == 3:
            yield " ".join((*path, node["name"])), option["name"]


@pytest.mark.parametrize("system", [None, *SYSTEMS])
async def test_every_autocomplete_answers_whatever_is_typed(world, system):
    table = await world.table(system)
    if system:
        await table.do(
            "sheet import", file=("a.yaml", (SYSTEMS[system].folder / "data/party-ru.yaml").read_bytes())
        )
    options = [option for command in payload(world.bot.tree) for option in autocompleted(command)]
    assert ("attack", "target") in options
    for path, option in options:
        for text in ("", "а=[*, " * 30):
            found = await table.suggest(path, option, text)
            assert len(found) <= 25
            assert all(0 < len(label) <= 100 for label in found)


async def test_names_match_in_any_language_and_are_offered_in_the_users(table):
    assert await table.suggest("attack", "aim", "HEA") == ["голова"]
    assert await table.suggest("attack", "aim", "гол", by=table.seat("guest", "en")) == ["head"]
    assert await table.suggest("attack", "weapon", "орел", by=table.player) == ["Орёл"]
    assert await table.suggest("roll", "dice", "меди", by=table.player) == ["Медицина"]


async def test_groups_and_lists_are_offered(table):
    await table.do("gm spawn", template="Рейдер", count=2)
    assert await table.suggest("attack", "as", "рейдер-") == ["Рейдер-1", "Рейдер-2", "Рейдер-*"]
    assert await table.suggest("fight add", "who", "Гвоздь, ли") == ["Гвоздь, Лиса"]


async def test_options_are_completed_one_after_another_and_accepted(table):
    flag = next(text for text in await table.suggest("attack", "options") if not text.endswith("="))
    assert all(text.startswith(flag) for text in await table.suggest("attack", "options", f"{flag} "))
    assert (
        "такого здесь нет"
        not in (await table.do("attack", by=table.player, target="Рейдер", options=flag)).text
    )
