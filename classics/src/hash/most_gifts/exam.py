# Count the gifts into a table once, and settle every pair from it.
from __future__ import annotations


def solution(friends: list[str], gifts: list[str]) -> int:
    count = len(friends)
    number = {name: i for i, name in enumerate(friends)}
    gave = [[0] * count for _ in friends]
    gift_index = [0] * count
    for gift in gifts:
        giver, receiver = gift.split()
        gave[number[giver]][number[receiver]] += 1
        gift_index[number[giver]] += 1
        gift_index[number[receiver]] -= 1

    def gets_one(me: int, other: int) -> bool:
        # Tuples look at the gift indices only if the counts tie.
        return (gave[me][other], gift_index[me]) > (gave[other][me], gift_index[other])

    return max(
        sum(gets_one(me, other) for other in range(count)) for me in range(count)
    )
