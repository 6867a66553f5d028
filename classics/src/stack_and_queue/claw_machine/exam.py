# Look down the column for its first doll, and keep the basket as a stack.
from __future__ import annotations


def solution(board: list[list[int]], moves: list[int]) -> int:
    basket: list[int] = []
    vanished = 0
    for move in moves:
        column = move - 1
        for row in board:
            doll = row[column]
            if doll == 0:
                continue
            row[column] = 0
            if basket and basket[-1] == doll:
                basket.pop()
                vanished += 2
            else:
                basket.append(doll)
            break  # A move lifts only one doll.
    return vanished
