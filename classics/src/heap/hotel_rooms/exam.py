from __future__ import annotations

import heapq


def minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def solution(book_time: list[list[str]]) -> int:
    ready_at: list[int] = []
    for start, end in sorted(book_time):
        if ready_at and ready_at[0] <= minutes(start):
            heapq.heappop(ready_at)
        heapq.heappush(ready_at, minutes(end) + 10)
    return len(ready_at)
