# Walk each route with a copy of the position, and move the dog only if it gets through.
from __future__ import annotations

STEPS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def solution(park: list[str], routes: list[str]) -> list[int]:
    height, width = len(park), len(park[0])
    row, column = divmod("".join(park).index("S"), width)
    for route in routes:
        direction, distance = route.split()
        down, right = STEPS[direction]
        y, x = row, column
        for _ in range(int(distance)):
            y, x = y + down, x + right
            # An index of -1 raises no error, so the bounds must be tested.
            if not (0 <= y < height and 0 <= x < width) or park[y][x] == "X":
                break
        else:  # No square was in the way.
            row, column = y, x
    return [row, column]
