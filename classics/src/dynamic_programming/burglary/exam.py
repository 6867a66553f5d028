# Break the circle into two streets, and along each keep the best haul so far.
from __future__ import annotations


def best_along(street: list[int]) -> int:
    two_before = one_before = 0
    for here in street:
        # Spare this house, or rob it and spare the one before.
        two_before, one_before = one_before, max(one_before, two_before + here)
    return one_before


def solution(money: list[int]) -> int:
    # The first and the last house are neighbours, so one of them is spared.
    return max(best_along(money[1:]), best_along(money[:-1]))
