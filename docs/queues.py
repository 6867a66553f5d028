from __future__ import annotations


def solution(queue1: list[int], queue2: list[int]) -> int:
    ring = queue1 + queue2
    half, in_first = sum(ring) // 2, sum(queue1)
    start, end = 0, len(queue1)
    while start < len(ring):
        if in_first == half:
            return start + end - len(queue1)
        if in_first > half:
            in_first -= ring[start]
            start += 1
        else:
            in_first += ring[end % len(ring)]
            end += 1
    return -1
