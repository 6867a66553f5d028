# Follow the rules with a queue of indices, since priorities repeat and indices do not.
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
        turn += 1  # Only a process that is run takes a turn.
        if process == location:
            return turn
