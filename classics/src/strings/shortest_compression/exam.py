# For each width, add up what each run would take: its piece and the digits of its count.
from itertools import groupby


def solution(s: str) -> int:
    shortest = len(s)  # A piece that is longer than half of s cannot repeat.
    for width in range(1, len(s) // 2 + 1):
        pieces = [s[start : start + width] for start in range(0, len(s), width)]
        length = 0
        for piece, run in groupby(pieces):
            count = len(list(run))
            length += len(piece)  # The last piece may be shorter than the width.
            if count > 1:
                length += len(str(count))
        shortest = min(shortest, length)
    return shortest
