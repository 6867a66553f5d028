# Mark each student's repeating pattern, and then pick all who have the best score.
from __future__ import annotations

from itertools import cycle

PATTERNS = [[1, 2, 3, 4, 5], [2, 1, 2, 3, 2, 4, 2, 5], [3, 3, 1, 1, 2, 2, 4, 4, 5, 5]]


def solution(answers: list[int]) -> list[int]:
    # `cycle` repeats a pattern for ever, and `zip` stops at the last answer.
    scores = [
        sum(guess == answer for guess, answer in zip(cycle(pattern), answers))
        for pattern in PATTERNS
    ]
    return [student for student in (1, 2, 3) if scores[student - 1] == max(scores)]
