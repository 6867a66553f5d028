# Sort the most cited first, and count the papers that reach their own rank.
from __future__ import annotations


def solution(citations: list[int]) -> int:
    h = 0
    for rank, cited in enumerate(sorted(citations, reverse=True), start=1):
        if cited < rank:
            break  # Later papers have higher ranks, and no more citations.
        h = rank
    return h
