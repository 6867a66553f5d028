# Count the pairs: the intersection takes the smaller count, the union the larger.
from __future__ import annotations

from collections import Counter


def count_pairs(text: str) -> Counter[str]:
    pairs = (text[start : start + 2] for start in range(len(text) - 1))
    return Counter(pair.lower() for pair in pairs if pair.isalpha())


def solution(str1: str, str2: str) -> int:
    first, second = count_pairs(str1), count_pairs(str2)
    # On counters, & takes the smaller of each count, and | the larger.
    intersection = sum((first & second).values())
    union = sum((first | second).values())
    return 65536 * intersection // union if union else 65536
