# Count a square as one if it is all alike, and otherwise recurse on its quarters.
from __future__ import annotations


def solution(arr: list[list[int]]) -> list[int]:
    counts = [0, 0]

    def is_all_alike(top: int, left: int, side: int) -> bool:
        other = 1 - arr[top][left]
        for y in range(top, top + side):
            if other in arr[y][left : left + side]:
                return False
        return True

    def compress(top: int, left: int, side: int) -> None:
        # Most calls are for single cells, which need no check.
        if side == 1 or is_all_alike(top, left, side):
            counts[arr[top][left]] += 1
            return
        half = side // 2
        compress(top, left, half)
        compress(top, left + half, half)
        compress(top + half, left, half)
        compress(top + half, left + half, half)

    compress(0, 0, len(arr))
    return counts
