from __future__ import annotations


def solution(routes: list[list[int]]) -> int:
    cameras: list[int] = []
    for entrance, leaves_at in sorted(routes, key=lambda route: route[1]):
        if not cameras or entrance > cameras[-1]:
            cameras.append(leaves_at)
    return len(cameras)
