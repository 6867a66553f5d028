# Try every cut for every emoticon, with one bill for each of the four kinds of user.
from __future__ import annotations

from itertools import product


def solution(users: list[list[int]], emoticons: list[int]) -> list[int]:
    # Users who want 21% and 30% buy the same things, so they are of one kind.
    kinds = [((rate - 1) // 10, limit) for rate, limit in users]
    best = [0, 0]
    for cuts in product([1, 2, 3, 4], repeat=len(emoticons)):
        bills = [0] * 4
        for price, tens in zip(emoticons, cuts):
            for kind in range(tens):
                bills[kind] += price // 10 * (10 - tens)
        subscribers = sales = 0
        for kind, limit in kinds:
            if bills[kind] >= limit:
                subscribers += 1
            else:
                sales += bills[kind]
        best = max(best, [subscribers, sales])  # Lists compare item by item.
    return best
