# Take the guests as they arrive, and offer each the room that is ready first.
from __future__ import annotations

import heapq


def minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def solution(book_time: list[list[str]]) -> int:
    ready_at: list[int] = []  # A heap, with one time for each room.
    # HH:MM sorts as text just as it does as a time.
    for start, end in sorted(book_time):
        if ready_at and ready_at[0] <= minutes(start):
            heapq.heappop(ready_at)  # Use this room again.
        heapq.heappush(ready_at, minutes(end) + 10)
    return len(ready_at)
