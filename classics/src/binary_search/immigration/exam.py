# Binary search for the first minute by which the desks can have served everyone.
from __future__ import annotations


def solution(n: int, times: list[int]) -> int:
    # The quickest desk could serve everyone alone.
    too_short, enough = 0, min(times) * n
    while enough - too_short > 1:
        minutes = (too_short + enough) // 2
        if sum(minutes // time for time in times) >= n:
            enough = minutes
        else:
            too_short = minutes
    return enough
