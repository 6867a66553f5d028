# Two breadth-first searches: from the start to the lever, and from there to the exit.
from __future__ import annotations

from collections import deque


def steps_between(maps: list[str], start: str, goal: str) -> int:
    height, width = len(maps), len(maps[0])
    # A square that has been seen is walled up in this copy.
    maze = [list(row) for row in maps]
    y, x = divmod("".join(maps).index(start), width)
    queue = deque([(y, x, 0)])
    while queue:
        row, column, steps = queue.popleft()
        for down, right in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            y, x = row + down, column + right
            if 0 <= y < height and 0 <= x < width and maze[y][x] != "X":
                if maze[y][x] == goal:
                    return steps + 1
                maze[y][x] = "X"
                queue.append((y, x, steps + 1))
    return -1


def solution(maps: list[str]) -> int:
    legs = [steps_between(maps, "S", "L"), steps_between(maps, "L", "E")]
    return -1 if -1 in legs else sum(legs)
