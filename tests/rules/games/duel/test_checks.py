from fractions import Fraction
from itertools import product

import pytest

from rules.core.rolling import DiceState
from rules.games.duel.checks import ContestDecided, edge, roll
from rules.games.duel.grades import Grade, grade_of
from rules.text.phrases import Mark


@pytest.mark.parametrize(
    ("advantage", "per_cent"), [(-2, "12.5"), (-1, "25"), (0, "50"), (1, "75"), (2, "87.5")]
)
def test_every_throw_at_skill_50(seat, advantage, per_cent):
    bench = seat()
    throws = list(product(range(1, 101), *[range(10)] * abs(advantage)))
    passed = 0
    for face, *tens in throws:
        bench.scene.dice_state = DiceState(origin="", supplied={"test": (face,), "tens": tuple(tens)})
        passed += roll(bench.scene, bench["ann"], "medicine", "test", edges=edge("given", advantage)).passed
    assert Fraction(100 * passed, len(throws)) == Fraction(per_cent)


@pytest.mark.parametrize(
    ("rating", "failures", "plain", "hard", "legendary"),
    [(55, 45, 28, 16, 11), (100, 1, 49, 30, 20), (4, 96, 2, 2, 0), (0, 100, 0, 0, 0), (-20, 100, 0, 0, 0)],
)
def test_faces_of_each_grade(rating, failures, plain, hard, legendary):
    grades = [grade_of(face, rating) for face in range(1, 101)]
    assert [grades.count(grade) for grade in Grade] == [failures, plain, hard, legendary]


@pytest.mark.parametrize(("face", "marks"), [(35, Mark.SUCCESS), (36, Mark.NONE)])
def test_a_check_with_a_modifier(seat, face, marks):
    bench = seat()
    bench.do("roll", "check", {"test": face}, actor="ann", check="fencing", modifier=-20)
    assert bench.scene.marks() == marks
    assert bench.post("en").count(f"d100 = **{face}**") == 1


@pytest.mark.parametrize(
    ("theirs", "faces", "winner"),
    [
        ("build", [25, 28], "ann"),
        ("build", [26, 27], "bob"),
        ("build", [26, 28], "bob"),
        ("dodge", [50, 21], "ann"),
        ("build", [51, 55], "bob"),
        ("build", [51, 56], None),
        (None, [30, 40], None),
    ],
)
def test_an_opposed_roll_of_strength(seat, theirs, faces, winner):
    bench = seat()
    bench.do(
        "roll", "check", {"test": faces}, actor="ann", target="bob", check="strength", opposed_check=theirs
    )
    [contest] = bench.told(ContestDecided)
    assert (contest.winner and contest.winner.name) == winner
