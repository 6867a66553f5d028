from __future__ import annotations

from collections import Counter


def solution(participant: list[str], completion: list[str]) -> str:
    still_running = Counter(participant) - Counter(completion)
    return next(iter(still_running))
