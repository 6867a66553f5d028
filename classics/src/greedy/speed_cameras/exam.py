# Sort by exit, and put a camera at the exit of each car that is not yet seen.
from __future__ import annotations


def solution(routes: list[list[int]]) -> int:
    cameras: list[int] = []
    for entrance, leaves_at in sorted(routes, key=lambda route: route[1]):
        # If the latest camera is before this car's entrance, so are all the others.
        if not cameras or entrance > cameras[-1]:
            cameras.append(leaves_at)
    return len(cameras)
