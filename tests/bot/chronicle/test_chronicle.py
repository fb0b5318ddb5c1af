import re
from datetime import UTC, datetime, timedelta, timezone

import pytest

from bot.services.chronicle.posts import AuthorKind, ChannelPost, StoryContext
from bot.services.chronicle.writing import StoryWriter


async def story(table, **options):
    reply = await table.do("campaign story", by=table.player, **options)
    assert reply.private
    return (await reply.file()).decode()


async def test_posts_speech_and_results_are_in_order_under_their_fight(table):
    await table.other.send(table.channel, "Дверь **скрипит**.")
    await table.do("fight start")
    await table.do("say", by=table.player, text="Кто здесь?")
    await table.do("attack", by=table.player, target="Рейдер")
    page = await story(table)
    parts = [
        'href="#f1"',
        "Дверь <strong>скрипит</strong>.",
        'id="f1"',
        '<article class="character">',
        "Кто здесь?",
    ]
    places = [page.index(part) for part in parts]
    assert places == sorted(places)
    assert re.search(r'<article class="mechanics">(?:(?!</article>).)*Рейдер', page[places[-1] :], re.DOTALL)


async def test_it_holds_nothing_that_the_asker_could_not_read(table):
    await table.do("roll", dice="1d1+700", secret="blind")
    await table.do("gm set", target="Гвоздь", field="gm_notes", value="синт")
    await table.do("sheet show", character="Рейдер")
    thread = await table.thread()
    await table.other.send(thread, "в ветке")
    page = await story(table)
    assert [word for word in ("701", "синт", "60/60", "в ветке") if word in page] == []
    assert "в ветке" in await story(table, at=thread)


@pytest.mark.settings(inline_rolls=False)
async def test_without_the_intent_it_has_the_bots_posts_and_says_how_to_get_the_rest(table):
    await table.other.send(table.channel, "Дверь скрипит.")
    page = await story(table)
    assert ("Гвоздь" in page, "скрипит" in page, "Message Content Intent" in page) == (True, False, True)


def test_a_long_story_is_split_into_whole_files_that_lose_nothing():
    start, limit = datetime(2026, 1, 30, tzinfo=UTC), 20_000
    posts = [
        ChannelPost(
            n,
            start + timedelta(hours=5 * n),
            AuthorKind.PERSON,
            "<i>",
            f"пост-{n}. " + "я" * 200,
            ("<u>.png",),
        )
        for n in range(100)
    ]
    writer = StoryWriter(StoryContext("<b>", "ru", UTC, {}), "<s>", [], limit)
    files = [file.read() for file in (*writer.add(posts[:50]), *writer.add(posts[50:]), writer.finish())]
    assert len(files) > 2
    assert max(map(len, files)) <= limit
    assert re.findall(r"пост-(\d+)\.", b"".join(files).decode()) == [str(n) for n in range(100)]
    for number, page in enumerate(map(bytes.decode, files), 1):
        assert f"часть {number}" in page
        assert re.findall(r'href="#(d[^"]+)"', page) == re.findall(r'<h2 id="([^"]+)"', page)
        assert not re.search("<i>|<u>|<s>|<b><", page)


def written(*posts, language="en", zone=UTC):
    writer = StoryWriter(StoryContext("c", language, zone, {}), "game", [], 1 << 20)
    writer.add(posts)
    return writer.finish().read().decode().partition("<main>")[2]


def post(text, number=1, footer=""):
    voice = AuthorKind.MECHANICS if footer else AuthorKind.PERSON
    return ChannelPost(number, datetime(2026, 1, 30, tzinfo=UTC), voice, "", text, footer=footer)


@pytest.mark.parametrize(
    ("stamp", "language", "shown"),
    [
        ("<t:6040000000:D>", "en", "26 May 2161"),
        ("<t:0>", "ru", "1 января 1970, 03:00"),
        ("<t:0:F>", "ru", "четверг, 1 января 1970, 03:00"),
        ("<t:-86400:d>", "en", "31.12.1969"),
        ("<t:61:T>", "en", "03:01:01"),
        ("<t:61:t>", "en", "03:01"),
        ("<t:9999999999999>", "en", "&lt;t:9999999999999&gt;"),
        ("`<t:0>`", "en", "&lt;t:0&gt;"),
    ],
)
def test_a_timestamp_has_its_style_in_the_campaigns_zone(stamp, language, shown):
    assert f">{shown}</" in written(post(stamp), language=language, zone=timezone(timedelta(hours=3)))


def test_an_entry_is_linked_to_the_latest_post_with_its_number():
    page = written(
        post("a", 1, "#s1"), post("b", 2, "#4"), post("c", 3, "#4"), post("undoes #s1, #4 and #9", 4, "#5")
    )
    assert re.findall(r'<a [^>]*id="([^"]+)"', page) == ["es1", "e4", "e4-3", "e5"]
    assert 'undoes <a href="#es1">#s1</a>, <a href="#e4-3">#4</a> and #9' in page


async def test_an_undone_entry_can_be_found(table):
    await table.do("gm damage", target="Гвоздь", amount=1)
    await table.do("gm undo")
    page = await story(table)
    [anchor] = re.findall(r'<a href="#(e\d+)">#', page)
    assert f'id="{anchor}"' in page


async def test_people_have_their_server_nicknames(table):
    guild = table.channel.guild
    silent, talker = (
        guild.add_member(table.world.env.create_user(name), nick=nick)
        for name, nick in (("user1", "Тихоня_*"), ("user2", "Болтун"))
    )
    await talker.send(table.channel, "Привет.")
    await table.do("sheet owner", character="Лиса", owner=silent)
    page = await story(table)
    assert ("<b>Болтун</b>" in page, "@Тихоня_*" in page, "user" in page) == (True, True, False)


async def test_a_forward_and_a_reply_say_what_they_are(table):
    letter = await table.other.send(await table.thread(), "Жду у мельницы.", attachments=[("map.png", b"x")])
    forwarded = await table.other.forward(letter, table.channel)
    await table.player.send(table.channel, "Иду.", reply_to=forwarded)
    page = await story(table)
    assert re.search("<blockquote>.*Переслано.*Жду у мельницы.*map.png.*</blockquote>", page)
    assert f"В ответ на пост: {table.other.name}" in page
