import pytest

from tests.support.cast import ANSELM, BRUNO, CASSIA, CRITICAL, HERETIC, NAIL
from tests.support.table import text_of


def post_of(table, reply):
    return next(text_of(post) for post in table.public() if post.id == reply.messages[0].id)


def dice_in(details):
    return [
        line.split(" · ")[-1] for line in details.text.split("**Кубики**")[1].splitlines() if ": " in line
    ]


async def hurt(table, target, amount):
    return await table.do("gm damage", target=target, amount=amount)


async def test_undo_walks_backwards_past_rolls_and_marks_the_old_posts(table):
    start = await table.sheet("*")
    attack = await table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    await table.do("gm radiation", target="Гвоздь", amount=300)
    await table.do("roll", dice="1d6")
    await table.do("gm undo")
    assert await table.hp("Гвоздь") == 42
    undo = await table.do("gm undo")
    assert await table.sheet("*") == start
    assert "~~" in post_of(table, attack)
    assert f"отменено записью #{undo.entry}" in post_of(table, attack)


async def test_an_entry_that_nothing_built_on_is_undone_alone(table):
    first = await hurt(table, "Гвоздь", 5)
    await hurt(table, "Рейдер", 7)
    await table.do("gm undo", entry=first.entry)
    assert (await table.hp("Гвоздь"), await table.hp("Рейдер")) == (55, 53)
    assert "уже отменена" in (await table.do("gm undo", entry=first.entry)).text


@pytest.mark.parametrize("cascade", [False, True])
async def test_dependents_are_named_and_go_back_only_once_agreed(table, cascade):
    first = await hurt(table, "Гвоздь", 5)
    second = await hurt(table, "Гвоздь, Рейдер", 3)
    third = await hurt(table, "Рейдер", 2)
    await hurt(table, "Лиса", 1)
    fox = await table.hp("Лиса")
    offer = await table.do("gm undo", entry=first.entry, cascade=cascade)
    assert offer.private
    assert all(f"#{later.entry}" in offer.text for later in (second, third))
    assert await table.hp("Гвоздь") == 47
    await table.press(table.gm, "Отменить всё")
    assert [await table.hp(name) for name in ("Гвоздь", "Рейдер", "Лиса")] == [55, 60, fox]


async def test_an_agreement_does_not_cover_what_happened_after_it_was_offered(table):
    first = await hurt(table, "Гвоздь", 5)
    await hurt(table, "Гвоздь", 3)
    await table.do("gm undo", entry=first.entry)
    await hurt(table, "Гвоздь", 1)
    assert (await table.press(table.gm, "Отменить всё")).private
    assert await table.hp("Гвоздь") == 46


async def test_an_undo_can_be_undone(table):
    damage = await hurt(table, "Гвоздь", 5)
    undo = await table.do("gm undo")
    await table.do("gm undo", entry=undo.entry)
    assert await table.hp("Гвоздь") == 50
    assert "~~" not in post_of(table, damage)
    await table.do("gm undo")
    assert await table.hp("Гвоздь") == 55


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("time advance", {"span": "3д", "mode": "rest"}),
        ("fight round", {}),
        ("fight next", {}),
        ("fight end", {}),
        ("fight remove", {"who": "Лиса"}),
        ("gm spawn", {"template": "Рейдер", "count": 2}),
        ("gm set", {"target": "Гвоздь", "field": "Сила", "value": "9"}),
        ("gm set", {"target": "Гвоздь", "field": "points", "value": "1"}),
        ("gm condition", {"target": "*", "name": "dead"}),
        ("sheet rename", {"character": "Гвоздь", "name": "Шуруп"}),
        ("campaign set", {"option": "language", "value": "en"}),
    ],
)
async def test_anything_can_be_undone_even_after_a_restart(table, path, options):
    async def everything():
        views = [await table.do(view) for view in ("fight show", "sheet list")]
        clock = (await table.do("campaign show")).text.split("записей")[0]
        return await table.sheet("*"), clock, [view.text for view in views]

    await hurt(table, "Гвоздь", 9)
    await table.do("fight start")
    await table.do("fight add", who="*")
    before = await everything()
    await table.do(path, **options)
    assert await everything() != before
    await table.world.restart()
    await table.do("gm undo")
    await table.world.restart()
    assert await everything() == before


async def test_an_undo_that_would_give_two_characters_one_name_is_refused(table):
    renamed = await table.do("sheet rename", character="Гвоздь", name="Шуруп")
    await table.add(NAIL)
    assert "уже занято" in (await table.do("gm undo", entry=renamed.entry)).text


async def test_amending_twice_never_applies_twice(table):
    await table.do("attack", as_="Гвоздь", target="Рейдер", faces="hit=84 power=84")
    for modifier, health in [(5, 48), (-5, 60), (10, 48), (20, 48)]:
        assert not (await table.do("gm amend", modifier=modifier)).private
        assert await table.hp("Рейдер") == health
    for health in (48, 60, 48, 48, 60):
        await table.do("gm undo")
        assert await table.hp("Рейдер") == health


async def test_rolled_dice_are_the_same_even_for_another_target(table):
    await table.do("gm spawn", template="Рейдер", count=1)
    await table.do("attack", as_="Гвоздь", target="Рейдер", modifier=100)
    dice, health = dice_in(await table.press(table.gm, "Подробнее")), await table.hp("Рейдер")
    await table.do("gm amend", target="Рейдер-1")
    assert dice_in(await table.press(table.gm, "Подробнее")) == dice
    assert (await table.hp("Рейдер"), await table.hp("Рейдер-1")) == (60, health)


async def test_one_members_new_hit_does_not_take_anothers_face(table):
    await table.do("gm spawn", template="Рейдер", count=2)
    await table.do("attack", as_="Рейдер-*", target="Гвоздь", faces="hit=81,41 power=61,11")
    await table.do("gm amend", modifier=10)
    # The second keeps power 61 for 6, and the first takes the unused 11 for 3.
    assert [wound["open"] for wound in (await table.sheet("Гвоздь"))["state"]["wounds"]] == [3, 6]


async def test_an_amendment_names_what_is_in_its_way(table):
    attack = await table.do("attack", as_="Гвоздь", target="Рейдер", faces="hit=41 power=84")
    later = await hurt(table, "Рейдер", 1)
    refusal = await table.do("gm amend", entry=attack.entry, modifier=-50)
    assert refusal.private
    assert f"#{later.entry}" in refusal.text


async def test_an_amendment_gives_the_answers_that_were_given(world):
    table = await world.table("heresy")
    await table.add(HERETIC)
    await table.add(CASSIA | {"defence": "ask"}, owner=table.player)
    await table.do("attack", as_="Еретик", target="Кассия", faces="hit=34 reaction=53 damage=2")
    await table.press(table.player, "Уклониться")
    # 2 + 2 + Strength Bonus 3, less armour 3 - 2 and Toughness Bonus 3.
    for modifier, damage in [(-20, 0), (10, 3)]:
        await table.do("gm amend", modifier=modifier)
        assert (await table.sheet("Кассия"))["state"]["damage"] == damage
        assert "Открытых вопросов нет" in (await table.do("gm resolve")).text


@pytest.mark.parametrize("resolved", [False, True])
async def test_a_declaration_is_amended_before_or_after_its_round(world, resolved):
    table = await world.table("duel")
    await table.add(ANSELM, BRUNO)
    await table.do("campaign set", option="declarations", value="together")
    await table.do("fight start")
    await table.do("fight add", who="*")
    declared = await table.do("attack", as_="Бруно", target="Ансельм", faces="hit=60 damage=5 soak=90")
    if resolved:
        await table.do("fight round")
        assert await table.hp("Ансельм") == 12
    assert not (await table.do("gm amend", entry=declared.entry, modifier=10)).private
    if not resolved:
        await table.do("fight round")
    assert await table.hp("Ансельм") == 8
    assert "Раунд 2" in (await table.do("fight show")).text


async def test_a_group_shares_out_the_faces_of_its_declarations(world):
    table = await world.table("duel")
    await table.add(ANSELM, BRUNO)
    await table.do("campaign set", option="declarations", value="together")
    await table.do("gm spawn", template="Бруно", count=2)
    await table.do("fight start")
    await table.do("fight add", who="Ансельм, Бруно-*")
    await table.do("attack", as_="Бруно-*", target="Ансельм", faces="hit=50,50 damage=3,4 soak=90,90")
    await table.do("fight round")
    assert await table.hp("Ансельм") == 12 - 2 - 3


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("gm undo", {}),
        ("gm amend", {"modifier": 10}),
        ("gm damage", {"target": "Рейдер", "amount": 5}),
        ("gm radiation", {"target": "Рейдер", "amount": 5}),
        ("gm poison", {"target": "Рейдер"}),
        ("gm level", {"target": "Гвоздь"}),
        ("gm set", {"target": "Гвоздь", "field": "Сила", "value": "10"}),
        ("gm condition", {"target": "Рейдер", "name": "dead"}),
        ("gm spawn", {"template": "Рейдер"}),
        ("gm resolve", {}),
        ("time advance", {"span": "1d"}),
        ("crit", {"location": "head", "target": "Рейдер"}),
    ],
)
async def test_corrections_are_the_gms(table, path, options):
    before = await table.sheet("*")
    reply = await table.do(path, by=table.player, **options)
    assert reply.private
    assert "только мастер" in reply.text
    assert await table.sheet("*") == before


async def test_an_undoing_recalls_what_it_took_back(table):
    attack = await table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    assert f"#{attack.entry} (атака · Гвоздь, Рейдер)" in (await table.do("gm undo")).text
    await table.do("gm spawn", template="Рейдер")
    assert "Рейдер-1" in (await table.do("gm undo")).text


async def test_undoing_a_secret_roll_does_not_tell_whom_it_was_about(table):
    roll = await table.do("roll", as_="Рейдер", dice="Скрытность", secret="blind")
    undo = await table.do("gm undo", entry=roll.entry)
    assert not undo.private
    assert "Рейдер" not in undo.text


@pytest.mark.parametrize(("modifier", "shown"), [(30, "модификатор +30"), (-30, "модификатор −30")])
async def test_an_amended_modifier_shows_its_sign(table, modifier, shown):
    await table.do("attack", as_="Гвоздь", target="Рейдер", faces="hit=92")
    assert shown in (await table.do("gm amend", modifier=modifier)).text


async def test_an_amended_private_roll_is_announced_and_stays_its_rollers(table):
    await table.do("roll", by=table.player, dice="Медицина", secret="private")
    await table.do("gm amend", modifier=10)
    again = await table.do("gm amend", modifier=50)
    assert f"исправляет тайный бросок #{again.entry - 1}" in post_of(table, again)
    assert "против 70" in (await table.press(table.player, "Подробнее")).text
    assert "из 70" not in (await table.press(table.other, "Подробнее")).text


async def test_entries_that_stand_are_offered_to_the_gm_alone(table):
    attack = await table.do("attack", as_="Гвоздь", target="Рейдер", faces="hit=51 power=84")
    roll = await table.do("roll", dice="1d6")
    damage = await hurt(table, "Гвоздь", 5)
    undo = await table.do("gm undo")

    async def offered(path, text="", **options):
        return [int(label.split()[0][1:]) for label in await table.suggest(path, "entry", text, **options)]

    assert (await offered("gm undo"))[:3] == [undo.entry, roll.entry, attack.entry]
    assert (await offered("gm undo", str(damage.entry)))[0] == roll.entry
    assert await offered("gm amend") == [attack.entry]
    assert await offered("gm undo", by=table.player) == []


@pytest.mark.parametrize("limit", ["MOST_DEPENDENTS", "FURTHEST_BACK"])
async def test_too_large_an_undo_is_refused_with_its_limit(table, monkeypatch, limit):
    monkeypatch.setattr(f"bot.services.journal.dependencies.{limit}", 2)
    first, second, *_ = [await table.do("gm damage", target="Рейдер", amount=1) for _ in range(4)]
    assert "больше 2" in (await table.do("gm undo", entry=first.entry, cascade=True)).text
    await table.do("gm undo", entry=second.entry, cascade=True)
    await table.press(table.gm, "Отменить всё")
    assert await table.hp("Рейдер") == 59
