"""A group is exactly its members, and plays by the rules."""

import pytest

from tests.support.cast import NAIL, RAIDER


@pytest.fixture
async def gang(table):
    await table.do("gm spawn", template="Рейдер", count=2)
    return table


async def attack(table, **options):
    reply = await table.do("attack", **{"as_": "Рейдер-*", "target": "Гвоздь", "modifier": -200} | options)
    return reply.text.replace("*", "")


@pytest.mark.parametrize("condition", ["stunned", "unconscious"])
async def test_whoever_cannot_act_sits_out_and_is_named(gang, condition):
    await gang.do("gm condition", target="Рейдер-1", name=condition)
    post = await attack(gang)
    assert ("Рейдер-1 →" in post, "Рейдер-2 →" in post, "Рейдер-1 не может" in post) == (False, True, True)
    assert "Рейдер-1 →" in await attack(gang, as_="Рейдер-1")


async def test_the_disarmed_sit_out_a_blow_with_that_weapon(gang):
    await gang.do("gm condition", target="Рейдер-1", name="disarmed")
    assert "Рейдер-1 →" not in await attack(gang, weapon="Дубина")


async def test_a_target_that_nobody_was_left_for_is_named(gang):
    await gang.add(NAIL | {"name": "Веди"})
    assert "Не хватило целей для: Веди" in await attack(gang, target="Гвоздь, Лиса, Веди")


@pytest.mark.parametrize("name", ["Ж" * 56, "Ж" * 60, "___", "Рейдер-вожак"])
async def test_a_pattern_is_its_numbered_copies_alone(gang, name):
    await gang.add(RAIDER | {"name": name})
    await gang.do("gm spawn", template=name, count=3)
    assert [len(await gang.sheet(f"{stem}-*")) for stem in (name, "Рейдер")] == [3, 2]


async def test_a_long_list_of_names_is_still_completed(table):
    names = [f"Персонаж с весьма длинным именем {letter}" for letter in "АБВГ"]
    await table.add(*(RAIDER | {"name": name} for name in names))
    [offered] = await table.suggest("fight add", "who", ", ".join([*names[:3], "именем Г"]))
    assert [sheet["name"] for sheet in await table.sheet(offered)] == names


async def test_too_large_a_fight_is_refused_with_the_limit(table, monkeypatch):
    monkeypatch.setattr("rules.engine.fights.MAX_FIGHTERS", 2)
    await table.do("fight start")
    assert "до 2 персонажей" in (await table.do("fight add", who="*")).text
