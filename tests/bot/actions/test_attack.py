import pytest

from tests.support.cast import CRITICAL, NAIL, RAIDER
from tests.support.table import buttons_of, text_of


async def test_a_hit_updates_the_sheet_and_posts_a_few_lines(table):
    # Power 84 against defence 30 is 154% of the calibre's 8.
    reply = await table.do("attack", as_="Гвоздь", target="Рейдер", faces="hit=41 power=84")
    assert await table.hp("Рейдер") == 48
    assert not reply.private
    assert len(reply.text.splitlines()) <= 6
    assert "грани задал мастер" in reply.text
    assert buttons_of(reply.messages[0]) == ["Подробнее"]


async def test_a_player_attacks_with_their_only_character(table):
    assert "Гвоздь" in (await table.do("attack", by=table.player, target="рейдер")).text


async def test_a_critical_reaches_the_crit_channel_once(table):
    crits = table.guild.create_text_channel("crits")
    await table.do("campaign set", option="канал критов", value=crits.mention)
    await table.do("attack", as_="Гвоздь", target="Рейдер", faces="hit=41 power=84")
    reply = await table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    assert [text_of(message) for message in table.public(crits)] == [reply.text]
    assert "Кубики" in (await table.press(table.player, "Подробнее", at=crits)).text


async def test_details_are_private_and_in_the_readers_language(table):
    await table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    details = await table.press(table.seat("guest", "en"), "Подробнее")
    assert details.private
    assert "d10: 9✋, 8✋, 2✋" in details.text


async def test_a_group_attacks_in_one_post_and_leaves_out_its_dead(table):
    await table.do("gm spawn", template="Рейдер", count=4)
    await table.do("gm damage", target="Рейдер-2", amount=60)
    posts = len(table.public())
    # One miss, then power 61 against defence 61 twice, for the club's 6 each.
    await table.do("attack", as_="Рейдер-*", target="Гвоздь", faces="hit=88,41,52 power=61,61")
    assert await table.hp("Гвоздь") == 55 - 12
    assert len(table.public()) == posts + 1


async def test_a_huge_group_fits_and_its_details_have_pages(table):
    await table.add(NAIL | {"name": "Стена", "fixed": {"max_hp": 9000}})
    await table.do("gm spawn", template="Рейдер", count=50)
    assert "Подробнее" in (await table.do("attack", as_="Рейдер-*", target="Стена")).text
    await table.press(table.gm, "Подробнее")
    assert (await table.press(table.gm, "Дальше")).private


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"target": "Рейдр"}, "«Рейдер»"),
        ({"target": "Рейдер", "weapon": "орел2"}, "«Орёл»"),
        ({"target": "Рейдер", "aim": "галова"}, "«голова»"),
        ({"target": "Рейдер", "advantage": 1}, "преимущество"),
        ({"target": "Рейдер", "options": "чепуха"}, "чепуха"),
        ({"target": "Рейдер", "faces": "hit=101"}, "101"),
        ({"target": "Рейдер", "faces": "hti=3"}, "hti"),
        ({"target": "Рейдер", "faces": "41 84"}, "попадание=3"),
        ({"target": "Мумия-*"}, "никто не подходит"),
    ],
)
async def test_bad_input_is_named_and_changes_nothing(table, options, named):
    before = await table.sheet("*")
    reply = await table.do("attack", as_="Гвоздь", **options)
    assert reply.private
    assert named in reply.text
    assert await table.sheet("*") == before


@pytest.mark.parametrize("options", [{"as_": "Лиса"}, {"as_": "Рейдер"}, {"as_": "*"}, {"faces": "hit=11"}])
async def test_a_player_may_not_act_as_others_or_supply_faces(table, options):
    assert (await table.do("attack", by=table.player, target="Рейдер", **options)).private
    assert await table.hp("Рейдер") == 60


async def test_names_stay_text(table):
    await table.add(RAIDER | {"name": "__x__ @everyone <@1>"})
    reply = await table.do("attack", as_="Гвоздь", target="__x__ @everyone <@1>")
    assert "\\_\\_x\\_\\_ @\u200beveryone \\<@\u200b1>" in reply.text


async def test_a_group_leaves_out_the_member_that_it_attacks(table):
    await table.do("gm spawn", template="Рейдер", count=2)
    reply = await table.do("attack", as_="Рейдер-*", target="Рейдер-1", faces="hit=90,90")
    assert [line for line in reply.text.splitlines() if "→" in line] == ["⚔️ Рейдер-2 → Рейдер-1 · Дубина"]


async def test_a_gm_is_told_when_none_of_their_faces_was_used(table):
    reply = await table.do("roll", dice="Сила", as_="Гвоздь", faces="hit=15")
    assert "не пригодились" in reply.text
    assert "не пригодились" not in "".join(map(text_of, table.public()))
