# The product is greatest when the numbers are as even as they can be.
from __future__ import annotations


def solution(n: int, s: int) -> list[int]:
    if s < n:
        return [-1]
    quotient, remainder = divmod(s, n)
    # The larger numbers go last, so no sort is needed.
    return [quotient] * (n - remainder) + [quotient + 1] * remainder
