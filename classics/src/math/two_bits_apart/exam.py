# Set the lowest 0, and clear the 1 just below it if there is one.
from __future__ import annotations


def solution(numbers: list[int]) -> list[int]:
    answers = []
    for number in numbers:
        zero = ~number & (number + 1)  # Adding 1 carries into the lowest 0.
        # For an even number zero is 1, so nothing is cleared.
        answers.append(number + zero - zero // 2)
    return answers
