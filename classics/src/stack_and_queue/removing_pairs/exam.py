from __future__ import annotations


def solution(s: str) -> int:
    unpaired: list[str] = []
    for letter in s:
        if unpaired and unpaired[-1] == letter:
            unpaired.pop()
        else:
            unpaired.append(letter)
    return 0 if unpaired else 1
