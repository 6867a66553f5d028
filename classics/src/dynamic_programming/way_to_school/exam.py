# The ways into a dry square are those from above it plus those from its left.
from __future__ import annotations


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    # Row 0 and column 0 lie outside the grid, and no way comes from there.
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    ways[1][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if [x, y] != [1, 1] and [x, y] not in puddles:
                ways[y][x] = (ways[y - 1][x] + ways[y][x - 1]) % 1_000_000_007
    return ways[n][m]
