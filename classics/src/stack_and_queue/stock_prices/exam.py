# Keep the seconds whose price has not fallen yet on a stack, and pop them when it does.
from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    # Each holds to the end, unless a fall is found.
    held_for = list(reversed(range(len(prices))))
    waiting: list[int] = []  # The highest price is on top.
    for now, price in enumerate(prices):
        while waiting and prices[waiting[-1]] > price:
            second = waiting.pop()
            held_for[second] = now - second
        waiting.append(now)
    return held_for
