# Try each height that divides the area, until the inside has `yellow` squares.
from __future__ import annotations


def solution(brown: int, yellow: int) -> list[int]:
    area = brown + yellow
    height = 3
    # Going up from the lowest height meets the wide carpet before the tall one.
    while area % height != 0 or (area // height - 2) * (height - 2) != yellow:
        height += 1
    return [area // height, height]
