"""An amendment repeats an action, and leaves alone what only came along with it."""

from tests.bot.archives import stored


async def test_a_player_who_came_back_by_acting_is_not_sent_away_again(table):
    await table.do("away", by=table.player, span="3d")
    await table.do("attack", by=table.player, target="Рейдер")
    assert not (await table.do("gm amend", modifier=10)).private
    assert not (await stored(table)).absences


async def test_an_npc_revealed_in_a_private_thread_stays_unknown_outside_it(table):
    thread = await table.thread(private=True)
    await table.do("gm npc", name="Тень", hp=9, attack=50, damage="3", hidden=True)
    await table.do("attack", at=thread, as_="Тень", target="Лиса")
    assert not (await table.do("gm amend", at=thread, modifier=10)).private
    assert "Тень" in str(await table.suggest("attack", "target", by=table.other, at=thread))
    assert "Тень" not in str(await table.suggest("attack", "target", by=table.player))


async def test_an_npc_who_became_known_by_a_roll_stays_known(table):
    await table.do("gm npc", at=await table.thread(private=True), name="Тень", hp=9)
    await table.do("roll", as_="Тень", dice="Скрытность")
    assert not (await table.do("gm amend", modifier=10)).private
    assert "Тень" in str(await table.suggest("attack", "target", by=table.player))


async def test_a_secret_thing_that_was_handed_over_stays_known(table):
    await table.do("catalogue add", file=("things.yaml", "things: [{name: Жетон, secret: true}]".encode()))
    await table.do("gm award", who="Рейдер", item="Жетон")
    given = await table.do("bag give", as_="Рейдер", item="Жетон", target="Гвоздь")
    amended = await table.do("gm amend", entry=given.entry, target="Лиса")
    assert not amended.private, amended.text
    assert "Жетон" in (await table.do("catalogue list", by=table.other, search="Жет")).text
