# Add numbers at the right of a run, and drop them at the left while its sum is over k.
from __future__ import annotations


def solution(sequence: list[int], k: int) -> list[int]:
    best = [0, len(sequence)]  # Longer than any real run.
    first = total = 0
    for last, number in enumerate(sequence):
        total += number
        while total > k:
            total -= sequence[first]
            first += 1
        # Only a strictly shorter run replaces the best, so the earliest of equals stays.
        if total == k and last - first < best[1] - best[0]:
            best = [first, last]
    return best
