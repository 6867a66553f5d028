from __future__ import annotations


def solution(sequence: list[int], k: int) -> list[int]:
    best = [0, len(sequence)]
    first = total = 0
    for last, number in enumerate(sequence):
        total += number
        while total > k:
            total -= sequence[first]
            first += 1
        if total == k and last - first < best[1] - best[0]:
            best = [first, last]
    return best
