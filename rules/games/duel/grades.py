"""The grades of success of a percentile roll."""

from enum import IntEnum

from rules.text.phrases import Term


class Grade(IntEnum):
    FAILURE = 0
    SUCCESS = 1
    HARD = 2
    LEGENDARY = 3

    @property
    def term(self) -> Term:
        return Term("grade", self.name.lower())

    def limit(self, rating: int) -> int:
        """Return the highest roll that earns this grade. A roll of 100 never succeeds."""
        return max(0, min(99, rating // _DIVISORS[self]))


_DIVISORS = {Grade.LEGENDARY: 5, Grade.HARD: 2, Grade.SUCCESS: 1}


def grade_of(face: int, rating: int) -> Grade:
    return next((grade for grade in _DIVISORS if face <= grade.limit(rating)), Grade.FAILURE)
