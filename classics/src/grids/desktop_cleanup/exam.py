# Each edge of the drag lies against the outermost file on its side.
from __future__ import annotations


def solution(wallpaper: list[str]) -> list[int]:
    # Each edge starts at the opposite side, so that the first file sets all four.
    top, left, bottom, right = len(wallpaper), len(wallpaper[0]), 0, 0
    for y, row in enumerate(wallpaper):
        for x, square in enumerate(row):
            if square == "#":
                top, left = min(top, y), min(left, x)
                # A square ends one line after it starts.
                bottom, right = max(bottom, y + 1), max(right, x + 1)
    return [top, left, bottom, right]
