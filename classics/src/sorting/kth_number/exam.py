# For each command, sort a copy of its part and take the k-th number.
from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    # The i-th number is at index i - 1, and the end of a slice is left out.
    return [sorted(array[i - 1 : j])[k - 1] for i, j, k in commands]
