import pytest

from bot.play.markdown import plain, render, unstyled
from bot.play.screen import wrap_line


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("= **14**", "= 14"),
        ("(4, ~~1~~)", "(4, ~1~)"),
        ("__under__ <:axe:12>", "under :axe:"),
        (r"Mummy-\*", "Mummy-*"),
        ("[#7](https://discord.com/channels/1/2/3) a roll", "#7 a roll"),
        ("<@1> and <@2>", "@a_b_ and <@2>"),
        ("type `press Details`", "type `press Details`"),
        ("red\x1b[31m", "red[31m"),
    ],
)
def test_markdown_without_colours(markdown, shown):
    assert [
        unstyled(line) for line in render(markdown, lambda found: {"<@1>": "@a_b_"}.get(found[0], found[0]))
    ] == [shown]


@pytest.mark.parametrize(
    ("line", "rows"),
    [
        ([("", "│ "), ("", "one two three four")], ["│ one two", "│ three", "│ four"]),
        ([("", "damage "), ("bold", "125"), ("", ", ok")], ["damage", "125, ok"]),
        ([("", "http://127.0.0.1/#key")], ["http://127.0.0.1/#key"]),
        ([], [""]),
    ],
)
def test_a_long_line_breaks_between_words(line, rows):
    assert [plain(row) for row in wrap_line(line, 10)] == rows
