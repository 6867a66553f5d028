# A new line that ends on a point which is already drawn closes one more room.
from __future__ import annotations

STEPS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def solution(arrows: list[int]) -> int:
    pen = (0, 0)
    points = {pen}
    lines = set()
    rooms = 0
    for arrow in arrows:
        # Two half steps, so that diagonals cross at a point.
        for _ in range(2):
            to = (pen[0] + STEPS[arrow][0], pen[1] + STEPS[arrow][1])
            # With its ends in order, a line is the same in both directions.
            line = (min(pen, to), max(pen, to))
            if to in points and line not in lines:
                rooms += 1
            points.add(to)
            lines.add(line)
            pen = to
    return rooms
