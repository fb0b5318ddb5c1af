"""/campaign story when Discord is slow to give the history, or refuses it."""

from tests.support.loopback import until


def history_of(table):
    return f"GET .*/channels/{table.channel.id}/messages$"


def test_a_slow_history_holds_up_nobody_and_is_read_once(bot, table):
    slow = bot.discord.trouble(history_of(table), held=True)
    story = table.do("campaign story")
    assert not table.do("roll", dice="1d6").private
    assert "still writing" in table.do("campaign story").text
    slow.held = False
    assert "Гвоздь" in until(lambda: story.messages[0].files, "the file")["story.html"].decode()
    assert "The story so far" in story.text


def test_a_bot_that_may_not_read_the_history_says_what_it_needs(bot, table):
    bot.discord.trouble(history_of(table), 403, code=50001)
    story = table.do("campaign story")
    until(lambda: "Read Message History" in story.text, "the refusal")
