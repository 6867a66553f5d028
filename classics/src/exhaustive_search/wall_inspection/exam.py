# Cut the circle at each weak point, and send the friends along it in every order.
from __future__ import annotations

from bisect import bisect_right
from itertools import permutations


def solution(n: int, weak: list[int], dist: list[int]) -> int:
    two_laps = weak + [point + n for point in weak]
    # For each friend and each starting point, the first point that is left.
    jumps = [
        [bisect_right(two_laps, point + walk) for point in two_laps] for walk in dist
    ]
    fewest = len(dist) + 1
    for cut in range(len(weak)):
        end = cut + len(weak)
        for order in permutations(jumps):
            point = cut
            for sent, jump in enumerate(order, 1):
                point = jump[point]
                if point >= end:
                    fewest = min(fewest, sent)
                    break
    return fewest if fewest <= len(dist) else -1
