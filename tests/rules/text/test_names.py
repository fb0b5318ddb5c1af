import pytest

from rules.text.names import suggest_name

KNOWN = {name: name for name in ("медицина", "меч", "восприятие", "энергетическое оружие")}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Медицына", "медицина"),
        ("меш", "меч"),
        ("энерг", "энергетическое оружие"),
        ("енергет", "энергетическое оружие"),
        ("привет", None),
    ],
)
def test_a_misspelling_or_a_part_is_near_and_another_word_is_not(typed, expected):
    assert suggest_name(typed, KNOWN) == expected


@pytest.mark.parametrize(("typed", "name"), [("notes", "s"), ("overwatch", "move"), ("запечатать", "меч")])
def test_a_short_name_inside_another_word_is_not_near(typed, name):
    assert suggest_name(typed, {name: name}) is None


@pytest.mark.parametrize(
    ("typed", "name", "is_near"),
    [
        ("Лисой", "лиса", True),
        ("Гвоздём", "гвоздь", True),
        ("Мумия", "мумия-1", True),
        ("Dogde", "dodge", True),
        ("оружие", "лёгкое оружие", True),
        ("Плавание", "метание", False),
        ("Медитация", "медицина", False),
        ("Climbing", "gambling", False),
        ("Stealing", "healing touch", False),
        ("Марта", "карман", False),
        ("кот", "наркотики", False),
    ],
)
def test_only_a_near_name_is_suggested(typed, name, is_near):
    assert (suggest_name(typed, {name: name}) == name) is is_near
