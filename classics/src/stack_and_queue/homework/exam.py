# Put each task on a stack, and spend the time until the next start on the top.
from __future__ import annotations


def solution(plans: list[list[str]]) -> list[str]:
    tasks = sorted(
        (int(start[:2]) * 60 + int(start[3:]), int(playtime), name)
        for name, start, playtime in plans
    )
    unfinished: list[tuple[str, int]] = []  # Each with its minutes left.
    finished = []
    now = 0
    for start, playtime, name in tasks:
        while unfinished:
            top, left = unfinished.pop()
            if now + left > start:
                unfinished.append((top, now + left - start))
                break
            now += left
            finished.append(top)
        unfinished.append((name, playtime))
        now = start
    # After the last start, nothing interrupts any more.
    return finished + [name for name, _ in reversed(unfinished)]
