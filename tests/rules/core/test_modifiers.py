"""The one model of modifiers that every game uses."""

from types import SimpleNamespace

from rules.core.modifiers import (
    Modifier,
    Modifiers,
    Operation,
    Situation,
    apply_modifiers,
    rolled_amount,
    setting_amount,
)
from rules.core.options import Number
from rules.dice.formula import formula
from rules.text.phrases import Sum

BASE = Sum.of("base", 10)


def test_additions_come_before_percentages_and_those_before_replacements():
    halved, raised = Modifier("shock", "ap", 50, Operation.PERCENT), Modifier("trait", "ap", 3)
    assert apply_modifiers(BASE, [halved, raised]).parts == (("base", 10), ("trait", 3), ("shock", -7))
    assert apply_modifiers(BASE, [Modifier("blind", "ap", 1, Operation.SET), halved, raised]).total == 1


def test_every_circumstance_must_hold():
    modifiers = [Modifier("perk", "aim", 5, when=("night", "melee"))]
    assert apply_modifiers(BASE, modifiers) == BASE
    assert apply_modifiers(BASE, modifiers, Situation(holds={"night"}.__contains__)) == BASE
    assert apply_modifiers(BASE, modifiers, Situation(holds={"night", "melee"}.__contains__)).total == 15


def test_an_amount_may_be_a_setting():
    modifiers = [Modifier("blind", "ws", setting_amount(Number("penalty", default=-3)))]
    assert apply_modifiers(BASE, modifiers).total == 7
    assert apply_modifiers(BASE, modifiers, Situation({"penalty": -6})).total == 4


def test_dice_are_rolled_only_where_they_are_given():
    modifiers = [Modifier("trait", "power", rolled_amount(formula("2d6").roll, sign=-1))]
    highest = SimpleNamespace(roll=lambda sides, purpose, lowest=1: sides)
    assert apply_modifiers(BASE, modifiers) == BASE
    assert apply_modifiers(BASE, modifiers, Situation(dice=highest, purpose="power")).total == -2


def test_a_source_that_acts_at_several_points_is_one_term():
    modifiers = Modifiers(
        [
            Modifier("routed", "tests", -20),
            Modifier("routed", "wp", 20),
            Modifier("uneasy", "tests", -5),
            Modifier("uneasy", "wp", -10),
            Modifier("prone", "ws", -10),
        ]
    )
    assert modifiers.sum_at("tests", "wp").parts == (("uneasy", -15),)
    assert modifiers.sum_at("bs") == Sum()
