# If any common divisor of a hand works, the greatest does, so test only that.
from __future__ import annotations

from functools import reduce
from math import gcd


def best_divisor(own: list[int], other: list[int]) -> int:
    divisor = reduce(gcd, own)
    # A divisor of 1 divides every card, so it needs no case of its own.
    return divisor if all(card % divisor for card in other) else 0


def solution(arrayA: list[int], arrayB: list[int]) -> int:
    return max(best_divisor(arrayA, arrayB), best_divisor(arrayB, arrayA))
