# Write runs of n, n - 1, ... 1 numbers, going down, right and up by turns.
from __future__ import annotations

STEPS = [(1, 0), (0, 1), (-1, -1)]


def solution(n: int) -> list[int]:
    rows = [[0] * length for length in range(1, n + 1)]
    y, x = -1, 0  # Above the top, so that the first step lands on it.
    number = 0
    for run in range(n):
        down, right = STEPS[run % 3]
        for _ in range(n - run):
            y += down
            x += right
            number += 1
            rows[y][x] = number
    return [square for row in rows for square in row]
