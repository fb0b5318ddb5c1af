import pytest

from bot.text.markdown import to_html


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("<img src=x onerror=alert(1)> &amp;", "<p>&lt;img src=x onerror=alert(1)&gt; &amp;amp;</p>"),
        ("[а](javascript:alert(1))", "<p>[а](javascript:alert(1))</p>"),
        ("- Стой!\n- Зачем?", "<ul><li>Стой!</li><li>Зачем?</li></ul>"),
        ("а\n3. б\n4. в\nг", '<p>а</p><ol start="3"><li>б</li><li>в</li></ol><p>г</p>'),
        ("* а\n  * **б**", "<ul><li>а<ul><li><strong>б</strong></li></ul></li></ul>"),
        ("— Стой!\n-5 хитов\n*а* б", "<p>— Стой!\n-5 хитов\n<em>а</em> б</p>"),
        ("__а__ ___б___ в__г__", "<p><u>а</u> <u><em>б</em></u> в<u>г</u></p>"),
        ("**Имя:**а ***б** в*", "<p><strong>Имя:</strong>а <em><strong>б</strong> в</em></p>"),
        ("## а\n#### б", '<p class="heading level-2">а</p><p>#### б</p>'),
        ("> -# а\n> - б", '<blockquote><p class="small">а</p><ul><li>б</li></ul></blockquote>'),
        (">>> а\n> б", "<blockquote><p>а\n&gt; б</p></blockquote>"),
        ("- " * 60 + "а", f"<p>{'- ' * 60}а</p>"),
        ("<a:axe:1> </gm undo:2>", "<p>:axe: /gm undo</p>"),
        ("(https://a.b/_c_/d).", '<p>(<a href="https://a.b/_c_/d">https://a.b/_c_/d</a>).</p>'),
        ("<https://a.b>", '<p><a href="https://a.b">https://a.b</a></p>'),
        ('[а](<https://a.b> "||б||")', '<p><a href="https://a.b">а</a></p>'),
        ("[а](file:///b) <a@b.c>", "<p>[а](file:///b) &lt;a@b.c&gt;</p>"),
        (
            "- ||а\n- б||",
            '<ul><li><span class="spoiler" tabindex="0">а</span></li>'
            '<li><span class="spoiler" tabindex="0">б</span></li></ul>',
        ),
        ("> а\n> б\nв", "<blockquote><p>а\nб</p></blockquote><p>в</p>"),
        ("```\n**<b>** ||а||\n```", '<p class="code">**&lt;b&gt;** ||а||</p>'),
        (r"~~а~~ \*б\*", "<p><s>а</s> *б*</p>"),
        (
            "||а\n> б||",
            '<p><span class="spoiler" tabindex="0">а</span></p>'
            '<blockquote><p><span class="spoiler" tabindex="0">б</span></p></blockquote>',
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
    assert to_html(markdown, lambda _found: "@<Fox_*") == html
