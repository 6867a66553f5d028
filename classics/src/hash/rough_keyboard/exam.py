# Note the fewest presses for each letter once, and add them up for each word.
from __future__ import annotations


def solution(keymap: list[str], targets: list[str]) -> list[int]:
    fewest: dict[str, int] = {}
    for key in keymap:
        for presses, letter in enumerate(key, start=1):
            fewest[letter] = min(presses, fewest.get(letter, presses))

    totals = []
    for target in targets:
        if all(letter in fewest for letter in target):
            totals.append(sum(fewest[letter] for letter in target))
        else:
            totals.append(-1)  # One missing letter spoils the whole word.
    return totals
