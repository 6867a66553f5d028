from __future__ import annotations


def solution(brown: int, yellow: int) -> list[int]:
    area = brown + yellow
    height = 3
    while area % height or (area // height - 2) * (height - 2) != yellow:
        height += 1
    return [area // height, height]
