# Dijkstra's algorithm from village 1, and then count the times that are at most K.
from __future__ import annotations

from heapq import heappop, heappush

NO_WAY = 10**9


def solution(N: int, road: list[list[int]], K: int) -> int:
    neighbours: list[list[tuple[int, int]]] = [[] for _ in range(N + 1)]
    for a, b, time in road:
        neighbours[a].append((b, time))
        neighbours[b].append((a, time))

    best = [NO_WAY] * (N + 1)
    best[1] = 0
    arrivals = [(0, 1)]  # The time comes first, since the heap is ordered by it.
    while arrivals:
        arrival, village = heappop(arrivals)
        if arrival > best[village]:
            continue  # A quicker way here was found after this one was pushed.
        for other, time in neighbours[village]:
            if arrival + time < best[other]:
                best[other] = arrival + time
                heappush(arrivals, (best[other], other))
    return sum(time <= K for time in best)
