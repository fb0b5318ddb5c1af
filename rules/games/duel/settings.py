"""Campaign settings."""

from rules.core.options import Number, Pick

DECLARATIONS = Pick("declarations", "in_turn", among=("in_turn", "together"))
ADVANTAGE_DICE = Pick("advantage_dice", "tens", among=("tens", "whole"))
ADVANTAGE_LIMIT = Number("advantage_limit", 2, low=1, high=5)
BONUS_DAMAGE = Pick("bonus_damage", "best", among=("best", "multiplied", "plain"))
SOAK = Pick("soak", "rolled", among=("rolled", "flat"))
MIXED_DAMAGE = Pick("mixed_damage", "lethal_first", among=("lethal_first", "blunt_first"))
HARD_RECOVERY = Pick("hard_recovery", "written", among=("written", "stepped"))

SETTINGS = (DECLARATIONS, ADVANTAGE_DICE, ADVANTAGE_LIMIT, BONUS_DAMAGE, SOAK, MIXED_DAMAGE, HARD_RECOVERY)
