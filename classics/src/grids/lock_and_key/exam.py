# Try the key in all four turns at every offset, and count the holes that it fills.
from __future__ import annotations


def filled(key: list[list[int]], lock: list[list[int]], top: int, left: int) -> int:
    """The holes that the key fills with its corner there, or -1 if bumps meet."""
    columns = range(max(left, 0), min(left + len(key), len(lock)))
    holes = 0
    for y in range(max(top, 0), min(top + len(key), len(lock))):
        for x in columns:
            if key[y - top][x - left] == 1:
                if lock[y][x] == 1:
                    return -1
                holes += 1
    return holes


def solution(key: list[list[int]], lock: list[list[int]]) -> bool:
    holes = sum(row.count(0) for row in lock)
    # At the first offset the key is clear of the lock, which suits one without holes.
    offsets = range(-len(key), len(lock))
    for _ in range(4):
        for top in offsets:
            if any(filled(key, lock, top, left) == holes for left in offsets):
                return True
        key = [list(column) for column in zip(*reversed(key))]
    return False
