from __future__ import annotations


def solution(land: list[list[int]]) -> int:
    best = [0, 0, 0, 0]
    for row in land:
        a, b, c, d = best
        best = [
            row[0] + max(b, c, d),
            row[1] + max(a, c, d),
            row[2] + max(a, b, d),
            row[3] + max(a, b, c),
        ]
    return max(best)
