"""Limits on an uploaded game."""

MAX_BYTES = 256 * 1024
MAX_NUMBERS = 200  # stats, derived values and pools together
MAX_TABLES = 100
MAX_WORDS = 200  # in one list
MAX_CHOICES = 25  # of one question
MAX_BY_WORD = 2000  # derived values and pools with `per`, counted once for each word
MAX_AUTOMATIC = 100  # conditions with `while`
MAX_RULES = 300
MAX_NESTING = 10
MAX_FORMULA = 300
MAX_ID = 60
MAX_NAME = 100
MAX_VALUE = 10**9
MAX_ROUNDS = 10_000

# For one action.
MAX_STEPS = 2000
# The limits above multiply, so total work is limited too. One unit is a character of a formula or text.
MAX_WORK = 750_000
FORMULA_WORK = 20  # what a formula or a die costs however short it is
# For one command, which may run the steps of many days for many characters.
MAX_LINES = 50_000
