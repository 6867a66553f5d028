# Dijkstra's algorithm from the start and from each home: part where the sum is least.
from __future__ import annotations

from heapq import heappop, heappush

NO_WAY = 20_000_000  # Above the dearest way, 199 roads at 100,000.


def cheapest_from(source: int, neighbours: list[list[tuple[int, int]]]) -> list[int]:
    cheapest = [NO_WAY] * len(neighbours)
    cheapest[source] = 0
    heap = [(0, source)]
    while heap:
        paid, point = heappop(heap)
        if paid > cheapest[point]:
            continue  # A cheaper way here was found after this one was pushed.
        for other, fare in neighbours[point]:
            if paid + fare < cheapest[other]:
                cheapest[other] = paid + fare
                heappush(heap, (cheapest[other], other))
    return cheapest


def solution(n: int, s: int, a: int, b: int, fares: list[list[int]]) -> int:
    neighbours: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for c, d, fare in fares:
        neighbours[c].append((d, fare))
        neighbours[d].append((c, fare))
    shared, to_a, to_b = (cheapest_from(end, neighbours) for end in (s, a, b))
    # To part at s is not to share at all.
    return min(shared[point] + to_a[point] + to_b[point] for point in range(1, n + 1))
