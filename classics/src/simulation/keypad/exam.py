# Keep each thumb as a row and a column, and compare the distances to the key.
from __future__ import annotations


def steps(thumb: tuple[int, int], key: tuple[int, int]) -> int:
    return abs(thumb[0] - key[0]) + abs(thumb[1] - key[1])


def solution(numbers: list[int], hand: str) -> str:
    left, right = (3, 0), (3, 2)
    thumbs = []
    for number in numbers:
        key = (3, 1) if number == 0 else divmod(number - 1, 3)
        if key[1] != 1:  # A side column has its own thumb.
            is_left = key[1] == 0
        elif steps(left, key) == steps(right, key):
            is_left = hand == "left"
        else:
            is_left = steps(left, key) < steps(right, key)
        if is_left:
            left = key
        else:
            right = key
        thumbs.append("L" if is_left else "R")
    return "".join(thumbs)
