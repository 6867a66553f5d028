# Open the ring into a strip without the first sticker, and one without the last.
from __future__ import annotations


def best_of_strip(strip: list[int]) -> int:
    # The best sums so far, with the latest sticker peeled and with it skipped.
    peeled = skipped = 0
    for number in strip:
        peeled, skipped = skipped + number, max(peeled, skipped)
    return max(peeled, skipped)


def solution(sticker: list[int]) -> int:
    if len(sticker) == 1:
        return sticker[0]  # Both strips would be empty.
    return max(best_of_strip(sticker[1:]), best_of_strip(sticker[:-1]))
