# Keep the indices without an answer on a stack, and let each number answer the smaller ones.
from __future__ import annotations


def solution(numbers: list[int]) -> list[int]:
    greater = [-1] * len(numbers)
    waiting: list[int] = []  # The smallest number is on top.
    for index, number in enumerate(numbers):
        while waiting and numbers[waiting[-1]] < number:
            greater[waiting.pop()] = number
        waiting.append(index)
    return greater
