# Take one of each kind, until either the kinds or the picks run out.
from __future__ import annotations


def solution(nums: list[int]) -> int:
    return min(len(set(nums)), len(nums) // 2)
