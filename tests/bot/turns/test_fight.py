import pytest

from tests.support.cast import RAIDER, attributes
from tests.support.table import text_of

MISS = {"target": "Рейдер", "modifier": -200}


def trackers(table, at=None):
    return [post for post in table.public(at) if post.embeds and "Раунд" in (post.embeds[0].title or "")]


def up(table, at=None):
    [tracker] = trackers(table, at)
    return [line.split("**")[1] for line in text_of(tracker).splitlines() if line.startswith("▶")]


def pinged(reply):
    return set(reply.messages[0].content.split())


@pytest.fixture
async def fight(table):
    await table.do("fight start")
    await table.do("fight add", who="*")
    return table


async def test_players_go_in_any_order_and_whoever_is_up_is_pinged_once(table):
    await table.do("fight start")
    assert pinged(await table.do("fight add", who="*")) == {table.player.mention, table.other.mention}
    assert up(table) == ["Гвоздь", "Лиса"]
    assert pinged(await table.do("fight done", by=table.other)) == set()
    assert up(table) == ["Гвоздь"]
    assert pinged(await table.do("fight done", by=table.player)) == {table.gm.mention}
    assert up(table) == ["Рейдер"]
    assert "Раунд 2" in (await table.do("fight done")).text
    assert up(table) == ["Гвоздь", "Лиса"]


async def test_the_order_of_adding_does_not_matter_until_someone_acts(table):
    await table.do("fight start")
    await table.do("fight add", who="Рейдер")
    await table.do("fight add", who="Гвоздь")
    assert pinged(await table.do("fight add", who="Лиса")) == {table.other.mention}
    assert up(table) == ["Гвоздь", "Лиса"]


async def test_a_player_is_refused_out_of_points_or_turn_and_a_gm_is_warned(fight):
    assert not (await fight.do("attack", by=fight.player, **MISS)).private
    assert "не хватает очков" in (await fight.do("attack", by=fight.player, **MISS)).text
    await fight.do("fight done", by=fight.player)
    refused = await fight.do("attack", by=fight.player, **MISS)
    assert refused.private
    assert "не ходит" in refused.text
    post, warning = (await fight.do("attack", as_="Гвоздь", **MISS)).messages
    assert (post.ephemeral, warning.ephemeral) == (False, True)


async def test_joining_leaving_and_dying_skip_and_repeat_nobody(table):
    await table.add(
        *(RAIDER | {"name": f"П{n}", "attributes": attributes(5, n, 5, 5, 5, 5, 5)} for n in range(4, 11))
    )
    await table.do("fight start", order="initiative")
    await table.do("fight add", who="П9, П8, П6, П5")
    await table.do("fight next")
    await table.do("fight add", who="П10, П7")
    await table.do("fight remove", who="П9")
    await table.do("fight add", who="П9")
    assert up(table) == ["П8"]
    await table.do("gm damage", target="П8, П6", amount=60)
    order = []
    for _ in range(5):
        order += up(table)
        await table.do("fight next")
    assert order == ["П7", "П5", "П10", "П9", "П7"]


async def test_a_long_action_carries_over_by_itself(fight):
    await fight.do("gm damage", target="Гвоздь", amount=5)
    await fight.do("gm condition", target="Гвоздь", name="bleeding")
    await fight.do("heal", as_="Лиса", target="Гвоздь", treatment="stop_bleeding", faces="test=30")
    assert "bleeding" in await fight.conditions("Гвоздь")
    await fight.do("fight round")
    assert "bleeding" not in await fight.conditions("Гвоздь")


async def test_conditions_count_their_bearers_own_turns(fight):
    await fight.do("gm condition", target="Гвоздь, Рейдер", name="blind", duration="1")
    await fight.do("fight round")
    # Гвоздь was in the middle of a turn, which does not count.
    assert (await fight.conditions("Гвоздь"), await fight.conditions("Рейдер")) == ({"blind"}, set())
    await fight.do("fight round")
    assert await fight.conditions("Гвоздь") == set()


async def test_a_stunned_player_holds_nobody_back(fight):
    await fight.do("gm condition", target="Лиса", name="stunned")
    await fight.do("fight done", by=fight.player)
    assert up(fight) == ["Рейдер"]


async def test_with_everyone_down_rounds_do_not_run_by_themselves(fight):
    await fight.do("gm condition", target="*", name="unconscious", duration="3ч")
    await fight.do("roll", dice="1d6")
    assert "Раунд 1" in text_of(trackers(fight)[0])


async def test_the_tracker_is_one_message_that_follows_the_rounds_and_comes_back_if_deleted(fight):
    [start] = trackers(fight)
    await fight.do("fight done", by=fight.player)
    assert [tracker.id for tracker in trackers(fight)] == [start.id]
    await fight.do("fight round")
    [first] = trackers(fight)
    assert first.id == fight.public()[-1].id != start.id
    await fight.world.bot.get_partial_messageable(fight.channel.id).get_partial_message(first.id).delete()
    await fight.world.env.settle()
    [second] = trackers(fight)
    assert second.id != first.id
    await fight.do("fight end")
    assert trackers(fight) == []


async def test_each_thread_has_its_own_fight_and_a_character_only_one(fight):
    thread = await fight.thread()
    assert not (await fight.do("fight start", at=thread)).private
    assert "уже участвует" in (await fight.do("fight add", at=thread, who="Гвоздь")).text


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("fight start", {}),
        ("fight add", {"who": "Гвоздь"}),
        ("fight remove", {"who": "Рейдер"}),
        ("fight next", {}),
        ("fight round", {}),
        ("fight end", {}),
        ("fight done", {"as_": "Лиса"}),
    ],
)
async def test_only_the_gm_runs_the_fight(fight, path, options):
    assert (await fight.do(path, by=fight.player, **options)).private
    assert up(fight) == ["Гвоздь", "Лиса"]


async def test_a_reminder_comes_once_and_then_the_silent_are_skipped(fight):
    await fight.do("campaign set", option="reminder_hours", value="24")
    await fight.do("campaign set", option="skip_hours", value="48")
    await fight.do("fight done", by=fight.other)
    posts = len(fight.public())
    await fight.world.wait(hours=23)
    assert len(fight.public()) == posts
    await fight.world.wait(hours=2)
    await fight.world.wait(hours=2)
    assert [post.content for post in fight.public()[posts:]] == [fight.player.mention]
    await fight.world.restart()
    await fight.world.wait(hours=22)
    assert up(fight) == ["Рейдер"]
    await fight.world.wait(hours=500)
    assert up(fight) == ["Рейдер"]


async def test_nothing_falls_due_in_quiet_hours(fight):
    await fight.do("campaign set", option="skip_hours", value="12")
    await fight.do("campaign set", option="quiet_hours", value="23-8")
    await fight.world.wait(hours=19)
    assert up(fight) == ["Гвоздь", "Лиса"]
    await fight.world.wait(hours=1)
    assert up(fight) == ["Рейдер"]


async def test_real_time_does_not_bleed_a_silent_table(fight):
    await fight.do("fight remove", who="Рейдер")
    await fight.do("gm condition", target="Гвоздь", name="bleeding")
    await fight.do("campaign set", option="skip_hours", value="1")
    for _ in range(5):
        await fight.world.wait(hours=2)
    # The round in which the GM last acted ends, and the next one waits for a person.
    assert await fight.hp("Гвоздь") == 54


async def test_three_rounds_in_a_thread_with_restarts_silence_an_undo_and_an_amendment(table):
    thread, world = await table.thread(), table.world

    async def do(path, **options):
        reply = await table.do(path, at=thread, **options)
        assert not reply.private, reply.text
        return reply

    await do("campaign set", option="skip_hours", value="24")
    await do("gm spawn", template="Рейдер", count=4)
    await do("fight start")
    await do("fight add", who="Гвоздь, Лиса, Рейдер-*")

    await do("attack", as_="Гвоздь", target="Рейдер-1", faces="hit=92 power=84")
    await table.do("fight done", at=thread, by=table.player)
    await world.restart()
    await do("gm amend", modifier=10)
    assert await table.hp("Рейдер-1") == 48
    assert up(table, thread) == ["Лиса"]
    await do("fight done", by=table.other)
    await do("attack", as_="Рейдер-*", target="Гвоздь", faces="hit=88,41,52,90 power=61,61")
    await do("fight next")

    await do("attack", by=table.player, target="Рейдер-2", modifier=-200)
    await table.do("fight done", at=thread, by=table.player)
    await world.restart()
    await world.wait(hours=25)
    assert up(table, thread) == [f"Рейдер-{n}" for n in (1, 2, 3, 4)]
    await do("gm damage", target="Гвоздь", amount=500)
    assert "dead" in await table.conditions("Гвоздь")
    await do("gm undo")
    await do("fight next")

    assert "Раунд 3" in text_of(trackers(table, thread)[0])
    assert up(table, thread) == ["Гвоздь", "Лиса"]
    await do("attack", as_="Гвоздь", target="Рейдер-1", faces="hit=41 power=30")
    await do("fight round")
    await do("fight end")
    assert [await table.hp(name) for name in ("Гвоздь", "Рейдер-1", "Рейдер-2")] == [43, 40, 60]
