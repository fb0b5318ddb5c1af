"""/privacy, `rentgen campaigns` and `rentgen erase`."""

from bot.storage.engines import database_url as parsed
from tests.bot.archives import exported, restore, stored
from tests.storage.samples import contents
from tests.support.cast import NAIL


async def everything(world):
    return repr(await contents(parsed(world.settings.database_url)))


async def forget(table, user):
    await table.do("privacy forget", by=user)
    return await table.press(user, "Забыть меня")


async def test_a_person_is_forgotten_on_every_server(world, table):
    player, elsewhere = table.player, await world.table("sonne")
    same = elsewhere.guild.add_member(player.user)
    await elsewhere.add(
        NAIL | {"notes": "тайник у моста", "items": [f"Вещь {n}" for n in range(150)]}, owner=same
    )
    await elsewhere.add(NAIL | {"notes": "тайник в подвале"}, by=same)
    await elsewhere.do("campaign gm", user=same)
    await table.do("macro save", by=player, name="Удар", dice="2d6")
    await table.do("fight start")
    await table.do("fight add", who="*")
    await table.do("turn", by=player)
    await table.do("roll", by=player, dice="1d6", secret="private")
    await table.do("gm damage", target="Гвоздь", amount=5)
    await table.do("away", by=table.other, span="3d", orders="delegate", delegate=player)
    await table.do("away", by=player, span="3d")
    shown = await table.do("privacy show", by=player)
    assert shown.private
    for fact in ("Удар", "Гвоздь", "Вы её мастер", "заметками: 1", "Срок вашего отсутствия"):
        assert fact in shown.text

    assert (await forget(table, player)).private

    left = await everything(world)
    assert [word for word in (str(player.id), "тайник", "Удар'") if word in left] == []
    assert str(table.other.id) in left
    assert "ничего не хранится" in (await table.do("privacy show", by=player)).text
    assert await table.hp("Гвоздь") == 50
    while await table.hp("Гвоздь") == 50:
        assert not (await table.do("gm undo")).private
    assert (await stored(table)).members[1].owner is None
    assert "Гвоздь" in (await table.do("log")).text
    for there in (table, elsewhere):
        assert not (await restore(await world.table(), await exported(there))).private


async def test_a_campaign_outlives_its_only_gm(world, table):
    await forget(table, table.gm)
    assert str(table.gm.id) not in await everything(world)
    assert not (await table.do("attack", by=table.player, target="Рейдер")).private
    assert (await table.do("campaign show", by=table.player)).text
    assert (await stored(table)).gms == ()


async def test_the_host_lists_and_erases_a_server_that_is_gone(world, table, rentgen):
    staying = await world.table("duel")
    await table.do("macro save", name="Удар", dice="2d6")
    world.bot.dispatch("guild_remove", world.bot.get_guild(table.guild.id))
    await world.env.settle()

    code, text = await rentgen("campaigns")
    assert (code, text.count("Пустошь"), text.count("removed the bot")) == (0, 2, 1)
    assert f"{table.guild.id}, which removed the bot" in text
    assert (await rentgen("erase", 99))[0] == 1
    assert (await rentgen("erase", table.channel.id))[0] == 0

    assert str(table.guild.id) not in await everything(world)
    assert await stored(table) is None
    assert await stored(staying)
    assert (await rentgen("erase", "--server", staying.guild.id))[0] == 0
    assert "no campaigns" in (await rentgen("campaigns"))[1]
