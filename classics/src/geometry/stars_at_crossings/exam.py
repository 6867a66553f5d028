# Put every pair of lines into the formula, and then draw the crossings that are whole.
from __future__ import annotations

from itertools import combinations


def solution(line: list[list[int]]) -> list[str]:
    stars = set()
    for (a1, b1, c1), (a2, b2, c2) in combinations(line, 2):
        divisor = a1 * b2 - b1 * a2  # 0 for parallel lines.
        x, y = b1 * c2 - c1 * b2, c1 * a2 - a1 * c2
        if divisor != 0 and x % divisor == 0 and y % divisor == 0:
            stars.add((x // divisor, y // divisor))
    xs = [x for x, _ in stars]
    ys = [y for _, y in stars]
    left, top = min(xs), max(ys)
    width, height = max(xs) - left + 1, top - min(ys) + 1
    picture = [["."] * width for _ in range(height)]
    for x, y in stars:
        picture[top - y][x - left] = "*"  # Rows count downwards, while y grows upwards.
    return ["".join(row) for row in picture]
