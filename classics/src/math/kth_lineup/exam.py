# Fill each place by skipping whole blocks of line-ups that start with the same person.
from __future__ import annotations

from math import factorial


def solution(n: int, k: int) -> list[int]:
    waiting = list(range(1, n + 1))
    to_skip = k - 1  # Counted from 0, a quotient is an index.
    line = []
    while waiting:
        blocks, to_skip = divmod(to_skip, factorial(len(waiting) - 1))
        line.append(waiting.pop(blocks))
    return line
