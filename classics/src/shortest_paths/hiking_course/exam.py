# Dijkstra's algorithm from all the gates at once, with max in place of +.
from __future__ import annotations

from heapq import heappop, heappush

NO_WAY = 10_000_001  # A path may take exactly 10,000,000.


def solution(
    n: int, paths: list[list[int]], gates: list[int], summits: list[int]
) -> list[int]:
    ways_on: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for i, j, time in paths:
        ways_on[i].append((j, time))
        ways_on[j].append((i, time))
    for summit in summits:
        ways_on[summit].clear()  # The way up ends here.

    least = [NO_WAY] * (n + 1)
    heap: list[tuple[int, int]] = []
    for gate in gates:
        least[gate] = 0  # Nothing improves on 0, so no way passes a second gate.
        heappush(heap, (0, gate))
    while heap:
        intensity, point = heappop(heap)
        if intensity > least[point]:
            continue  # An easier way here was found after this one was pushed.
        for other, time in ways_on[point]:
            onward = max(intensity, time)
            if onward < least[other]:
                least[other] = onward
                heappush(heap, (onward, other))

    best = min(summits, key=lambda summit: (least[summit], summit))
    return [best, least[best]]
