# Write out each robot's trail, and count the robots on each square at each second.
from __future__ import annotations

from collections import Counter

SIDE = 101  # Above any column, so row * SIDE + column names one square.


def trail_of(points: list[list[int]], route: list[int]) -> list[int]:
    row, column = points[route[0] - 1]
    trail = [row * SIDE + column]  # Only the first point is added without a move.
    for point in route[1:]:
        goal_row, goal_column = points[point - 1]
        while row != goal_row:
            row += 1 if row < goal_row else -1
            trail.append(row * SIDE + column)
        while column != goal_column:
            column += 1 if column < goal_column else -1
            trail.append(row * SIDE + column)
    return trail


def solution(points: list[list[int]], routes: list[list[int]]) -> int:
    trails = [trail_of(points, route) for route in routes]
    risks = 0
    for second in range(max(map(len, trails))):
        # A robot whose trail has ended is gone.
        robots_on = Counter(trail[second] for trail in trails if second < len(trail))
        risks += sum(robots >= 2 for robots in robots_on.values())
    return risks
