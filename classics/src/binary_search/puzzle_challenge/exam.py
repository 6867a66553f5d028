# A higher level is never slower, so binary search for the lowest that ends in time.
from __future__ import annotations


def solution(diffs: list[int], times: list[int], limit: int) -> int:
    spare = limit - sum(times)  # What is left for failures.
    # The first puzzle is never failed. Each other has its difficulty and a failure's cost.
    puzzles = [(diffs[i], times[i] + times[i - 1]) for i in range(1, len(diffs))]
    low, high = 1, max(diffs)
    while low < high:
        level = (low + high) // 2
        lost = sum((diff - level) * cost for diff, cost in puzzles if diff > level)
        if lost <= spare:
            high = level
        else:
            low = level + 1
    return low
