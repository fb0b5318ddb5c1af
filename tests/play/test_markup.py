import pytest

from bot.play.web.markup import to_html


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("> a row\nits effect", '<div class="quote">a row</div><div class="line">its effect</div>'),
        ("-# <@1> ~~4~~", '<div class="small"><span class="mention">@Fox_*</span> <s>4</s></div>'),
        (
            "||**20**|| \\||1||",
            '<div class="line"><span class="spoiler"><strong>20</strong></span> ||1||</div>',
        ),
        ("```\n<i>**a**\n```", "<pre>&lt;i&gt;**a**</pre>"),
        ("<img src=x> [a](javascript:b)", '<div class="line">&lt;img src=x&gt; [a](javascript:b)</div>'),
    ],
)
def test_markdown_is_drawn_as_discord_draws_it(markdown, html):
    assert to_html(markdown, {"<@1>": "@Fox_*"}) == html
