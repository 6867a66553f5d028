# Give each shape one standard form, and pair the holes and pieces of each form.
from __future__ import annotations

from collections import Counter


def standard_form(shape: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """The least of its four turns, each slid into the corner."""
    forms = []
    for _ in range(4):
        bottom = max(y for y, _ in shape)
        left = min(x for _, x in shape)
        # A quarter turn takes (y, x) to (x, -y).
        shape = sorted((x - left, bottom - y) for y, x in shape)
        forms.append(tuple(shape))
    return min(forms)


def shapes(grid: list[list[int]], value: int) -> Counter[tuple[tuple[int, int], ...]]:
    n = len(grid)
    unseen = {(y, x) for y in range(n) for x in range(n) if grid[y][x] == value}
    found = []
    while unseen:
        shape = [unseen.pop()]
        # The list grows while it is read, and so serves as the search's queue.
        for y, x in shape:
            joined = unseen & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
            unseen -= joined
            shape += joined
        found.append(standard_form(shape))
    return Counter(found)


def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    # For each form, `&` keeps the smaller of the two counts.
    matched = shapes(game_board, 0) & shapes(table, 1)
    return sum(len(shape) * count for shape, count in matched.items())
