# Floyd-Warshall: fill in every implied result, and see who is compared with everyone.
from __future__ import annotations


def solution(n: int, results: list[list[int]]) -> int:
    boxers = range(1, n + 1)
    # For each boxer, those who are known to be weaker.
    beaten_by: dict[int, set[int]] = {boxer: set() for boxer in boxers}
    for winner, loser in results:
        beaten_by[winner].add(loser)

    # The boxer in the middle must be the outer loop.
    for middle in boxers:
        for winner in boxers:
            if middle in beaten_by[winner]:
                beaten_by[winner] |= beaten_by[middle]

    def known(boxer: int) -> int:
        stronger = sum(boxer in beaten_by[other] for other in boxers)
        return stronger + len(beaten_by[boxer])

    return sum(known(boxer) == n - 1 for boxer in boxers)
