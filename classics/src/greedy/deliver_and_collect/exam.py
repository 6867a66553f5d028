# For each stretch of the street, count the trips that the boxes beyond it need.
from __future__ import annotations


def solution(cap: int, n: int, deliveries: list[int], pickups: list[int]) -> int:
    outward = homeward = 0  # The boxes of this house and all beyond it.
    distance = 0
    for house in reversed(range(n)):
        outward += deliveries[house]
        homeward += pickups[house]
        trips = (max(outward, homeward) + cap - 1) // cap  # Rounded up.
        distance += 2 * trips
    return distance
