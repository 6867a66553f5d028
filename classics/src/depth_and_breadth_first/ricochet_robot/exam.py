# Search breadth first over the squares where the robot can stop.
from __future__ import annotations

from collections import deque


def solution(board: list[str]) -> int:
    height, width = len(board), len(board[0])
    start = divmod("".join(board).index("R"), width)
    moves = {start: 0}  # Only where the robot stops, and not where it passes.
    queue = deque([start])
    while queue:
        row, column = queue.popleft()
        if board[row][column] == "G":
            return moves[row, column]
        for down, right in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            y, x = row, column
            while 0 <= y < height and 0 <= x < width and board[y][x] != "D":
                y, x = y + down, x + right
            stop = (y - down, x - right)  # The loop went one square too far.
            if stop not in moves:
                moves[stop] = moves[row, column] + 1
                queue.append(stop)
    return -1
