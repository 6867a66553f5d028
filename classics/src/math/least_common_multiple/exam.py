# Take in one number at a time, with lcm(a, b) = a / gcd(a, b) * b.
from __future__ import annotations

from math import gcd


def solution(arr: list[int]) -> int:
    multiple = 1
    for number in arr:
        multiple = multiple // gcd(multiple, number) * number
    return multiple
