# Spend each hour on the largest job, which a heap keeps on top.
from __future__ import annotations

import heapq


def solution(n: int, works: list[int]) -> int:
    if sum(works) <= n:
        return 0
    # heapq keeps the smallest on top, so the jobs are negated.
    jobs = [-work for work in works]
    heapq.heapify(jobs)
    for _ in range(n):
        heapq.heapreplace(jobs, jobs[0] + 1)
    return sum(left * left for left in jobs)
