from __future__ import annotations


def solution(n: int, costs: list[list[int]]) -> int:
    points_to = list(range(n))

    def leader(island: int) -> int:
        if points_to[island] != island:
            points_to[island] = leader(points_to[island])
        return points_to[island]

    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if leader(a) != leader(b):
            points_to[leader(a)] = leader(b)
            total += cost
    return total
