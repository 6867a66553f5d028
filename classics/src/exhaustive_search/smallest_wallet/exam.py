# Turn every card so that its long side lies the same way.
from __future__ import annotations


def solution(sizes: list[list[int]]) -> int:
    long_side = max(max(card) for card in sizes)
    short_side = max(min(card) for card in sizes)
    return long_side * short_side
