# In order of end, fire just before the end of each missile that is still flying.
from __future__ import annotations


def solution(targets: list[list[int]]) -> int:
    shots = 0
    fired_before = 0
    for start, end in sorted(targets, key=lambda target: target[1]):
        # The last shot was just short of fired_before, so it misses a start there.
        if start >= fired_before:
            shots += 1
            fired_before = end
    return shots
