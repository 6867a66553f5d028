# Slide a window of ten days, counting only the day that comes and the day that goes.
from __future__ import annotations

from collections import Counter


def solution(want: list[str], number: list[int], discount: list[str]) -> int:
    wanted = Counter(dict(zip(want, number)))
    on_sale: Counter[str] = Counter()
    covered = 0  # How many of the ten wanted items the window offers.
    good_days = 0
    for day, coming in enumerate(discount):
        if day >= 10:
            going = discount[day - 10]
            if on_sale[going] <= wanted[going]:
                covered -= 1  # It was needed, not spare.
            on_sale[going] -= 1
        on_sale[coming] += 1
        if on_sale[coming] <= wanted[coming]:
            covered += 1
        if covered == 10:
            good_days += 1
    return good_days
