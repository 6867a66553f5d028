# Make every code, and count those that share the right amount with each guess.
from __future__ import annotations

from itertools import combinations


def solution(n: int, q: list[list[int]], ans: list[int]) -> int:
    replies = [(set(guess), hits) for guess, hits in zip(q, ans)]
    # `all` stops at the first reply that the code does not fit.
    return sum(
        all(len(guess.intersection(code)) == hits for guess, hits in replies)
        for code in combinations(range(1, n + 1), 5)
    )
