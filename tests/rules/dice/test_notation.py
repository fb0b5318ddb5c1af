"""Each form of the notation, on scripted dice."""

import pytest

from rules.dice.scene_rolls import check_notation, roll_notation, starts_like_dice


class Scripted:
    def __init__(self, faces):
        self.faces = [int(face) for face in faces.split()]

    def roll(self, sides, purpose, *, lowest=1):
        assert purpose == "roll"
        assert lowest <= self.faces[0] < lowest + sides
        return self.faces.pop(0)


def rolled(text, faces):
    dice = Scripted(faces)
    event = roll_notation(dice, text)
    assert not dice.faces
    return event


# fmt: off
TOTALS = [
    ("2+3*1d4", "4", 14), ("1d8 + -2", "5", 3), ("--1d4", "2", 2), ("0d6+1", "", 1), ("()", "", 0),
    ("7/2", "", 3), ("-7/2", "", -3), ("-7//2", "", -4), ("7%4", "", 3), ("7/2+7/2", "", 7),
    ("1/49*49", "", 1), ("(0.1+0.7)*10", "", 8), ("1d6*1.5", "3", 4), ("1d6*.5", "4", 2),
    ("floor(-7/2)", "", -4), ("ceil(1d6/4)", "5", 2), ("round(2.5)", "", 3), ("round(-2.5)", "", -3),
    ("round(2.4)", "", 2), ("min(1d6, 3)", "5", 3), ("MAX (1d6, 3, 1d4)", "2 4", 4),
    ("1к20", "13", 13), ("2Д6+3", "4 5", 12), ("К6", "6", 6), ("1D100", "50", 50), ("d%", "100", 100),
    ("1d20−5", "9", 4), ("1d20 – 5", "9", 4), ("2d6—1", "3 3", 5), ("1d20\u00a0+\u20095", "9", 14),
    ("2 × (1d6 + 2)", "3", 10), ("6×1d6", "2", 12), ("1d6÷2", "6", 3), ("\u200e１ｄ６＋１\u200b", "2", 3),
    ("4dF", "-1 0 1 1", 1), ("4dfkh1", "-1 0 -1 0", 0), ("1dF!", "1 -1", 0),
    ("4d6k3", "2 5 5 2", 12), ("4d6k=3", "3 5 3 2", 6), ("4D6KH3", "1 5 6 3", 14), ("4d6p1", "1 1 6 3", 9),
    ("4d6dl1", "1 1 6 3", 10), ("4d6d1", "1 1 6 3", 10), ("4d6dh1", "1 5 6 3", 9),
    ("2d20kh", "4 17", 17), ("2d20kl+1", "4 17", 5), ("3d6k>=5", "4 5 6", 11), ("3d6k<=5", "4 5 6", 9),
    ("3d6kh1kl1", "2 4 6", 8), ("2d6kh1kl1", "3 3", 6), ("3d6kh2pl1", "2 4 6", 6),
    ("4d6 k3", "1 5 6 3", 14), ("4d6 d1 + 2", "1 5 6 3", 16), ("4d6 ro1 kh3", "1 5 6 3 4", 15),
    ("2d6rr1", "1 4 1 2", 6), ("2d6ro1", "1 4 1", 5), ("2d6ra6", "6 6 6", 18), ("2d6rr1rr2", "1 4 2 3", 7),
    ("2d6mi3", "1 5", 8), ("2d6ma3", "1 5", 4),
    ("2d6!", "6 2 6 1", 15), ("2d6e", "6 2 1", 9), ("1d6!>4", "5 6 4", 15), ("2d6!kh2", "6 2 3", 9),
    ("5d10t7", "7 6 10 1 8", 3), ("5d10tl7", "7 6 10 1 8", 3), ("5d10t7f1", "7 6 10 1 8", 2),
    ("2d10t>7", "7 8", 1), ("2d10f2", "1 2", -2), ("2d10!t8+1", "10 3 9", 3),
    ("{1d6, 1d8+1}kh1", "5 6", 7), ("(1d6, 4, 2)pl1", "3", 7), ("(1d6, 1d6)t4", "4 3", 1),
    ("(4d6)kh3", "1 5 6 3", 14), ("(3d6kh2)kl1", "1 5 6", 5), ("(2d6,)kh1", "2 3", 5),
    ("1d6[fire] + 2 [a; b # c]", "3", 5), ("(1d20>10)*5", "11", 5),
    ("2d6!!k1", "6 3 4", 10), ("5d10!!kh2", "4 10 7 9 8 6", 25), ("2d6!!>4", "5 6 1 5 2", 19),
    ("2d6!!t8", "6 5 2", 1), ("1d6!p", "6 6 3", 13), ("2d6!p+1", "6 2 1", 9), ("1d6!p>4", "5 2", 6),
    ("2d6!p1", "6 1 2", 8), ("3d10 ie9", "9 1 2 10 3", 25), ("1d6ie", "6 2", 8), ("2d6ir2", "2 4 1 3", 7),
    ("(1d4)d6", "2 3 4", 7), ("1d(2*3)", "6", 6), ("(1+1)к(1d4+2)kh1", "4 2 6", 6),
    ("(1d2)dF", "2 -1 -1", -2),
    ("1d(1d6)!", "3 3 1", 4), ("(-2)d6+1", "", 1), ("(3/2)d6", "4", 4), ("(4d6)d1", "1 5 6 3", 14),
    ("[[1d20+[[1d4]]]]", "10 3", 13), ("[[1d4]]d6", "1 5", 5), ("[[1d6[fire]]]*2", "3", 6),
    ("`1d20+3`", "5", 8), ("```1d20```", "5", 5), ("`1d20` attack", "5", 5), ("[[ 1d20+3 attack ]]", "5", 8),
    ("/r 1d20", "5", 5), ("!roll `d20`", "5", 5), ("/roll dice:1d20", "5", 5),
    ("1в20", "5", 5), ("1r20", "5", 5),
    ("2d6 fire + 1d4 cold", "1 2 3", 6), ("1d20 attack +5", "9", 14), ("1d20 скрытность -2 темно", "9", 7),
    ("1d20 атака Мумия-2 +5", "9", 14), ("(1d6 fire + 1d4 cold)*2", "1 2", 6), ("1d20 str+3 prof+2", "1", 6),
    ("1d20 adv", "3 17", 17), ("1d20+2 с помехой", "17 3", 5), ("1d20 ADV +5", "3 17", 22),
    ("d20dis", "3 17", 3),
    ("adv 1d20", "3 17", 17), ("1d20+1 бью с преимуществом в спину", "3 17", 18), ("1d20 (adv)", "3 17", 17),
    ("1d20 adv dis", "3", 3), ("1d4+1d20 adv", "1 3 17", 18), ("2d6 adv", "1 6 4 4", 8),
    ("20-1d20 adv", "3 17", 17), ("1d100<=45 adv", "80 30", 30), ("1d100<=45 dis", "80 30", 80),
    ("1000d1kh999kh999kh999", "1 " * 1000, 999),
]
# fmt: on


@pytest.mark.parametrize(("text", "faces", "total"), TOTALS, ids=[case[0] for case in TOTALS])
def test_total(text, faces, total):
    assert rolled(text, faces).totals == (total,)


@pytest.mark.parametrize(
    "text", ["3x 1d6", "3х1d6", "3 X d6", "3 1d6", "3#d6", "1d6; 2x 1d6;", "d6 a; d6 b;d6"]
)
def test_repeats(text):
    assert rolled(text, "1 2 3").totals == (1, 2, 3)


@pytest.mark.parametrize(
    ("text", "faces", "total", "success"),
    [
        ("1d100<=45", "45", 45, True),
        ("1d100 ≤ 45", "46", 46, False),
        ("2d6>=10", "4 6", 10, True),
        ("2d6!>=10", "6 1 2", 9, False),
        ("1d6!p>=7", "6 2", 7, True),
        ("1d100 stealth <= 45", "46", 46, False),
        ("2d20kh>15", "16 2", 16, True),
        ("1d6=3", "3", 3, True),
        ("1d6!=3", "3", 3, False),
        ("1d6+1 > 1d8", "3 4", 4, False),
        ("1d6/2>1", "3", 1, False),
        ("1d6", "3", 3, None),
    ],
)
def test_a_comparison_judges_the_total_that_it_shows(text, faces, total, success):
    line = rolled(text, faces).lines[-1]
    assert (line.total, line.success) == (total, success)


@pytest.mark.parametrize(
    ("rest", "comment"),
    [
        (" plead with the guard", "plead with the guard"),
        (" kill", "kill"),
        (" e-mail", "e-mail"),
        (" к двери", "к двери"),
        (" 3 стражника", "3 стражника"),
        (" атака Мумия-2", "атака Мумия-2"),
        (" press the advantage", "press the advantage"),
        (" no adv", "no adv"),
        (" disarm", "disarm"),
        (" DC 15, HP 5/10", "DC 15, HP 5/10"),
        (" move to D4 -> B2", "move to D4 -> B2"),
        (" в лес", "в лес"),
        (" see https://example.com/12 <3", "see https://example.com/12 <3"),
        (" attack # +5 adv", "attack # +5 adv"),
        (" run; then hide", "run; then hide"),
        (" (sneaking)", "(sneaking)"),
        (" — атака", "атака"),
        (" none", "none"),
        (" # +5; 1d6", "+5; 1d6"),
        ("#k1", "k1"),
        (" ! 2d6", "2d6"),
    ],
)
def test_a_comment_changes_nothing(rest, comment):
    event = rolled("1d20" + rest, "20")
    assert event.totals == (20,)
    assert [part.text.replace("\\", "") for part in event.lines[0].comment] == [comment]


@pytest.mark.parametrize("text", ["Драка", "dodge", "Кунг-фу +10", "driving", "Max", "dfly", "🔥", "К бою"])
def test_names_are_not_notation(text):
    assert not starts_like_dice(text)


@pytest.mark.parametrize(
    "text", ["d20", " К6", "1d20+", "4к6к3", "dF", "d%", "(", "−1", "max(1", "d 20", ".5"]
)
def test_even_faulty_notation_is_notation(text):
    assert starts_like_dice(text)


@pytest.mark.parametrize("text", ["кF", "dfrr3rr2", "кF;;00;;;d20!0"])
def test_fudge_dice_that_fuzzing_found_taken_for_names(text):
    check_notation(text)
    assert starts_like_dice(text)


@pytest.mark.parametrize(
    "text", ["1000d1000000", "100x 10d6+1", "(" * 32 + "1" + ")" * 32, "1+" * 499 + "10"]
)
def test_the_limits_themselves_are_allowed(text):
    assert check_notation(text) is None
