# From each square of land that is left, search its island breadth first and sink it.
from __future__ import annotations

from collections import deque


def sink_island(grid: list[list[str]], y: int, x: int) -> int:
    days = int(grid[y][x])
    grid[y][x] = "X"
    queue = deque([(y, x)])
    while queue:
        row, column = queue.popleft()
        for down, right in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            y, x = row + down, column + right
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] != "X":
                days += int(grid[y][x])
                grid[y][x] = "X"  # Sunk as it enters the queue, so it enters only once.
                queue.append((y, x))
    return days


def solution(maps: list[str]) -> list[int]:
    grid = [list(row) for row in maps]
    islands = []
    for y in range(len(grid)):
        for x in range(len(grid[0])):
            if grid[y][x] != "X":
                islands.append(sink_island(grid, y, x))
    return sorted(islands) or [-1]
