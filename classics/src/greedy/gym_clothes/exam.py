# Go up the numbers, and borrow from below before borrowing from above.
from __future__ import annotations


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    # A student in both lists neither borrows nor lends.
    needy = set(lost) - set(reserve)
    lenders = set(reserve) - set(lost)
    left_out = 0
    for student in sorted(needy):
        # A spare just below is of no use to any later student.
        if student - 1 in lenders:
            lenders.remove(student - 1)
        elif student + 1 in lenders:
            lenders.remove(student + 1)
        else:
            left_out += 1
    return n - left_out
