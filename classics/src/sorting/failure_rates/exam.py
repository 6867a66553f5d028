# Count once who is stuck where, and sort the stages by their rates.
from __future__ import annotations

from collections import Counter


def solution(N: int, stages: list[int]) -> list[int]:
    stuck = Counter(stages)
    reached = len(stages)
    rates: dict[int, float] = {}
    for stage in range(1, N + 1):
        # Python's float has 64 bits, enough to tell any two of these rates apart.
        rates[stage] = stuck[stage] / reached if reached else 0
        reached -= stuck[stage]
    return sorted(rates, key=lambda stage: -rates[stage])
