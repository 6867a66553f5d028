# Search each pool once, and add its size to every column that it spans.
from __future__ import annotations


def drain(land: list[list[int]], start_row: int, start_column: int) -> list[int]:
    """Empties the pool at a square, and gives the column of each of its squares."""
    height, width = len(land), len(land[0])
    land[start_row][start_column] = 0
    queue = [(start_row, start_column)]
    for row, column in queue:  # The loop also reaches what is appended on the way.
        for down, right in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            y, x = row + down, column + right
            if 0 <= y < height and 0 <= x < width and land[y][x] == 1:
                land[y][x] = 0
                queue.append((y, x))
    return [column for _, column in queue]


def solution(land: list[list[int]]) -> int:
    totals = [0] * len(land[0])
    for y in range(len(land)):
        for x in range(len(totals)):
            if land[y][x] == 1:
                columns = drain(land, y, x)
                # A pool is connected, so it skips no column.
                for column in range(min(columns), max(columns) + 1):
                    totals[column] += len(columns)
    return max(totals)
