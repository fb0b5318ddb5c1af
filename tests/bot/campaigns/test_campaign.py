import discord
import pytest

from tests.support.cast import NAIL


def manager(table):
    role = table.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    return table.seat("manager", roles=[role])


async def test_threads_inherit_and_other_channels_and_servers_do_not(world, table):
    neighbour, abroad = await world.table("sonne", beside=table), await world.table("sonne")
    for other in (neighbour, abroad):
        await other.add(NAIL)
    await table.do("gm damage", at=await table.thread(), target="Гвоздь", amount=5)
    assert [await one.hp("Гвоздь") for one in (table, neighbour, abroad)] == [50, 55, 55]


async def test_a_channel_and_its_threads_hold_one_campaign(table):
    for place in (table.channel, await table.thread()):
        reply = await table.do("campaign create", by=table.player, at=place, name="Другая", system="duel")
        assert "уже идёт" in reply.text


async def test_posts_speak_the_campaigns_language_and_refusals_the_users(table):
    await table.do("campaign set", option="язык", value="английский")
    assert "A fight begins" in (await table.do("fight start")).text
    assert "уже идёт бой" in (await table.do("fight start")).text


async def test_a_linked_channel_shares_the_campaign_until_it_is_removed(table):
    annex = table.guild.create_text_channel("annex")
    await table.do("campaign link", channel=annex)
    assert not (await table.do("gm damage", at=annex, target="Гвоздь", amount=5)).private
    await table.do("campaign link", channel=annex, remove=True)
    assert "нет кампании" in (await table.do("gm damage", at=annex, target="Гвоздь", amount=5)).text


async def test_no_channel_is_taken_from_another_campaign_or_without_the_right_to_post(world, table):
    neighbour = await world.table("sonne", beside=table)
    closed = {table.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    news = table.guild.create_text_channel("news", overwrites=closed)
    for channel, cause in [
        (neighbour.channel, "другой кампании"),
        (await neighbour.thread(), "другой кампании"),
        (news, "нет права писать"),
    ]:
        assert cause in (await table.do("campaign link", channel=channel)).text
        assert cause in (await table.do("campaign set", option="crit_channel", value=channel.mention)).text


async def test_a_gm_appoints_others_and_a_server_manager_reassigns(table):
    assert (await table.do("campaign gm", by=table.player, user=table.player)).private
    assert (await table.do("campaign gm", user=table.gm, remove=True)).private
    boss = manager(table)
    await table.do("campaign gm", by=boss, user=table.other)
    await table.do("campaign gm", by=boss, user=table.gm, remove=True)
    assert [(await table.do("fight start", by=user)).private for user in (table.gm, boss, table.other)] == [
        True,
        True,
        False,
    ]


async def test_closing_deletes_nothing_and_frees_the_channel(table):
    await table.do("gm damage", target="Гвоздь", amount=5)
    await table.do("campaign close")
    assert "закрыта" in (await table.do("gm damage", target="Гвоздь", amount=5)).text
    assert not (await table.do("roll", dice="1d6")).private
    assert await table.hp("Гвоздь") == 50
    assert not (await table.do("campaign create", by=table.player, name="Новая", system="duel")).private

    table.channel = table.guild.create_text_channel("elsewhere")
    assert (await table.do("campaign reopen", by=table.other, name="Пустошь")).private
    await table.do("campaign reopen", name="пустошь")
    await table.world.restart()
    await table.do("gm damage", target="Гвоздь", amount=5)
    assert await table.hp("Гвоздь") == 45


async def test_creating_can_be_limited_to_a_role(world):
    table = await world.table()
    masters = table.guild.create_role("masters")
    assert "Управлять сервером" in (await table.do("campaign restrict", role=masters)).text
    await table.do("campaign restrict", by=manager(table), role=masters)
    assert (await table.do("campaign create", name="x", system="duel")).private
    assert not (
        await table.do("campaign create", by=table.seat("m", roles=[masters]), name="x", system="duel")
    ).private


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("skip_hour", "1", "Может быть"),
        ("skip_hours", "сутки", "целое число"),
        ("quiet_hours", "ночью", "23-8"),
        ("crit_channel", "где-то", "не текстовый канал"),
        ("name", "я" * 81, "80"),
    ],
)
async def test_a_bad_setting_is_explained(table, option, value, cause):
    reply = await table.do("campaign set", option=option, value=value)
    assert reply.private
    assert cause in reply.text


@pytest.mark.parametrize("system", ["sonne", "duel", "heresy"])
@pytest.mark.parametrize("language", ["ru", "en"])
async def test_every_suggested_setting_and_value_is_accepted(world, system, language):
    table = await world.table(system, language)
    for option in await table.suggest("campaign set", "option"):
        for value in (await table.suggest("campaign set", "value", option=option))[-1:]:
            assert not (await table.do("campaign set", option=option, value=value)).private
    assert "Пустошь" in (await table.do("campaign show", by=table.player)).text


async def test_a_category_is_not_linked(table):
    reply = await table.do("campaign link", channel=table.guild.create_category("game"))
    assert reply.private
    assert "категория" in reply.text
