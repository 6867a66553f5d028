# The boxes form cycles. Measure each once, and multiply the two greatest lengths.
from __future__ import annotations


def solution(cards: list[int]) -> int:
    is_open = [False] * len(cards)
    lengths = []
    for start in range(len(cards)):
        box, length = start, 0
        while not is_open[box]:
            is_open[box] = True
            box = cards[box] - 1  # Cards count from 1.
            length += 1
        # A box that was open adds a 0, so a single cycle scores 0.
        lengths.append(length)
    lengths.sort()
    return lengths[-1] * lengths[-2]
