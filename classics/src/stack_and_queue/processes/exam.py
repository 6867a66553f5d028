from __future__ import annotations

from collections import deque


def solution(priorities: list[int], location: int) -> int:
    queue = deque(range(len(priorities)))
    turn = 0
    while True:
        process = queue.popleft()
        if any(priorities[other] > priorities[process] for other in queue):
            queue.append(process)
            continue
        turn += 1
        if process == location:
            return turn
