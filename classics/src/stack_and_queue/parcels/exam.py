from __future__ import annotations


def solution(order: list[int]) -> int:
    side_belt: list[int] = []
    arriving = 1
    for loaded, wanted in enumerate(order):
        while arriving <= wanted:
            side_belt.append(arriving)
            arriving += 1
        if side_belt.pop() != wanted:
            return loaded
    return len(order)
