# Cover the triangles that point down in turn, and note if the one to the right is taken.
from __future__ import annotations

MODULUS = 10_007


def solution(n: int, tops: list[int]) -> int:
    taken, free = 0, 1
    for top in tops:
        ways = taken + free
        # Alone or with the top after any way, and to the left after the free ones.
        free = (ways * (1 + top) + free) % MODULUS
        taken = ways % MODULUS  # A rhombus to the right always fits.
    return (taken + free) % MODULUS
