# Pad the digits to a full tree, and check the two halves on either side of the root.
from __future__ import annotations


def is_subtree(digits: str) -> bool:
    if len(digits) == 1:
        return True
    root = len(digits) // 2
    if digits[root] == "0":
        return "1" not in digits  # Below a dummy there are only dummies.
    return is_subtree(digits[:root]) and is_subtree(digits[root + 1 :])


def solution(numbers: list[int]) -> list[int]:
    answer = []
    for number in numbers:
        digits = f"{number:b}"
        nodes = 1
        while nodes < len(digits):
            nodes = 2 * nodes + 1
        answer.append(int(is_subtree(digits.zfill(nodes))))
    return answer
