# Count the grid lines that the cut crosses, since each takes it into a new square.
from math import gcd


def solution(w: int, h: int) -> int:
    # At a grid point, two lines are crossed for only one new square.
    spoiled = w + h - gcd(w, h)
    return w * h - spoiled
