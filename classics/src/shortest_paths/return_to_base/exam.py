# Roads run both ways, so one breadth-first search from the base serves every soldier.
from __future__ import annotations

from collections import deque


def solution(
    n: int, roads: list[list[int]], sources: list[int], destination: int
) -> list[int]:
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in roads:
        neighbours[a].append(b)
        neighbours[b].append(a)

    times = [-1] * (n + 1)  # Not seen yet, and also the answer if it never is.
    times[destination] = 0
    queue = deque([destination])
    while queue:
        region = queue.popleft()
        for other in neighbours[region]:
            if times[other] == -1:
                times[other] = times[region] + 1
                queue.append(other)
    return [times[source] for source in sources]
