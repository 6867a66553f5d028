# From the weakest up, let each player beat the weakest opponent left, if they can.
from __future__ import annotations


def solution(A: list[int], B: list[int]) -> int:
    opponents = sorted(A)
    wins = 0  # Also the index of the weakest opponent left.
    for player in sorted(B):
        if player > opponents[wins]:
            wins += 1
    return wins
