# Binary search for the longest gap that takes at most n removals.
from __future__ import annotations


def solution(distance: int, rocks: list[int], n: int) -> int:
    # If the goal is too near, the last rock kept goes instead, which also costs one.
    places = [*sorted(rocks), distance]
    possible, too_long = 0, distance + 1
    while too_long - possible > 1:
        gap = (possible + too_long) // 2
        last_kept = removed = 0
        for place in places:
            if place - last_kept < gap:
                removed += 1
            else:
                last_kept = place
        if removed <= n:
            possible = gap
        else:
            too_long = gap
    return possible
