# Count each size, and take whole sizes, the commonest first, until there are enough.
from __future__ import annotations

from collections import Counter


def solution(k: int, tangerine: list[int]) -> int:
    counts = sorted(Counter(tangerine).values(), reverse=True)
    taken = sizes = 0
    while taken < k:
        taken += counts[sizes]
        sizes += 1
    return sizes
