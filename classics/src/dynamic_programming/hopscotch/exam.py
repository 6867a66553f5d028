# Row by row, keep for each column the best total of a way that ends there.
from __future__ import annotations


def solution(land: list[list[int]]) -> int:
    best = [0, 0, 0, 0]
    for row in land:
        a, b, c, d = best
        # Each square follows the best of the other three columns.
        best = [
            row[0] + max(b, c, d),
            row[1] + max(a, c, d),
            row[2] + max(a, b, d),
            row[3] + max(a, b, c),
        ]
    return max(best)
