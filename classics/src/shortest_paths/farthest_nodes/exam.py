# Breadth first from node 1, one ring of equal distance at a time: count the last ring.
from __future__ import annotations


def solution(n: int, edge: list[list[int]]) -> int:
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)

    ring, seen = {1}, {1}
    while True:
        # The neighbours that are in no earlier ring are one edge farther.
        next_ring = {other for node in ring for other in neighbours[node]} - seen
        if not next_ring:
            return len(ring)
        seen |= next_ring
        ring = next_ring
