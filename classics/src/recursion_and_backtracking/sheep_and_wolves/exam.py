# Grow the set of visited nodes by one child at a time, and enter each set only once.
from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    seen: set[int] = set()

    # `visited` has one bit for each node.
    def grow(visited: int, sheep: int, wolves: int) -> int:
        if wolves >= sheep or visited in seen:
            return 0
        seen.add(visited)
        most = sheep
        for parent, child in edges:
            # Walking back is free, so any child of a visited node can be next.
            if visited & (1 << parent) and not visited & (1 << child):
                wolf = info[child]
                found = grow(visited | (1 << child), sheep + 1 - wolf, wolves + wolf)
                most = max(most, found)
        return most

    return grow(1, 1, 0)
