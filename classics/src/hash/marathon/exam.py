# Count each name, and find the one that started more often than it finished.
from __future__ import annotations

from collections import Counter


def solution(participant: list[str], completion: list[str]) -> str:
    # Subtracting counters drops every name whose count falls to 0, so one is left.
    still_running = Counter(participant) - Counter(completion)
    return next(iter(still_running))
