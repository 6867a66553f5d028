# One depth-first search marks one whole network, so count the searches.
from __future__ import annotations


def solution(n: int, computers: list[list[int]]) -> int:
    reached: set[int] = set()

    def mark(computer: int) -> None:
        reached.add(computer)
        for other in range(n):
            if computers[computer][other] == 1 and other not in reached:
                mark(other)

    networks = 0
    for start in range(n):
        # If no earlier search came here, this is a new network.
        if start not in reached:
            mark(start)
            networks += 1
    return networks
