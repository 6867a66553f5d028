# Keep the letters without a partner on a stack: each new one removes the top or becomes it.
from __future__ import annotations


def solution(s: str) -> int:
    unpaired: list[str] = []
    for letter in s:
        # With the pairs between them gone, the top is this letter's left neighbour.
        if unpaired and unpaired[-1] == letter:
            unpaired.pop()
        else:
            unpaired.append(letter)
    return 0 if unpaired else 1
