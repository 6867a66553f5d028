# Move the smaller discs aside, then the largest, and then the smaller ones onto it.
from __future__ import annotations


def solution(n: int) -> list[list[int]]:
    moves = []

    def move_discs(discs: int, start: int, goal: int, spare: int) -> None:
        if discs == 0:
            return
        move_discs(discs - 1, start, spare, goal)
        moves.append([start, goal])  # The largest of these discs.
        move_discs(discs - 1, spare, goal, start)

    move_discs(n, 1, 3, 2)
    return moves
