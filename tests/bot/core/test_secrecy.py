"""An NPC's numbers reach no player, by any route, in any game."""

import re

import pytest

from tests.support.cast import ANSELM, BRUNO, CASSIA, HERETIC, NAIL, RAIDER
from tests.support.table import buttons_of

# Health, a skill and armour that no die and no player's character can show.
GAMES = {
    "sonne": (
        NAIL,
        RAIDER | {"armour": 117, "fixed": {"max_hp": 937, "evasion": 0, "fencing": 171}},
        (937, 171, 117),
    ),
    "duel": (
        ANSELM,
        BRUNO | {"max_hp": 937, "defence": "dodge", "skills": {"fencing": 93, "dodge": 87}},
        (937, 93, 87),
    ),
    "heresy": (
        CASSIA | {"weapons": HERETIC["weapons"]},
        HERETIC
        | {
            "max_wounds": 937,
            "defence": "parry",
            "characteristics": HERETIC["characteristics"] | {"ws": 93, "ag": 87},
        },
        (937, 93, 87),
    ),
}
FACES = (
    "hit=31 power=99 crit=2 damage=8,8 defence=99 reaction=99 soak=99 test=31,32 amount=2,2 initiative=5,6"
)


def leaks(text, numbers):
    """Neither a journal number nor a part of a key's commitment is one."""
    return re.findall(rf"(?<![#\da-f])({'|'.join(map(str, numbers))})(?![\da-f])", text)


@pytest.fixture(params=GAMES)
async def played(world, request):
    """A fight in which both sides have attacked and been treated, and the GM has meddled."""
    hero, npc, numbers = GAMES[request.param]
    table, name = await world.table(request.param), npc["name"]
    await table.add(hero, owner=table.player)
    assert not (await table.add(npc)).private
    for attacker, target in [(hero["name"], name), (name, hero["name"])]:
        assert not (await table.do("attack", as_=attacker, target=target, faces=FACES)).private
    await table.do("gm damage", target=name, amount=11)
    health = await table.hp(name)
    for treatment in await table.suggest("heal", "treatment"):
        await table.do(
            "heal", as_=hero["name"], target=name, treatment=treatment, faces=FACES.replace("2,2", "2,2,2,2")
        )
    for check in await table.suggest("roll", "dice", as_=name):
        await table.do("roll", dice=check, as_=name, faces="31 32")
    await table.do("gm set", target=name, field="hp", value="921")
    await table.add(npc | {"gender": "female"}, replace=True)
    await table.do("fight start")
    await table.do("fight add", who="*", faces=FACES)
    return table, name, (*numbers, health, 921)


async def test_posts_their_details_and_the_tracker(played):
    table, _, numbers = played
    for post in table.public():
        if "Подробнее" in buttons_of(post):
            await table.player.click(post, label="Подробнее")
            await table.gm.click(post, label="Подробнее")
    assert leaks(table.seen_by(table.player), numbers) == []
    assert leaks(table.seen_by(table.gm), numbers)
    assert "легко ранена" in table.seen_by(table.player)


async def test_views_exports_errors_and_autocomplete(played):
    table, name, numbers = played
    await table.do("fight round", faces=FACES)
    seen = [
        (await table.do(path, by=table.player, **options)).text
        for path, options in [
            ("sheet show", {"character": name}),
            ("sheet list", {}),
            ("sheet export", {"character": name}),
            ("sheet edit", {"character": name, "field": "hp", "value": "1"}),
            ("sheet level", {"character": name}),
            ("fight show", {}),
            ("log", {}),
            ("log", {"character": name}),
            ("heal", {"target": name}),
            ("attack", {"as_": name, "target": name}),
            ("roll", {"dice": "1d6", "as_": name}),
        ]
    ]
    seen.append((await (await table.do("sheet export", by=table.player, character="*")).file()).decode())
    assert name not in seen[-1]
    assert leaks("\n".join(seen), numbers) == []
    for path, option, filled in [
        ("attack", "weapon", {"as_": name}),
        ("gm set", "field", {"target": name}),
        ("gm spawn", "template", {}),
        ("gm resolve", "question", {}),
    ]:
        assert await table.suggest(path, option, by=table.player, **filled) == []
    assert name in await table.suggest("attack", "target", by=table.player)
    assert name not in await table.suggest("attack", "as", by=table.player)


async def test_what_an_npc_learns_by_inspecting_stays_with_the_gm(table):
    await table.add({"name": "Вожак", "npc": True, "fixed": {"max_hp": 937}})
    await table.do("act", action="inspect", as_="Рейдер", target="Вожак", faces="test=1")
    assert "937" in (await table.press(table.gm, "Подробнее")).text
    await table.press(table.player, "Подробнее")
    assert not re.search(r"\b937\b", table.seen_by(table.player))
