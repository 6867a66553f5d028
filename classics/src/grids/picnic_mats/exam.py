# From the largest mat down, try each place for its top left corner.
from __future__ import annotations


def fits(mat: int, park: list[list[str]]) -> bool:
    free = ["-1"] * mat
    # Both ranges are empty if the mat is longer than the park.
    for top in range(len(park) - mat + 1):
        for left in range(len(park[0]) - mat + 1):
            if all(row[left : left + mat] == free for row in park[top : top + mat]):
                return True
    return False


def solution(mats: list[int], park: list[list[str]]) -> int:
    for mat in sorted(mats, reverse=True):
        if fits(mat, park):
            return mat
    return -1
