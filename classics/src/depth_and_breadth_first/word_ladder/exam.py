# Breadth first, with words that differ in exactly one place as neighbours.
from __future__ import annotations

from collections import deque


def solution(begin: str, target: str, words: list[str]) -> int:
    reached = {begin}
    queue = deque([(begin, 0)])
    while queue:
        word, changes = queue.popleft()
        if word == target:
            return changes
        for other in words:
            if other not in reached and sum(a != b for a, b in zip(word, other)) == 1:
                reached.add(other)
                queue.append((other, changes + 1))
    return 0
