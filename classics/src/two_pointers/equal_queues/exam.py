# The first queue is a window on the ring of both. Always take from the heavier queue.
from __future__ import annotations


def solution(queue1: list[int], queue2: list[int]) -> int:
    ring = queue1 + queue2
    total, in_window = sum(ring), sum(queue1)
    start, end = 0, len(queue1)
    # Once the start has gone all the way round, there is nothing new to try.
    while start < len(ring):
        if 2 * in_window == total:
            return start + end - len(queue1)  # Each move advanced one of the two.
        if 2 * in_window > total:
            in_window -= ring[start]
            start += 1
        else:
            in_window += ring[end % len(ring)]
            end += 1
    return -1
