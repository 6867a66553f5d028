# A room is unsafe if some open square has two people on it or next to it.
from __future__ import annotations


def people_near(room: list[str], row: int, column: int) -> int:
    people = 0
    # The square itself counts too, which finds two people side by side.
    for down, right in [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)]:
        y, x = row + down, column + right
        if 0 <= y < 5 and 0 <= x < 5 and room[y][x] == "P":
            people += 1
    return people


def is_safe(room: list[str]) -> bool:
    return all(
        room[y][x] == "X" or people_near(room, y, x) < 2
        for y in range(5)
        for x in range(5)
    )


def solution(places: list[list[str]]) -> list[int]:
    return [int(is_safe(room)) for room in places]
