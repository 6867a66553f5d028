# Pile the ingredients on a stack, and look only at the top four.
from __future__ import annotations


def solution(ingredient: list[int]) -> int:
    pile: list[int] = []
    hamburgers = 0
    for item in ingredient:
        pile.append(item)
        if pile[-4:] == [1, 2, 3, 1]:
            del pile[-4:]  # Take the hamburger off. Nothing else moves.
            hamburgers += 1
    return hamburgers
