from __future__ import annotations


def solution(nums: list[int]) -> int:
    nums.sort()
    changes = sum(nums[i] != nums[i - 1] for i in range(len(nums)))
    return min(changes, len(nums) // 2)
