# Count the different spoilers that are not also plain words.
from __future__ import annotations


def solution(message: str, spoiler_ranges: list[list[int]]) -> int:
    is_hidden = [False] * len(message)
    for first, last in spoiler_ranges:
        for index in range(first, last + 1):
            is_hidden[index] = True

    spoilers, plain = set(), set()
    start = 0
    # Unlike split(), split(" ") keeps the places right if a space comes first.
    for word in message.split(" "):
        if any(is_hidden[start : start + len(word)]):
            spoilers.add(word)
        else:
            plain.add(word)
        start += len(word) + 1
    return len(spoilers - plain)
