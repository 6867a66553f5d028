# File each score under all 16 conditions that it meets, and search one list a query.
from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from itertools import product


def solution(info: list[str], query: list[str]) -> list[int]:
    lists = defaultdict(list)
    for line in info:
        *choices, digits = line.split()
        score = int(digits)
        # Each of the four places has the applicant's own choice or "-".
        for condition in product(*[(choice, "-") for choice in choices]):
            lists[condition].append(score)
    for scores in lists.values():
        scores.sort()

    answer = []
    for line in query:
        *wanted, least = line.replace(" and ", " ").split()
        scores = lists[tuple(wanted)]
        answer.append(len(scores) - bisect_left(scores, int(least)))
    return answer
