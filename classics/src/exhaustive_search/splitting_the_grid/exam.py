# Cut each wire in turn, and count the towers on one side with a search.
from __future__ import annotations


def solution(n: int, wires: list[list[int]]) -> int:
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in wires:
        neighbours[a].append(b)
        neighbours[b].append(a)

    # In a tree, a search that never turns back meets no tower twice.
    def towers_from(tower: int, came_from: int) -> int:
        onwards = (other for other in neighbours[tower] if other != came_from)
        return 1 + sum(towers_from(other, tower) for other in onwards)

    # If one side has c towers, the difference is |c - (n - c)|.
    return min(abs(2 * towers_from(a, b) - n) for a, b in wires)
