# Walk round the border with one number in hand, and swap it with each square's.
from __future__ import annotations


def rotate(matrix: list[list[int]], query: list[int]) -> int:
    top, left, bottom, right = (line - 1 for line in query)
    height, width = bottom - top, right - left  # In steps, not in squares.
    sides = [(0, 1, width), (1, 0, height), (0, -1, width), (-1, 0, height)]
    row, column = top, left
    in_hand = matrix[row][column]
    moved = []
    for row_step, column_step, steps in sides:
        for _ in range(steps):
            row += row_step
            column += column_step
            in_hand, matrix[row][column] = matrix[row][column], in_hand
            moved.append(in_hand)
    return min(moved)


def solution(rows: int, columns: int, queries: list[list[int]]) -> list[int]:
    matrix = [
        list(range(row * columns + 1, (row + 1) * columns + 1)) for row in range(rows)
    ]
    return [rotate(matrix, query) for query in queries]
