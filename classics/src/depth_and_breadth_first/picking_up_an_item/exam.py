# Double every coordinate, and search breadth first along the points of the edge.
from __future__ import annotations

from collections import deque


def solution(
    rectangle: list[list[int]], characterX: int, characterY: int, itemX: int, itemY: int
) -> int:
    # Doubled, two points of the edge are neighbours only if the edge joins them.
    doubled = [[2 * value for value in corners] for corners in rectangle]

    def is_on_edge(x: int, y: int) -> bool:
        is_on = any(x1 <= x <= x2 and y1 <= y <= y2 for x1, y1, x2, y2 in doubled)
        is_inside = any(x1 < x < x2 and y1 < y < y2 for x1, y1, x2, y2 in doubled)
        return is_on and not is_inside

    seen = set()
    queue = deque([(2 * characterX, 2 * characterY, 0)])
    while True:
        x, y, half_steps = queue.popleft()
        if (x, y) == (2 * itemX, 2 * itemY):
            return half_steps // 2
        for point in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if point not in seen and is_on_edge(*point):
                seen.add(point)
                queue.append((*point, half_steps + 1))
