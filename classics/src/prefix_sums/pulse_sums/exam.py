# Pulse the whole sequence once, and subtract its lowest prefix sum from its highest.
from __future__ import annotations

from itertools import accumulate


def solution(sequence: list[int]) -> int:
    pulsed = [-number if i % 2 else number for i, number in enumerate(sequence)]
    sums = [0, *accumulate(pulsed)]  # The 0 is for runs from the first number.
    # If the highest comes first, the other pulse gives this difference.
    return max(sums) - min(sums)
