# Depth first: give each number both signs, and count the choices that hit the target.
from __future__ import annotations


def solution(numbers: list[int], target: int) -> int:
    # The ways to finish, when the first `used` numbers have come to `total`.
    def ways(used: int, total: int) -> int:
        if used == len(numbers):
            return 1 if total == target else 0
        number = numbers[used]
        return ways(used + 1, total + number) + ways(used + 1, total - number)

    return ways(0, 0)
