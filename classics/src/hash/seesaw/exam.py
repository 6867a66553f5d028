# Count the people of each weight, and multiply the counts of weights that balance.
from __future__ import annotations

from collections import Counter


def solution(weights: list[int]) -> int:
    counts = Counter(weights)
    pairs = 0
    for weight, count in counts.items():
        pairs += count * (count - 1) // 2  # Pairs of equal weight.
        # The lighter sits far out. Seeking only heavier partners counts a pair once.
        for far, near in [(3, 2), (4, 2), (4, 3)]:
            if weight * far % near == 0:
                pairs += count * counts[weight * far // near]
    return pairs
