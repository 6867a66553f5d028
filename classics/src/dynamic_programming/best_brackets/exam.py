# Keep the largest and smallest value of every stretch, trying each sign as its last.
from __future__ import annotations


def solution(arr: list[str]) -> int:
    numbers, signs = [int(text) for text in arr[::2]], arr[1::2]
    n = len(numbers)
    # Both are indexed by a stretch's first and last number.
    most = [[number] * n for number in numbers]
    least = [[number] * n for number in numbers]
    # In this order, both parts of a stretch are known before it.
    for first in reversed(range(n)):
        for last in range(first + 1, n):
            highs, lows = [], []
            for split in range(first, last):
                high, low = most[split + 1][last], least[split + 1][last]
                if signs[split] == "-":
                    # A difference is largest when what is taken away is smallest.
                    high, low = -low, -high
                highs.append(most[first][split] + high)
                lows.append(least[first][split] + low)
            most[first][last], least[first][last] = max(highs), min(lows)
    return most[0][n - 1]
