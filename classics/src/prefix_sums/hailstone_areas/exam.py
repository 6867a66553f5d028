# Store the area from 0 to each x, and answer a range by one subtraction.
from __future__ import annotations


def solution(k: int, ranges: list[list[int]]) -> list[float]:
    area_up_to = [0.0]
    height = k
    while height > 1:
        following = height // 2 if height % 2 == 0 else 3 * height + 1
        area_up_to.append(area_up_to[-1] + (height + following) / 2)  # A trapezoid.
        height = following

    last_x = len(area_up_to) - 1
    areas = []
    for start, offset in ranges:
        end = last_x + offset
        # If start <= end, both are on the graph.
        areas.append(area_up_to[end] - area_up_to[start] if start <= end else -1.0)
    return areas
