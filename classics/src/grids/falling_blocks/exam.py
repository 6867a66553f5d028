# Keep each column as a list from the bottom up: dropping blocks from it is the fall.
from __future__ import annotations


def solution(m: int, n: int, board: list[str]) -> int:
    columns = [[row[x] for row in reversed(board)] for x in range(n)]
    vanished = 0
    while True:
        # Only mark for now, since squares may overlap. A set counts a block once.
        marked: set[tuple[int, int]] = set()
        for x in range(1, n):
            left, right = columns[x - 1], columns[x]
            for y in range(1, min(len(left), len(right))):
                if left[y - 1] == left[y] == right[y - 1] == right[y]:
                    marked.update([(x - 1, y - 1), (x - 1, y), (x, y - 1), (x, y)])
        if not marked:
            return vanished
        vanished += len(marked)
        columns = [
            [block for y, block in enumerate(column) if (x, y) not in marked]
            for x, column in enumerate(columns)
        ]
