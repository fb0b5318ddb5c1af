import re
from datetime import UTC, datetime, timedelta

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
