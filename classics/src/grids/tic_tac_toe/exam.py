# Tell from the counts who moved last, and check that the other has no line.
from __future__ import annotations


def solution(board: list[str]) -> int:
    squares = "".join(board)
    columns = [squares[x::3] for x in range(3)]
    diagonals = [squares[0::4], squares[2:7:2]]
    lines = board + columns + diagonals
    lead = squares.count("O") - squares.count("X")
    if lead == 0:  # X moved last, so O cannot have won before.
        return int("OOO" not in lines)
    if lead == 1:  # O moved last.
        return int("XXX" not in lines)
    return 0
