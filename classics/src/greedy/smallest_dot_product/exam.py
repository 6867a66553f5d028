# Sort both, and pair the smallest of one with the largest of the other.
from __future__ import annotations


def solution(A: list[int], B: list[int]) -> int:
    return sum(a * b for a, b in zip(sorted(A), sorted(B, reverse=True)))
