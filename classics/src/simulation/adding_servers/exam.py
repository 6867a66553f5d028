# Count the running servers hour by hour, and add only what is lacking.
from __future__ import annotations


def solution(players: list[int], m: int, k: int) -> int:
    added: list[int] = []
    running = 0
    for hour, playing in enumerate(players):
        if hour >= k:
            running -= added[hour - k]  # These stop as this hour begins.
        lacking = max(playing // m - running, 0)
        added.append(lacking)
        running += lacking
    return sum(added)
