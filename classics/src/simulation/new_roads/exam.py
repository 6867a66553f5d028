# Put each road into a set, as its two ends with the smaller first.
from __future__ import annotations

STEPS = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}


def solution(dirs: str) -> int:
    roads: set[tuple[tuple[int, int], tuple[int, int]]] = set()
    here = (0, 0)
    for direction in dirs:
        right, up = STEPS[direction]
        there = (here[0] + right, here[1] + up)
        if abs(there[0]) <= 5 and abs(there[1]) <= 5:
            roads.add((min(here, there), max(here, there)))
            here = there
    return len(roads)
