# Add shelves at the right of a run, and drop a gem at its left while the run has another.
from __future__ import annotations


def solution(gems: list[str]) -> list[int]:
    all_kinds = len(set(gems))
    # No count ever falls to 0, so the dict's size is the number of kinds in the run.
    in_run: dict[str, int] = {}
    best = [1, len(gems)]
    first = 0
    for last, gem in enumerate(gems):
        in_run[gem] = in_run.get(gem, 0) + 1
        while in_run[gems[first]] > 1:
            in_run[gems[first]] -= 1
            first += 1
        if len(in_run) == all_kinds and last - first < best[1] - best[0]:
            best = [first + 1, last + 1]
    return best
