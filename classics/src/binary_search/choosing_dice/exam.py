# List each side's sums apart, and count by binary search those that each of mine beats.
from __future__ import annotations

from bisect import bisect_left
from itertools import combinations


def sorted_sums(dice: list[list[int]]) -> list[int]:
    # One sum for each roll, so a likelier sum is there more often.
    sums = [0]
    for die in dice:
        sums = sorted([total + face for face in die for total in sums])
    return sums


def solution(dice: list[list[int]]) -> list[int]:
    numbers = range(1, len(dice) + 1)

    def wins(choice: tuple[int, ...]) -> int:
        mine = sorted_sums([dice[i - 1] for i in choice])
        theirs = sorted_sums([dice[i - 1] for i in numbers if i not in choice])
        # bisect_left counts the smaller sums only, which leaves out the draws.
        return sum(bisect_left(theirs, total) for total in mine)

    return list(max(combinations(numbers, len(dice) // 2), key=wins))
