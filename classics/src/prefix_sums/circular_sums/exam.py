# Go round the circle twice for the prefix sums, and put their differences in a set.
from __future__ import annotations

from itertools import accumulate


def solution(elements: list[int]) -> int:
    count = len(elements)
    # A run that passes the last element goes on into the second lap.
    before = [0, *accumulate(elements * 2)]
    sums = set()
    for length in range(1, count + 1):
        for start in range(count):
            sums.add(before[start + length] - before[start])
    return len(sums)
