# Start each stroke at the leftmost section that is still bare.
from __future__ import annotations


def solution(n: int, m: int, section: list[int]) -> int:
    painted_up_to = 0
    strokes = 0
    for bare in section:
        if bare > painted_up_to:
            # A stroke that sticks out can be pushed back in, so n does not matter.
            painted_up_to = bare + m - 1
            strokes += 1
    return strokes
