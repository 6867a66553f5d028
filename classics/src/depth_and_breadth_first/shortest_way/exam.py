# Breadth first: squares leave the queue in order of their distance from the start.
from __future__ import annotations

from collections import deque


def solution(maps: list[list[int]]) -> int:
    height, width = len(maps), len(maps[0])
    maps[0][0] = 0
    queue = deque([(0, 0, 1)])
    while queue:
        row, column, squares = queue.popleft()
        if (row, column) == (height - 1, width - 1):
            return squares
        for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
            y, x = row + down, column + right
            if 0 <= y < height and 0 <= x < width and maps[y][x] == 1:
                # Make it a wall as it is queued, so that it is queued only once.
                maps[y][x] = 0
                queue.append((y, x, squares + 1))
    return -1
