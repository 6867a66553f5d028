# Sort, and send the heaviest off with the lightest whenever the two fit.
from __future__ import annotations


def solution(people: list[int], limit: int) -> int:
    weights = sorted(people)
    lightest, heaviest = 0, len(weights) - 1
    boats = 0
    while lightest <= heaviest:
        if weights[lightest] + weights[heaviest] <= limit:
            lightest += 1
        heaviest -= 1  # The heaviest leaves either way.
        boats += 1
    return boats
