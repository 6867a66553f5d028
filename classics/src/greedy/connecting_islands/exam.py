# Kruskal: from the cheapest bridge up, build each one that joins two groups.
from __future__ import annotations


def solution(n: int, costs: list[list[int]]) -> int:
    # Union-find: following these pointers ends at the leader of an island's group.
    points_to = list(range(n))

    def leader(island: int) -> int:
        if points_to[island] != island:
            # Point straight at the leader, so that the next search is short.
            points_to[island] = leader(points_to[island])
        return points_to[island]

    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if leader(a) != leader(b):
            points_to[leader(a)] = leader(b)  # Moving a leader moves its whole group.
            total += cost
    return total
