# Let the jobs arrive in order of request, into a heap that has the shortest on top.
from __future__ import annotations

from heapq import heappop, heappush


def solution(jobs: list[list[int]]) -> int:
    # The latest first, so that the next to arrive can be popped.
    to_come = sorted(jobs, reverse=True)
    waiting: list[tuple[int, int]] = []
    now = total = 0
    while to_come or waiting:
        while to_come and to_come[-1][0] <= now:
            request, length = to_come.pop()
            heappush(waiting, (length, request))
        if waiting:
            length, request = heappop(waiting)
            now += length
            total += now - request
        else:
            now = to_come[-1][0]  # The disk rests until the next request.
    return total // len(jobs)
