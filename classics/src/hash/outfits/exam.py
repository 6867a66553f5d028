# Count the garments of each kind, and multiply the kinds' choices.
from __future__ import annotations

from collections import Counter
from math import prod


def solution(clothes: list[list[str]]) -> int:
    garments = Counter(kind for _, kind in clothes)
    # Wearing none of a kind is a choice too, but wearing nothing at all is not.
    return prod(count + 1 for count in garments.values()) - 1
