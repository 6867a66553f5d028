# Keep the shields on the largest rounds so far, and pay for each that drops out.
from __future__ import annotations

import heapq


def solution(n: int, k: int, enemy: list[int]) -> int:
    shielded = enemy[:k]
    heapq.heapify(shielded)
    for held in range(k, len(enemy)):
        # The round that drops out may be the new one itself.
        n -= heapq.heappushpop(shielded, enemy[held])
        if n < 0:
            return held
    return len(enemy)
