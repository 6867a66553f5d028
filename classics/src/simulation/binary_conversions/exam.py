# Only the string's length and its number of ones matter, so keep just those.
from __future__ import annotations


def solution(s: str) -> list[int]:
    length, ones = len(s), s.count("1")
    conversions = zeros = 0
    while length > 1:
        zeros += length - ones
        # The next string is `ones` in binary.
        length, ones = ones.bit_length(), f"{ones:b}".count("1")
        conversions += 1
    return [conversions, zeros]
