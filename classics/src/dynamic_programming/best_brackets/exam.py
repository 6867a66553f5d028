from __future__ import annotations


def solution(arr: list[str]) -> int:
    numbers, signs = [int(text) for text in arr[::2]], arr[1::2]
    n = len(numbers)
    # Both are indexed by a stretch's first and last number.
    most = [[number] * n for number in numbers]
    least = [[number] * n for number in numbers]
    for first in reversed(range(n)):
        for last in range(first + 1, n):
            highs, lows = [], []
            for split in range(first, last):
                high, low = most[split + 1][last], least[split + 1][last]
                if signs[split] == "-":
                    high, low = -low, -high
                highs.append(most[first][split] + high)
                lows.append(least[first][split] + low)
            most[first][last], least[first][last] = max(highs), min(lows)
    return most[0][n - 1]
