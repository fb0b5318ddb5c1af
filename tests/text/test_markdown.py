import pytest

from bot.text.markdown import inline_parser, to_html


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("<img src=x onerror=alert(1)> &amp;", "<p>&lt;img src=x onerror=alert(1)&gt; &amp;amp;</p>"),
        ("[а](javascript:alert(1))", "<p>[а](javascript:alert(1))</p>"),
        ("- Стой!\n- Зачем?", "<p>- Стой!\n- Зачем?</p>"),
        ("> а\n> б\nв", '<p class="quote">а\nб</p><p>в</p>'),
        ("```\n**<b>** ||а||\n```", '<p class="code">**&lt;b&gt;** ||а||</p>'),
        (r"~~а~~ \*б\*", "<p><s>а</s> *б*</p>"),
        (
            "||а\n> б||",
            '<p><span class="spoiler" tabindex="0">а</span></p>'
            '<p class="quote"><span class="spoiler" tabindex="0">б</span></p>',
        ),
    ],
)
def test_markdown_is_drawn_and_all_else_stays_text(markdown, html):
    assert to_html(markdown) == html


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("-# <@1> ~~4~~", '<p class="small"><span class="mention">@&lt;Fox_*</span> <s>4</s></p>'),
        ("`<@1>` \\<@1>", "<p><code>&lt;@1&gt;</code> &lt;@1&gt;</p>"),
        ("||**20**|| \\||1||", '<p><span class="spoiler" tabindex="0"><strong>20</strong></span> ||1||</p>'),
        ("[a](https://example.org)", '<p><a href="https://example.org">a</a></p>'),
        ("<img src=x> [a](javascript:b)", "<p>&lt;img src=x&gt; [a](javascript:b)</p>"),
    ],
)
def test_mentions_and_links_are_drawn_on_request(markdown, html):
    assert to_html(markdown, inline_parser("link"), lambda _found: "@<Fox_*") == html
