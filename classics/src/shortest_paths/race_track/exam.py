# Dijkstra, with each square as two nodes: entered horizontally, and vertically.
from __future__ import annotations

import heapq

HORIZONTAL, VERTICAL = 0, 1
STEPS = [(0, 1, HORIZONTAL), (0, -1, HORIZONTAL), (1, 0, VERTICAL), (-1, 0, VERTICAL)]


def solution(board: list[list[int]]) -> int:
    n = len(board)
    settled: set[tuple[int, int, int]] = set()
    # Start on both axes, so that the first step is no corner.
    heap = [(0, 0, 0, HORIZONTAL), (0, 0, 0, VERTICAL)]
    while True:
        cost, row, column, axis = heapq.heappop(heap)
        if row == column == n - 1:
            return cost
        if (row, column, axis) in settled:
            continue
        settled.add((row, column, axis))
        for down, right, next_axis in STEPS:
            y, x = row + down, column + right
            if 0 <= y < n and 0 <= x < n and board[y][x] == 0:
                step = 100 if next_axis == axis else 600
                heapq.heappush(heap, (cost + step, y, x, next_axis))
