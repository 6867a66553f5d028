# Search the empty squares from outside, and take the containers that the search meets.
from __future__ import annotations

from collections import deque

EMPTY = "."


def forklift(floor: list[list[str]], kind: str) -> None:
    height, width = len(floor), len(floor[0])
    seen = [[False] * width for _ in range(height)]
    seen[0][0] = True
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()
        for down, right in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            y, x = row + down, column + right
            if 0 <= y < height and 0 <= x < width and not seen[y][x]:
                seen[y][x] = True
                if floor[y][x] == EMPTY:
                    queue.append((y, x))
                elif floor[y][x] == kind:
                    floor[y][x] = EMPTY  # Seen and not queued, so not passed through.


def solution(storage: list[str], requests: list[str]) -> int:
    # A ring of empty squares joins all of the outside.
    edge = EMPTY * len(storage[0])
    floor = [list(EMPTY + row + EMPTY) for row in [edge, *storage, edge]]
    for request in requests:
        kind = request[0]
        if len(request) == 1:
            forklift(floor, kind)
        else:
            floor = [[EMPTY if each == kind else each for each in row] for row in floor]
    return sum(len(row) - row.count(EMPTY) for row in floor)
