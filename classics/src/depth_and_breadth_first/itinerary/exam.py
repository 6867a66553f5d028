# Always take the first flight, and write the journey backwards from each dead end.
from __future__ import annotations

from collections import defaultdict


def solution(tickets: list[list[str]]) -> list[str]:
    flights = defaultdict(list)
    # Backwards, so that `pop` gives the first.
    for start, end in sorted(tickets, reverse=True):
        flights[start].append(end)

    journey = []
    trail = ["ICN"]
    while trail:
        if flights[trail[-1]]:
            trail.append(flights[trail[-1]].pop())
        else:
            # With no flight left, it is the end of what remains to be planned.
            journey.append(trail.pop())
    return journey[::-1]
