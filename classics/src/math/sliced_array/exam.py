# Build no grid: an item is the larger of its row and its column, plus one.
from __future__ import annotations


def solution(n: int, left: int, right: int) -> list[int]:
    return [max(index // n, index % n) + 1 for index in range(left, right + 1)]
