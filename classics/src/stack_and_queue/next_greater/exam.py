from __future__ import annotations


def solution(numbers: list[int]) -> list[int]:
    greater = [-1] * len(numbers)
    waiting: list[int] = []
    for index, number in enumerate(numbers):
        while waiting and numbers[waiting[-1]] < number:
            greater[waiting.pop()] = number
        waiting.append(index)
    return greater
