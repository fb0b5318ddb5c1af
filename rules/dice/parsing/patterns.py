"""Fragments of regular expressions shared by the parser. They match a cursor's `plain` text."""

from rules.dice.parsing.modifiers import MODIFIER

LETTER = "[dкдв]"  # `в` is the key of `d` on a Russian keyboard
DIE = rf"{LETTER}(?:[0-9%(]|f(?:{MODIFIER})*+(?![^\W\d]))"
FUNCTION = r"(?:floor|ceil|round|min|max)\s*\("
OPERAND = rf"(?:\.?[0-9]|[({{]|{DIE}|{FUNCTION})"
# The start of an operand that is more than a bracket.
TERM = rf"[({{\[\s]*+(?:\.?[0-9]|{DIE}|{FUNCTION})"
# Dice, perhaps behind brackets, numbers or a repeat count, but not behind a word.
LEADS_TO_DICE = rf"(?:[-+*/%\s({{0-9.,]|(?<=[0-9])\s?[x#]|{FUNCTION})*?{DIE}"
