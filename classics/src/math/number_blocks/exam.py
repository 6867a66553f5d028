# A position holds its largest divisor that is a block. Try divisors up to the square root.
from __future__ import annotations

from math import isqrt

LAST_BLOCK = 10_000_000


def block_at(position: int) -> int:
    block = 0 if position == 1 else 1
    for small in range(2, isqrt(position) + 1):
        if position % small == 0:
            # The partners only fall, so the first that is a block is the largest.
            if position // small <= LAST_BLOCK:
                return position // small
            block = small
    return block


def solution(begin: int, end: int) -> list[int]:
    return [block_at(position) for position in range(begin, end + 1)]
