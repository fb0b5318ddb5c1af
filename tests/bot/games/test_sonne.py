"""Sonne's boundaries through slash commands, with numbers worked from the rulebook."""

import re
from pathlib import Path

import pytest
import yaml

from tests.support.cast import CRITICAL, FOX, NAIL, RAIDER, attributes

AVERAGE = {"name": "Чиж", "attributes": attributes(5, 5, 5, 5, 5, 5, 5)}


def wounds(sheet):
    held = sheet["state"].get("wounds", [])
    return [(one["location"], one.get("open", 0), one.get("bandaged", 0)) for one in held]


def hurt(*held, **state):
    listed = [{"location": "body", "open": opened, "bandaged": bandaged} for opened, bandaged in held]
    return {"state": {"wounds": listed, **state}}


def at(sheet, path):
    """A value of an export by its dotted path; an empty part may be left out."""
    if path == "wounds":
        return wounds(sheet)
    if path == "conditions":
        return {one["id"] for one in sheet["state"].get("conditions", [])}
    for key in path.split("."):
        sheet = (sheet or {}).get(key)
    return sheet or 0


async def expect(table, name, expected):
    sheet = await table.sheet(name)
    assert {path: at(sheet, path) for path in expected} == expected


@pytest.fixture
async def table(world):
    return await world.table("sonne")


# Гвоздь shoots at 85 with Luck 6 and Perception 6, for 8 damage at range 10. Рейдер's defence is 30,
# so `power=30` is an efficiency of 0, and each point of critical power adds 20.
SHOTS = [
    ({"faces": "hit=85 power=30"}, {"wounds": [("body", 8, 0)]}),
    ({"distance": 6, "faces": "hit=95 power=1"}, {"wounds": [("body", 5, 0)]}),
    ({"distance": 7, "faces": "hit=86"}, {"wounds": []}),
    ({"distance": 11, "faces": "hit=80 power=30"}, {"wounds": [("head", 8, 0)]}),
    ({"distance": 11, "faces": "hit=81"}, {"wounds": []}),
    ({"modifier": 50, "faces": "hit=96 power=30"}, {"wounds": [("left_leg", 8, 0)]}),
    ({"modifier": 50, "faces": "hit=97"}, {"wounds": []}),
    ({"aim": "eyes", "faces": "hit=43"}, {"wounds": []}),
    ({"aim": "eyes", "modifier": 10, "faces": "hit=52 power=30"}, {"wounds": [("eyes", 8, 0)]}),
    ({"aim": "eyes", "faces": "hit=37 power=30 crit=2 crit_bonus=1,1"}, {"wounds": [("eyes", 8, 0)]}),
    (
        {"aim": "eyes", "faces": "hit=36 power=30 crit=2 crit_bonus=1,1"},
        {"wounds": [("eyes", 14, 0)], "conditions": set()},
    ),
    (
        {"aim": "eyes", "faces": "hit=11 power=30 crit=1 endurance=6,5 limb=7"},
        {"derived.hp": 52, "state.limbs.eyes": 7, "conditions": {"stunned", "pain_shock", "bleeding"}},
    ),
    ({"faces": "hit=5 power=30 crit=10,1 endurance=1"}, {"derived.hp": 46, "state.limbs": 0}),
    (
        {"faces": "hit=5 power=30 crit=10,10,1 endurance=4,3 limb=1,1,1,1,1 wear=99,99"},
        {"derived.hp": 35, "state.limbs.body": 5, "conditions": {"shock", "bleeding"}},
    ),
    (
        {"aim": "head", "faces": "hit=21 power=30 crit=10,10,5 crit_bonus=1 endurance=5 limb=2,2,2,2,2"},
        {"derived.hp": 27, "state.limbs.head": 10, "conditions": {"bleeding"}},
    ),
    (
        {"faces": "hit=5 power=30 crit=2 endurance=6,6,6,6,6,6,6,1 penetration=2 limb=1,1,1,1,1,1,1,1"},
        {"derived.hp": 43, "state.limbs.body": 8, "derived.attributes.endurance": 4},
    ),
    ({"faces": "hit=5 power=30 crit=5 endurance=1 wear=1"}, {"armour": 30}),
    ({"faces": "hit=5 power=31 crit=5 endurance=1 wear=20 wear_amount=7"}, {"armour": 23, "derived.hp": 44}),
    ({"faces": "hit=5 power=31 crit=5 endurance=1 wear=21"}, {"armour": 30}),
    ({"weapon": "кулаки", "faces": "hit=53 power=50"}, {"wounds": [("body", 4, 0)]}),
    # After a run the target's armour class is 2: 53 becomes 42. Three hexes add 30 power.
    ({"weapon": "кулаки", "move": "charge", "distance": 3, "faces": "hit=43"}, {"wounds": []}),
    ({"weapon": "кулаки", "move": "charge", "distance": 3, "faces": "hit=42 power=60"}, {"derived.hp": 54}),
    ({"move": "running", "faces": "hit=42 power=30"}, {"derived.hp": 52}),
    ({"move": "running", "faces": "hit=43"}, {"derived.hp": 60}),
]


@pytest.mark.parametrize(("options", "expected"), SHOTS)
async def test_an_attack(table, options, expected):
    await table.add(NAIL, RAIDER)
    assert not (await table.do("attack", as_="Гвоздь", target="Рейдер", **options)).private
    await expect(table, "Рейдер", expected)


SHEETS = [
    (
        {"traits": ["Одарённый", "Громила"], "level": 2},
        {"derived.max_hp": 41, "derived.ap": 8, "derived.skills.kung_fu": 43, "derived.evasion": 26},
    ),
    (
        {"traits": ["Толстые лапы", "Тренированный"], "level": 2, "skill_points": {"kung_fu": 16}},
        {"derived.skills.kung_fu": 87, "derived.skills.medicine": 10, "derived.unspent_points": 4},
    ),
    (
        {"traits": ["Быстрый метаболизм", "Радиоактивный"], "perks": ["Быстрое лечение"] * 2},
        {"derived.radiation_resistance": 50, "derived.poison_resistance": 0, "derived.healing_rate": 7},
    ),
    ({"traits": ["Камикадзе", "Мелкий"]}, {"derived.evasion": 0, "derived.carry": 75}),
    ({"state": {"limbs": {"left_leg": 49, "body": 49}}}, {"derived.evasion": 24, "derived.ap": 7}),
    ({"state": {"limbs": {"left_leg": 50, "body": 50}}}, {"derived.evasion": 0, "derived.ap": 3}),
    (
        {"state": {"limbs": {"body": 100, "eyes": 99}}},
        {"derived.max_hp": 30, "derived.attributes.strength": 1, "derived.attributes.perception": 2},
    ),
]


@pytest.mark.parametrize(("sheet", "expected"), SHEETS)
async def test_traits_perks_and_injuries_combine(table, sheet, expected):
    await table.add(AVERAGE | sheet)
    await expect(table, "Чиж", expected)


# Лиса treats at 60 with Luck 6 and Intelligence 8. Гвоздь has 55 health.
TREATMENTS = [
    (hurt((13, 0)), "dress", "test=47 amount=6", {"wounds": [("body", 0, 7)]}),
    (hurt((13, 0)), "dress", "test=48 amount=6", {"wounds": [("body", 7, 6)]}),
    (hurt((13, 0)), "dress", "test=6 amount=2", {"wounds": [("body", 0, 3)]}),
    (hurt((13, 0), (4, 0)), "dress", "test=56,97 amount=9,3", {"wounds": [("body", 16, 0)]}),
    (hurt((0, 13)), "dress", "test=47 amount=6", {"wounds": [("body", 0, 7)]}),
    (hurt((0, 13)), "dress", "test=48", {"wounds": [("body", 0, 13)]}),
    (hurt((3, 0), (9, 0)), "surgery", "test=58 amount=1,3", {"wounds": [("body", 0, 8)]}),
    (hurt((3, 0), (9, 0)), "surgery", "test=59", {"wounds": [("body", 3, 0), ("body", 0, 9)]}),
    (hurt(limbs={"head": 49}), "limb", "test=60", {"state.limbs.head": 19}),
    (hurt(limbs={"head": 50}), "limb", "test=60", {"state.limbs.head": 30}),
    (hurt(limbs={"head": 100}), "limb", "test=7", {"state.limbs.head": 90}),
    (hurt(radiation=30), "purge", "test=60 amount=1,1", {"state.radiation": 0, "derived.hp": 53}),
    (
        hurt(radiation=300),
        "purge",
        "test=61 amount=1,1",
        {"state.radiation": 300, "wounds": [("body", 2, 0)]},
    ),
    (hurt((74, 0)), "revive", "test=50", {"derived.hp": 1, "conditions": {"weakened"}}),
    (hurt((75, 0)), "revive", "test=41", {"derived.hp": -20, "conditions": {"dying", "unconscious"}}),
    (hurt((5, 0)) | {"traits": ["Берсерк"]}, "food", "test=20", {"wounds": [("body", 4, 0)]}),
]


@pytest.mark.parametrize(("patient", "treatment", "faces", "expected"), TREATMENTS)
async def test_a_treatment(table, patient, treatment, faces, expected):
    await table.add(NAIL | patient, FOX)
    assert not (await table.do("heal", as_="Лиса", target="Гвоздь", treatment=treatment, faces=faces)).private
    await expect(table, "Гвоздь", expected)


@pytest.mark.parametrize(("health", "asks"), [(21, False), (20, True)])
async def test_a_purge_asks_when_its_worst_roll_reaches_zero(table, health, asks):
    await table.add(NAIL | hurt((55 - health, 0), radiation=99), FOX)
    await table.do("heal", as_="Лиса", target="Гвоздь", treatment="purge", faces="test=40 amount=1,1")
    assert await table.hp("Гвоздь") == (health if asks else health - 2)


async def test_a_year_of_rest_mends_all_but_an_untreated_limb(table):
    await table.add(NAIL | hurt((120, 0), limbs={"head": 60, "groin": 60}, treated=["head"], radiation=300))
    await table.do("time advance", span="365d", mode="rest")
    whole = {"derived.hp": 55, "derived.attributes.endurance": 7, "state.radiation": 0, "conditions": set()}
    await expect(table, "Гвоздь", whole | {"state.limbs": {"groin": 60}})


async def test_moving_and_reloading_need_no_options(table):
    guns = [{"name": name, "ammo": "9mm", "magazine": 6} for name in ("Орёл", "Сокол")]
    await table.add(NAIL | {"weapons": guns, "state": {"fired": {"Орёл": 1, "Сокол": 2}}}, owner=table.player)
    await table.do("fight start")
    await table.do("fight add", who="Гвоздь")
    assert not (await table.do("act", by=table.player, action="move", distance=3)).private
    await table.do("act", by=table.player, action="reload", weapon="Сокол")
    await expect(table, "Гвоздь", {"state.fired": {"Орёл": 1}})
    # That was all 8 action points.
    assert (await table.do("act", by=table.player, action="run", distance=1)).private


@pytest.mark.parametrize(
    "action", ["stance", "foresight", "inspect", "cook", "brew", "check", "steal", "curse"]
)
async def test_every_tested_act_takes_a_modifier(table, action):
    await table.add(NAIL, FOX)
    target = {} if action in ("stance", "cook", "brew") else {"target": "Лиса"}
    reply = await table.do("act", action=action, as_="Гвоздь", modifier=100, faces="test=96", **target)
    assert "успех" in reply.text


async def test_the_manuals_sheet_imports_as_written(table):
    page = (Path(__file__).parents[3] / "docs" / "sonne.md").read_text(encoding="utf-8")
    sheet, custom = map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", page, re.DOTALL))
    await table.add(sheet | custom)
    await expect(table, sheet["name"], {"derived.max_hp": 57, "derived.skills.medicine": 28})


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        (
            "ru",
            ["Шок, одышка, падение, кровотечение.", "**0** · здоровье 55\n", "Гвоздь переводит дух."],
        ),
        ("en", ["Shock, winded, knocked down, bleeding.", "**0** · health 55\n", "is no longer winded."]),
    ],
)
async def test_posts_tell_what_happened(world, language, lines):
    table = await world.table("sonne", language)
    await table.add(NAIL | {"armour": 90}, FOX, RAIDER)
    await table.do("attack", as_="Рейдер", target="Гвоздь", faces="hit=3 power=1 crit=1 endurance=9,9,9,1")
    await table.do("heal", as_="Лиса", target="Гвоздь", treatment="aid", faces="test=50")
    assert [line for line in lines if line not in table.seen_by(table.player)] == []


async def test_a_players_details_leave_out_what_they_may_not_see(table):
    await table.add(NAIL, RAIDER)
    await table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    seen, whole = [(await table.press(reader, "Подробнее")).text for reader in (table.player, table.gm)]
    assert "Сила защиты 61" in seen
    assert ("Сила атаки ?" in seen, "190" in seen, "\n\n" in seen) == (True, False, False)
    assert "Сила атаки 190" in whole
