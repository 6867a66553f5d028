# Build the answer as a stack, and push a digit unless it is already on top.
from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    kept: list[int] = []
    for digit in arr:
        if not kept or kept[-1] != digit:
            kept.append(digit)
    return kept
