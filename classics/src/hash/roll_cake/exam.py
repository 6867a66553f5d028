# Move the knife from left to right, handing over one topping at a time.
from __future__ import annotations

from collections import Counter


def solution(topping: list[int]) -> int:
    left: set[int] = set()
    right = Counter(topping)
    fair_cuts = 0
    for kind in topping:
        left.add(kind)
        right[kind] -= 1
        if right[kind] == 0:
            del right[kind]
        if len(left) == len(right):
            fair_cuts += 1
    return fair_cuts
