# For each cell, find the largest square that has its bottom right corner there.
from __future__ import annotations


def solution(board: list[list[int]]) -> int:
    # A margin of zeros above and to the left spares the edges a special case.
    above = [0] * (len(board[0]) + 1)
    longest = 0
    for row in board:
        sides = [0] * len(above)
        for x, cell in enumerate(row):
            if cell == 1:
                sides[x + 1] = 1 + min(sides[x], above[x], above[x + 1])
        longest = max(longest, *sides)
        above = sides
    return longest * longest
