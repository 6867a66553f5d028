# Mirror the ball in each wall, and take the nearest image that it does not hide.
from __future__ import annotations


def solution(
    m: int, n: int, startX: int, startY: int, balls: list[list[int]]
) -> list[int]:
    answer = []
    for x, y in balls:
        images = []
        # A wall is of no use if the ball lies straight between it and the start.
        if not (y == startY and x < startX):
            images.append((-x, y))
        if not (y == startY and x > startX):
            images.append((2 * m - x, y))
        if not (x == startX and y < startY):
            images.append((x, -y))
        if not (x == startX and y > startY):
            images.append((x, 2 * n - y))
        answer.append(min((a - startX) ** 2 + (b - startY) ** 2 for a, b in images))
    return answer
