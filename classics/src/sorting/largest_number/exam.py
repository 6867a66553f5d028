# Sort the numbers as text, with a before b if a + b is larger than b + a.
from __future__ import annotations

from functools import cmp_to_key


def compare(a: str, b: str) -> int:
    # A negative result puts a first. Here + joins the texts.
    return int(b + a) - int(a + b)


def solution(numbers: list[int]) -> str:
    texts = sorted(map(str, numbers), key=cmp_to_key(compare))
    # If even the first is 0, all are.
    return "0" if texts[0] == "0" else "".join(texts)
