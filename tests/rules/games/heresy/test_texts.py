"""A GM's own wording. The sample is ours, damaged in the ways that copying from a PDF damages text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.text.renderer import Renderer
from rules.text.phrases import Refusal
from tests.support.bench import Bench

PASTED = """\
Наши таблицы

•Режущий Урон – Рука

•Ударный Урон - Нога

Таблица 3-1: Критические Эффекты Режущего Урона - Рука Крит Эффект

1Перчатка распорота, и хозяин долго раз-

глядывает прореху. Это занимает

2 Раунда.

2Рукав трещит из-

за спешки портного. Штопать его

1к5 Раундов.

3Манжета укорачивается на

50%.

214

4 Пуговица улетает.

10+ Как и выше, но какие-

то нитки остаются.

Таблица 3-2: Критические эффекты Ударного Урона - Нога

Крит Эффект

2Каблук отваливается

3Шнурок рвётся.
"""


def test_a_paste_survives_its_damage(heresy):
    assert heresy.read_texts(PASTED.replace("\n", "\r\n")).found == {
        "rending-arm-1": "Перчатка распорота, и хозяин долго разглядывает прореху. Это занимает 2 Раунда.",
        "rending-arm-2": "Рукав трещит из-за спешки портного. Штопать его 1к5 Раундов.",
        "rending-arm-3": "Манжета укорачивается на 50%.",
        "rending-arm-4": "Пуговица улетает.",
        "rending-arm-10": "Как и выше, но какие-то нитки остаются.",
        "impact-leg-2": "Каблук отваливается",
        "impact-leg-3": "Шнурок рвётся.",
    }


def test_missing_rows_are_named_table_by_table(heresy):
    missing = [Renderer("en", heresy).say(phrase) for phrase in heresy.read_texts(PASTED).missing]
    assert len(missing) == 16
    assert {"Rending damage · arm: 5, 6, 7, 8, 9", "Energy damage · head: the whole table"} <= set(missing)


@pytest.mark.parametrize(
    "text",
    [
        "energy:\n  head:\n    1: Sparks.\n    10+: {text: Ash.}\n",
        "Энергетический:\n  Голова: [Sparks., '', '', '', '', '', '', '', '', Ash.]\n",
        "Table 1-1: Energy Critical Effects – Head\nCritical Damage Effect\n1 Sparks.\n10+ Ash.\n",
        "## Energy (head)\n1. Sparks.\n10) Ash.\n",
        "Energy damage - Head\n1\nSparks.\n10+\nAsh.\n",
    ],
)
def test_other_layouts(heresy, text):
    assert heresy.read_texts(text).found == {"energy-head-1": "Sparks.", "energy-head-10": "Ash."}


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("", "heresy-texts-unreadable"),
        ("name: Cassia\nfate: 2", "heresy-texts-unreadable"),
        ("energy:\n  head: [Sparks", "yaml-malformed"),
        ("Energy - Head\n1 " + "Long. " * 200, "heresy-text-too-long"),
    ],
)
def test_a_file_that_will_not_do_is_refused(heresy, text, refusal):
    with pytest.raises(Refusal, match=refusal):
        heresy.read_texts(text)


@given(st.lists(st.sampled_from(PASTED.splitlines()) | st.text(max_size=6)))
def test_any_file_gives_texts_or_a_refusal(heresy, lines):
    try:
        texts = heresy.read_texts("\n".join(lines))
    except Refusal:
        return
    assert texts.found
    assert all(texts.found.values())


def test_a_post_uses_the_campaigns_words_as_plain_text_over_our_mechanics(heresy):
    bench = Bench(heresy, {})
    bench.scene.texts = {"energy-arm-10": "**Gone** @everyone"}
    bench.do("crit", "table", damage_type="energy", location="arm", amount=10)
    assert bench.post("en").splitlines()[1:] == ["> \\*\\*Gone\\*\\* @\u200beveryone", "• Death"]
