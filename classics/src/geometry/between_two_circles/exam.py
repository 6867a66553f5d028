# Find the lowest and the highest point of each column with square roots.
from math import isqrt


def solution(r1: int, r2: int) -> int:
    quarter = 0  # The points with x > 0 and y >= 0.
    for x in range(1, r2 + 1):
        highest = isqrt(r2 * r2 - x * x)
        # This rounds the root up, which keeps a point that is on the inner circle.
        lowest = isqrt(r1 * r1 - x * x - 1) + 1 if x < r1 else 0
        quarter += highest - lowest + 1
    return 4 * quarter
