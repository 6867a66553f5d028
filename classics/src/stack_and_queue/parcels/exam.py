# The side belt is a stack: push boxes until the wanted one has come, then it must be on top.
from __future__ import annotations


def solution(order: list[int]) -> int:
    side_belt: list[int] = []
    arriving = 1
    for loaded, wanted in enumerate(order):
        # Even a box that could go straight to the truck is pushed, and popped at once.
        while arriving <= wanted:
            side_belt.append(arriving)
            arriving += 1
        if side_belt.pop() != wanted:
            return loaded
    return len(order)
