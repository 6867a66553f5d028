# Keep the digits on a stack, and remove one as soon as a larger one follows it.
from __future__ import annotations


def solution(number: str, k: int) -> str:
    kept: list[str] = []
    removals = k
    for digit in number:
        while removals and kept and kept[-1] < digit:
            kept.pop()
            removals -= 1
        kept.append(digit)
    # Any removals that are left come off the end.
    return "".join(kept[: len(number) - k])
