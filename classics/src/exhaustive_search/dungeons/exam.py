# Backtracking: try each dungeon that can be entered next, and keep the best count.
from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    most = 0
    for index, (need, cost) in enumerate(dungeons):
        if k >= need:
            # What remains is the same problem, with less energy and one dungeon fewer.
            rest = dungeons[:index] + dungeons[index + 1 :]
            most = max(most, 1 + solution(k - cost, rest))
    return most
