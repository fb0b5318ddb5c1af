"""A table's own conditions and skills in Sonne's sums."""

import pytest

from rules.games.sonne.rolls import Checked


def chance(seat, check, effect, **sheet):
    bearer = {"state": {"conditions": [{"id": "own", "label": "High", "effect": effect}]}, **sheet}
    bench = seat({"plain": bearer})
    bench.do("roll", "check", {"test": 5}, actor="plain", check=check)
    return bench.told(Checked)[0].chance


@pytest.mark.parametrize(
    ("check", "effect", "added"),
    [
        ("strength", "strength +2, agility -1", 2),
        ("strength", "tests -10", -1),
        ("strength", "tests -15", -1),
        ("strength", "tests +20", 2),
        ("medicine", "medicine +15", 15),
        ("medicine", "tests -15", -15),
        ("shamanism", "luck +2", 4),  # 2 × (Perception + Luck)
    ],
)
def test_an_effect_is_a_term_of_its_own(seat, check, effect, added):
    assert chance(seat, check, effect).parts[1:] == (("High", added),)


def test_an_own_skill_is_a_percentile_test(seat):
    parts = chance(seat, "Танцы", "«танцы» +5", own_skills={"Танцы": 45}).parts
    assert parts == (("Танцы", 45), ("High", 5))


def test_a_sheet_shows_what_a_weapon_costs(seat):
    bench = seat()
    lines = [line for section in bench.system.describe(bench["hero"], {}) for line in section.lines]
    assert [line.args["ap"] for line in lines if line.key == "sonne-sheet-weapon"] == [5, 4]
