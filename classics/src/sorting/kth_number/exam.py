from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    return [sorted(array[i - 1 : j])[k - 1] for i, j, k in commands]
