import re
from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
# Every other page is for players or GMs.
FOR_HOSTS = {"hosting.md", "data.md", "performance.md"}
FOR_DEVELOPERS = {"architecture.md", "adding-a-game.md", "engine.md", "library.md", "local-table.md"}
RUSSIAN = [page for page in PAGES if page.name.endswith(".ru.md")]
FOR_USERS = [
    page
    for page in PAGES
    if DOCS in page.parents and page not in RUSSIAN and page.name not in FOR_HOSTS | FOR_DEVELOPERS
]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def russian_twin(page):
    return page.with_suffix(".ru.md")


@cache
def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def addresses_in(tokens):
    for token in tokens:
        yield from (token.attrs[key] for key in ("href", "src") if key in token.attrs)
        if token.type in ("html_block", "html_inline"):
            yield from re.findall(r'(?:href|src)="([^"]*)"', token.content)
        yield from addresses_in(token.children or ())


def links_of(page, before_line=None):
    """The file and the fragment of each relative link."""
    tokens = [one for one in tokens_of(page) if not before_line or (one.map and one.map[0] < before_line)]
    return [
        ((page.parent / unquote(link.path)).resolve() if link.path else page, unquote(link.fragment))
        for link in map(urlsplit, addresses_in(tokens))
        if not link.scheme
    ]


def anchors_of(page):
    """The fragments that GitHub gives to the headings."""
    tokens, slugs = tokens_of(page), Counter()
    for opening, heading in pairwise(tokens):
        if opening.type == "heading_open":
            words = "".join(child.content for child in heading.children).lower()
            slugs[re.sub(r"[^\w -]", "", words).replace(" ", "-")] += 1
    return {f"{slug}-{n}" if n else slug for slug, count in slugs.items() for n in range(count)}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{name_of(file)}#{fragment}"
        for file, fragment in links_of(page)
        if not file.exists() or (fragment and fragment not in anchors_of(file))
    ]
    assert broken == []


@pytest.mark.parametrize("page", FOR_USERS, ids=name_of)
def test_a_page_for_users_and_its_russian_twin_begin_with_links_to_each_other(page):
    twin = russian_twin(page)
    assert twin.exists()
    assert (twin, "") in links_of(page, before_line=5)
    assert (page, "") in links_of(twin, before_line=5)


@pytest.mark.parametrize("page", RUSSIAN, ids=name_of)
def test_a_russian_page_links_to_russian_pages_where_they_exist(page):
    english = [file for file, _ in links_of(page) if russian_twin(file) in RUSSIAN]
    assert [name_of(file) for file in english if russian_twin(file) != page] == []
