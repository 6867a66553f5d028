from __future__ import annotations


def solution(numbers: list[int]) -> str:
    # `a + b > b + a` just when a, repeated, is larger than b, repeated.
    texts = sorted(map(str, numbers), key=lambda text: (text * 8)[:8], reverse=True)
    return "0" if texts[0] == "0" else "".join(texts)
