import pytest

from rules.text.phrases import Refusal
from rules.text.strict_yaml import load_all, load_words, verbatim

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)


def test_values_are_read_as_written():
    assert load_all("[no, 010, 1:30, true, '7', ~]") == [["no", 10, "1:30", True, "7", None]]
    assert load_all("[007, true, ~]", verbatim) == [["007", "true", None]]


def test_a_merge_fills_in_what_is_missing():
    [document] = load_all("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}\nc: {'<<': 4}")
    assert (document["b"], document["c"]) == ({"x": 1, "y": 3}, {"<<": 4})


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        ("a: 1\nb: 2\na: 3", "yaml-repeated-key", 3),
        ("a: 1\nb: [1, 2\nc: 3\nd: 4", "yaml-malformed", 2),
        ("a: 1\nb: 'open\nc: 3", "yaml-malformed", 2),
        ("a: one\n  level 4\nb: 2", "yaml-malformed", 2),
        ("a: 1\nb: \x7f", "yaml-malformed", 2),
        ("a: &a [*a]", "yaml-malformed", 1),
        ("[" * 100_000, "yaml-too-deep", 1),
        (BOMB, "yaml-too-large", 7),
    ],
    ids=["repeat", "bracket", "quote", "stray line", "control", "cycle", "deep", "bomb"],
)
def test_a_fault_names_its_line(text, key, line):
    with pytest.raises(Refusal) as caught:
        load_all(text)
    assert (caught.value.phrase.key, caught.value.phrase.args["line"]) == (key, line)


def test_words_know_their_lines_and_an_alias_has_its_own():
    [document] = load_words("a: &a 007\nb:\n  - ~\n  - *a\nc: &c {d: 1}\ne: *c", 100)
    assert document == {"a": "007", "b": ["", "007"], "c": {"d": "1"}, "e": {"d": "1"}}
    assert [value.line for value in document.values()] == [1, 2, 5, 6]
    assert [word.line for word in document["b"]] == [3, 4]


def test_words_that_aliases_repeat_count_towards_the_limit():
    with pytest.raises(Refusal, match="yaml-too-large"):
        load_words(f"a: &a {'x' * 40}\nb: [*a, *a]", 100)
