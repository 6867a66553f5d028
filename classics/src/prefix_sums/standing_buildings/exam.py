# Mark only the four corners of each skill, and spread them all with one prefix sum.
from __future__ import annotations


def solution(board: list[list[int]], skill: list[list[int]]) -> int:
    height, width = len(board), len(board[0])
    # The extra row and column take the marks that fall just outside the board.
    marks = [[0] * (width + 1) for _ in range(height + 1)]
    for kind, top, left, bottom, right, degree in skill:
        change = -degree if kind == 1 else degree
        marks[top][left] += change
        marks[top][right + 1] -= change
        marks[bottom + 1][left] -= change
        marks[bottom + 1][right + 1] += change  # Here it was cancelled twice.

    down_the_column = [0] * width
    standing = 0
    for row, row_marks in zip(board, marks):
        along_the_row = 0
        for x, durability in enumerate(row):
            along_the_row += row_marks[x]
            down_the_column[x] += along_the_row
            if durability + down_the_column[x] > 0:
                standing += 1
    return standing
