"""Limits on the dice of one command."""

MAX_CHARACTERS = 1000
MAX_DEPTH = 32
MAX_DICE = 1000  # rerolls and repeats included
MAX_SIDES = 1_000_000
MAX_REPEATS = 100  # totals in a command, however they were asked for
MAX_NUMBER = 10**15  # a hundred totals of this size still fit in a post
MAX_DENOMINATOR = 10**30

# The limits above multiply, so total work is limited too. One unit is one comparison of one die.
MAX_WORK = 25_000
STEP_WORK = 10  # a term of the expression, or a pass of a modifier
