# Find how high each column may go with a square root, and count its points by division.
from math import isqrt


def solution(k: int, d: int) -> int:
    # The 1 is the point with y = 0.
    return sum(isqrt(d * d - x * x) // k + 1 for x in range(0, d + 1, k))
