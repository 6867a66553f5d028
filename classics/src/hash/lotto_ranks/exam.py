# Count the sure matches, and let either all of the zeros win or none.
from __future__ import annotations


def rank(matches: int) -> int:
    return min(7 - matches, 6)  # No match at all takes rank 6, just as one match does.


def solution(lottos: list[int], win_nums: list[int]) -> list[int]:
    sure = len(set(lottos) & set(win_nums))
    zeros = lottos.count(0)  # Counted in the list, as a set keeps only one 0.
    return [rank(sure + zeros), rank(sure)]
