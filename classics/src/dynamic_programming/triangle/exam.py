# Work upwards: each place adds its number to the better of the two sums below it.
from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    # The best sum from each place of the row below down to the bottom.
    best = [0] * (len(triangle) + 1)
    for row in reversed(triangle):
        # From left to right, best[place + 1] still belongs to the row below.
        for place, number in enumerate(row):
            best[place] = number + max(best[place], best[place + 1])
    return best[0]
