from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    # Each holds to the end, unless a fall is found.
    held_for = list(reversed(range(len(prices))))
    waiting: list[int] = []
    for now, price in enumerate(prices):
        while waiting and prices[waiting[-1]] > price:
            second = waiting.pop()
            held_for[second] = now - second
        waiting.append(now)
    return held_for
