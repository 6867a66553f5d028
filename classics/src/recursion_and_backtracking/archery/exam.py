# Win each ring by one arrow or give it up, and put the spare arrows on the 0 ring.
from __future__ import annotations


def solution(n: int, info: list[int]) -> list[int]:
    # The best use of the arrows on the rings that are worth `points` or less. A plan is
    # its lead and its hits from the 0 ring up, so `max` also settles ties as asked.
    def best_plan(points: int, arrows: int) -> tuple[int, list[int]]:
        if points == 0:
            return 0, [arrows]
        apeach_hits = info[10 - points]
        lead, hits = best_plan(points - 1, arrows)
        given_up = (lead - points if apeach_hits > 0 else lead, hits + [0])
        needed = apeach_hits + 1
        if arrows < needed:
            return given_up
        lead, hits = best_plan(points - 1, arrows - needed)
        won = (lead + points, hits + [needed])
        return max(won, given_up)

    lead, hits = best_plan(10, n)
    return hits[::-1] if lead > 0 else [-1]
